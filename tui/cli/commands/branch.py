"""`lonehand branch`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.base.text import clean, counted
from saves.log.branch import branch
from saves.log.reader import TORN, read_sound_part
from tui.cli.flags import whole_number


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
    parser.add_argument(
        "--step",
        type=whole_number(1, 10**9),
        metavar="N",
        help="the last step to keep (default: the last sound one)",
    )
    parser.add_argument(
        "--save", type=Path, metavar="NEW", help="where to keep the copy; never overwritten"
    )


def run(arguments: Namespace) -> None:
    """Copy a game's first steps to a new game, and print its path."""
    log, damage = read_sound_part(arguments.file)
    steps = arguments.step or len(log.timeline.steps)
    path = branch(log, steps, arguments.save)
    torn = TORN if log.torn else ""
    said = (damage.fault if damage else "", torn, f"Copied {counted(steps, 'step')} to:")
    print(clean(" ".join(filter(None, said))), file=sys.stderr)
    print(clean(str(path)))
