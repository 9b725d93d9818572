"""Measures each plot of some settings under each of its truths.

Usage: python -m tests.plots GAMES SETTING_OR_PLOT...

The games of a row go round the four systems, and are played by the sensible bot.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from content.dealing import Deal, plot_key
from content.library import plots
from content.loader import load_adventure
from engine import systems
from engine.bots.players import BOTS
from engine.bots.simulation import simulate
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.script import Script
from tests.games import GENERATED, SYSTEMS
from tui.cli.main import collect_seldom


def truths_of(path):
    return load_adventure(path, trusted=True, deal=Deal(0)).adventure.dealt.truths or ("",)


def dealt(path, truth, seed):
    """A plot under that truth, with the hand of a seed."""
    others = {plot_key(path.stem, each): 1 for each in truths_of(path) if each != truth}
    return load_adventure(path, trusted=True, deal=Deal(seed, others)).adventure


def row(path, truth, games):
    played = {system: [] for system in SYSTEMS}
    for round in range(games // len(SYSTEMS)):
        adventure = dealt(path, truth, round)
        for number, system in enumerate(map(systems.load, SYSTEMS)):
            setup = Setup(round * len(SYSTEMS) + number, system.sheets.quick_start)
            played[system.id].append(
                simulate(GameMaster(Script(adventure, system), setup), BOTS["sensible"])
            )
    every = [game for some in played.values() for game in some]
    shares = (f"{sum(g.won for g in some) / len(some):.0%}" for some in (every, *played.values()))
    endings = Counter(game.fault or game.ending for game in every).most_common()
    scenes = median(len(game.scenes) for game in every)
    cells = (path.stem, truth, *shares, f"{scenes:g}", ", ".join(f"{e} {n}" for e, n in endings))
    return f"| {' | '.join(cells)} |"


def main(games, *names):
    paths = [p for id in GENERATED for p in plots(id) if id in names or p.stem in names]
    columns = ("Plot", "Truth", "Won", *SYSTEMS, "Scenes", "Endings")
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    with ProcessPoolExecutor(initializer=collect_seldom) as pool:
        jobs = [pool.submit(row, p, truth, int(games)) for p in paths for truth in truths_of(p)]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
