"""Times an installed build in a pseudo-terminal, beside its baselines, in one run.

Ours and a baseline take turns, so a busy machine slows both. Figures are medians unless a row says
otherwise. The terminal is 120 by 40, and dice do not tumble, so a key's last paint is its result.
Run it from a clone, since one baseline is taken from the repository's history.
"""
