"""The rules, the game master and the log of facts. Nothing here does I/O."""
