"""What every part of the game master calls on: conditions, checks, stakes and effects."""
