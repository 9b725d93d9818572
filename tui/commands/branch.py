"""`lonehand branch`."""

import sys
from argparse import Namespace

from engine.text import clean, counted
from saves.branch import branch
from saves.log import TORN, read_sound_part


def run(arguments: Namespace) -> None:
    """Copy a game's first steps to a new game, and print its path."""
    log, damage = read_sound_part(arguments.file)
    steps = arguments.step or len(log.timeline.steps)
    path = branch(log, steps, arguments.save)
    said = (damage.fault if damage else "", TORN * log.torn, f"Copied {counted(steps, 'step')} to:")
    print(clean(" ".join(filter(None, said))), file=sys.stderr)
    print(clean(str(path)))
