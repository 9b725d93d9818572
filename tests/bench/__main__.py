"""Runs some rows of the benchmark, or all, and prints them as one Markdown table."""

import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import keys, launch, long_games, processes
from tests.bench.installed import Installed
from tests.bench.results import table

ROWS = {
    "launch": launch.launch,
    "keys": keys.whole_games,
    "worst": keys.worst_cases,
    "long": long_games.in_the_app,
    "plain": long_games.in_plain_mode,
    "load": long_games.loading,
    "growth": long_games.growth,
    "games": launch.list_of_games,
    "odds": processes.odds_and_rolls,
    "simulate": processes.simulate,
}


def main():
    parser = ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument(
        "--venv", type=Path, help="keep the environment here, and next time replace only the game"
    )
    arguments = parser.parse_args()
    if strange := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row {strange[0]!r}. Choose from: {', '.join(ROWS)}")
    results = []
    with TemporaryDirectory() as scratch:
        print("Installing", file=sys.stderr)
        installed = Installed(Path(scratch), arguments.venv)
        for row in arguments.rows or ROWS:
            print(f"Timing {row}", file=sys.stderr)
            results += ROWS[row](installed)
    print(table(results))
    print(f"\nPython {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores.")


main()
