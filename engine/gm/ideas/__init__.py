"""Rules on the player's own ideas."""
