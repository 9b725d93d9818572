"""Puts a tale together from a setting's deck."""
