"""Writes a game out for reading."""
