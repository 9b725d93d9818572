"""`lonehand roll`."""

import json
import os
from argparse import ArgumentParser, Namespace

from engine.base.event_bases import Entry
from engine.dice.faces import numbers
from engine.dice.scripted import ScriptedDice
from engine.systems.seam.calculator import Calculator
from tui.cli.flags import add_seed
from tui.cli.roll_flags import add_systems, question


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    add_systems(parser, _add_dice)


def _add_dice(parser: ArgumentParser, calculator: Calculator) -> None:
    parser.add_argument("--dice", metavar="1,2,4", help=f"the faces: {calculator.dice_order}")
    add_seed(parser, "the same seed gives the same dice")


def run(arguments: Namespace) -> None:
    """Make one roll, with the given faces or fresh ones, and explain it."""
    faces = None if arguments.dice is None else numbers(arguments.dice)
    seed = int.from_bytes(os.urandom(8)) if arguments.seed is None else arguments.seed
    dice = ScriptedDice(faces, seed)
    figures = question(arguments).roll(dice)
    dice.finish()
    story = "\n".join(event.words for event in dice.events if isinstance(event, Entry))
    print(json.dumps({**figures, "explained": story}) if arguments.json else story)
