"""All that the rest of the game knows of a rule system."""
