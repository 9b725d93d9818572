"""Plays written scenes: their choices, their outcomes and the way on."""
