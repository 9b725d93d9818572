"""Builds a tale as it is played: draws from its hand, forks, the villain's moves and threads."""
