"""`lonehand dice`."""

import json
from argparse import ArgumentParser, Namespace

from engine.base.errors import RefusedError
from engine.dice.notation import read
from tui.cli.chance_flags import add_chance, chance_from

MOST_IN_ALL = 2_000_000


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("notation", nargs="+", metavar="NOTATION", help="such as 3d6+2 or 4d6kh3")
    add_chance(parser, "throw")


def run(arguments: Namespace) -> None:
    """Throw the dice as often as asked, and show each throw."""
    throws, chance = read(" ".join(arguments.notation)), chance_from(arguments)
    if sum(throw.count for throw in throws) * arguments.count > MOST_IN_ALL:
        raise RefusedError(f"One command can throw at most {MOST_IN_ALL:,} dice in all.")
    rounds = [[throw.dice.throw(chance) for throw in throws] for _ in range(arguments.count)]
    if arguments.json:
        parts = [[fall.total for fall in falls] for falls in rounds]
        print(json.dumps({"totals": [sum(totals) for totals in parts], "parts": parts}))
        return
    for falls in rounds:
        for throw, (faces, total) in zip(throws, falls, strict=True):
            print(f"{throw.text}: {faces} = {total}")
