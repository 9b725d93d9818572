"""`lonehand draw`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.tables.collection import Collection
from engine.story.table_rolls import draw
from saves.home import home
from tui.cli.chance_flags import add_chance, chance_from


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a file of tables, or a folder")
    help = "its id, its title or part of that (default: the first)"
    parser.add_argument("table", nargs="?", metavar="TABLE", help=help)
    add_chance(parser, "roll")


def run(arguments: Namespace) -> None:
    """Roll on a table as often as asked, and name its file's faults on standard error."""
    tables = Collection(arguments.file, home())
    tables.require_tables()
    entry = tables.named(arguments.table) if arguments.table else tables.entries[0]
    table, chance = tables.linked(entry), chance_from(arguments)
    results = [draw(table, chance)[1] for _ in range(arguments.count)]
    print(json.dumps({"results": results}) if arguments.json else "\n".join(results))
    for fault in tables.faults_beside(entry):
        print(fault, file=sys.stderr)
