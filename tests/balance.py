"""Measures every adventure under every system, and prints the table in docs/measurements.md.

Usage: python -m tests.balance [GAMES [ADVENTURE...]]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean

from engine.bots.players import BOTS
from tests.games import GENERATED, SHELF, SYSTEMS, WRITTEN, script
from tui.cli.commands.simulate import play_one, tally
from tui.cli.main import collect_seldom

COLUMNS = [
    "Adventure",
    "System",
    "Sensible",
    "Random",
    "Greedy",
    "Died",
    "Decisions",
    "Rounds",
    "Stuck",
    "Missed",
]


def figures(adventure, system, bot, games):
    return tally([play_one(SHELF[adventure], system, bot, seed) for seed in range(1, games + 1)])


def row(adventure, system, runs):
    """A line of the table, ending in the targets that it misses."""
    sensible, games = runs["sensible"], runs["sensible"]["games"]
    won = {bot: 100 * run["won"] / games for bot, run in runs.items()}
    died, stuck = 100 * sensible["died"] / games, sum(run["stuck"] for run in runs.values())
    decisions, rounds = sensible["median_decisions"], sensible["median_rounds"]
    targets = {
        "wins": 55 <= won["sensible"] <= 80,
        "random": won["random"] <= won["sensible"] - 20,
        "deaths": died <= 15,
        "decisions": 20 <= decisions <= 80,
        "rounds": 2 <= rounds <= 5,
        "stuck": not stuck,
    }
    shares = [f"{share:.0f}%" for share in (won["sensible"], won["random"], won["greedy"], died)]
    missed = ", ".join(target for target, met in targets.items() if not met)
    return [adventure, system, *shares, f"{decisions:g}", f"{rounds:g}", str(stuck), missed]


def main(games=1000, *adventures):
    adventures = adventures or (*WRITTEN, *GENERATED)
    with ProcessPoolExecutor(initializer=collect_seldom) as pool:
        jobs = {
            job: pool.submit(figures, *job, int(games))
            for job in product(adventures, SYSTEMS, BOTS)
        }
        print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
        notes = []
        for adventure in adventures:
            runs = {s: {bot: jobs[adventure, s, bot].result() for bot in BOTS} for s in SYSTEMS}
            for system in SYSTEMS:
                print(f"| {' | '.join(row(adventure, system, runs[system]))} |", flush=True)
            lead = mean(
                (r["sensible"]["won"] - r["greedy"]["won"]) / int(games) for r in runs.values()
            )
            every = [run for by_bot in runs.values() for run in by_bot.values()]
            reached = {id for run in every for id in (*run["scenes"], *run["endings"])}
            written = script(adventure, SYSTEMS[0]).adventure
            parts = (*written.scenes, *written.endings)
            unreached = ", ".join(id for id in parts if id not in reached) or "nothing"
            notes.append(
                f"{adventure}: greedy trails by {100 * lead:.0f}; never reached: {unreached}"
            )
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
