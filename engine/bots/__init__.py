"""Simulated players, and the games that they play."""
