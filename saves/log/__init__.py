"""A game's log: its lines, and reading, writing and branching it."""
