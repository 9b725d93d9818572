"""`lonehand adventures`."""

import json
from argparse import ArgumentParser, Namespace

from content.library import listings
from saves.home import home
from tui.cli.flags import add_json


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    add_json(parser)


def run(arguments: Namespace) -> None:
    """List what there is to play."""
    shelf = listings(home())
    if arguments.json:
        keys = ("id", "title", "kind", "setting", "blurb")
        rows = [{key: getattr(listing, key) for key in keys} for listing in shelf]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
        return
    width = max(len(listing.id) for listing in shelf)
    for listing in shelf:
        print(f"{listing.id:{width}}  {listing.kind:9}  {listing.title}")
