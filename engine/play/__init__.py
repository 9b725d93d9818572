"""A game in motion: prompts, answers, and the table that rules are run at."""
