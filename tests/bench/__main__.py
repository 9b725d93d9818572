"""Runs some groups of the benchmark's rows, or all, and prints them as one Markdown table."""

import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench import disk, keys, launch, long_games, plain, processes, screens
from tests.bench.installed import Installed
from tests.bench.results import table

GROUPS = {
    "launch": launch.launch,
    "hoards": launch.with_much_to_hand,
    "keys": keys.whole_games,
    "saga": keys.whole_saga,
    "worst": keys.worst_cases,
    "title": screens.from_the_title,
    "screens": screens.in_a_game,
    "plain": plain.in_plain_mode,
    "disk": disk.finished_games,
    "long": long_games.at_length,
    "load": long_games.loading,
    "growth": long_games.growth,
    "games": launch.list_of_games,
    "odds": processes.odds_and_rolls,
    "commands": processes.commands,
    "decision": processes.per_decision,
    "simulate": processes.simulate,
}


def main():
    parser = ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of: {', '.join(GROUPS)}")
    parser.add_argument(
        "--venv", type=Path, help="keep the environment here, and next time replace only the game"
    )
    arguments = parser.parse_args()
    if strange := [group for group in arguments.groups if group not in GROUPS]:
        parser.error(f"there is no group {strange[0]!r}. Choose from: {', '.join(GROUPS)}")
    results = []
    with TemporaryDirectory() as scratch:
        print("Installing", file=sys.stderr)
        installed = Installed(Path(scratch), arguments.venv)
        for group in arguments.groups or GROUPS:
            start = perf_counter()
            results += (rows := list(GROUPS[group](installed)))
            took = f"Timed {group} in {perf_counter() - start:.0f} s"
            print(took, table(rows), sep="\n", file=sys.stderr)
    print(table(results))
    print(f"\nPython {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores.")


main()
