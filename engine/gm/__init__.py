"""The game master: it sets scenes, plays everyone else, and ends the story."""
