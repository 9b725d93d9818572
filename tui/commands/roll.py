"""`lonehand roll`."""

import json
import random
from argparse import Namespace

from engine.events import Entry
from engine.faces import numbers
from engine.scripted import ScriptedTable
from tui.commands.odds import question


def run(arguments: Namespace) -> None:
    """Make one roll, with the given faces or fresh ones, and explain it."""
    faces = None if arguments.dice is None else numbers(arguments.dice)
    seed = random.getrandbits(60) if arguments.seed is None else arguments.seed
    table = ScriptedTable(faces, seed=seed)
    figures = question(arguments).roll(table)
    table.finish()
    story = "\n".join(event.words for event in table.events if isinstance(event, Entry))
    print(json.dumps({**figures, "explained": story}) if arguments.json else story)
