"""Turns the game into lines of styled text. It holds no state."""
