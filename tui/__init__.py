"""Everything that a player sees or types."""
