"""Prints the CPU seconds that a simulated decision takes, under whichever release is on the path.

A few games are played first and not counted, so that imports and the commonest odds are left out.
"""

import gc
import sys
from importlib import import_module
from pathlib import Path
from time import process_time

WARM_UP = 10

command, library, system, games, *adventures = sys.argv[1:]
gc.set_threshold(50_000)  # Both releases' command lines collect at least this seldom.
play_one = import_module(command).play_one
listings = [each for each in import_module(library).listings(Path()) if each.id in adventures]


def decisions(seeds):
    played = [play_one(each, system, "sensible", seed) for each in listings for seed in seeds]
    assert not any(game.fault for game in played)
    return sum(game.decisions for game in played)


decisions(range(WARM_UP))
start = process_time()
made = decisions(range(WARM_UP, WARM_UP + int(games)))
print((process_time() - start) / made)
