"""A game's state as plain lines, for either interface."""
