"""Dice that can be played, scripted or enumerated. They know nothing of the world."""
