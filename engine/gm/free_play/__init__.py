"""Play with no script."""
