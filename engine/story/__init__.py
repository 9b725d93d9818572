"""What authors write: adventures, settings, conditions and tables."""
