"""`lonehand tables`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.library import folder_of, settings
from content.lore import tables_of
from content.problems import ContentError
from content.tables.collection import Collection
from engine.base.text import counted
from engine.story.tables import OracleTable
from saves.home import home
from tui.cli.flags import add_json


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    help = "a file or folder (default: all that the oracle has)"
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help=help)
    add_json(parser)


def run(arguments: Namespace) -> None:
    """List the tables that can be rolled, and name every fault on standard error."""
    if arguments.file:
        tables = Collection(arguments.file, home())
        tables.require_tables()
    else:
        tables = Collection(home(), home(), _of_settings())
    if arguments.json:
        print(json.dumps([{"id": e.id, "title": e.title, "rows": e.rows} for e in tables.entries]))
    else:
        width = min(max(len(entry.id) for entry in tables.entries), 36)
        for entry in tables.entries:
            print(f"{entry.id:{width}}  {entry.title} ({counted(entry.rows, 'row')})")
    for faults in tables.faults.values():
        print(*faults, sep="\n", file=sys.stderr)


def _of_settings() -> dict[str, OracleTable]:
    tables = dict[str, OracleTable]()
    for setting in settings(home()):
        try:
            own = tables_of(folder_of(setting, home()))
            tables |= {f"{setting}.{id}": table for id, table in own.items()}
        except ContentError as error:
            print(error, file=sys.stderr)
    return tables
