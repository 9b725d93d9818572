"""`lonehand verify`."""

import json
import sys
from argparse import Namespace

from engine.text import clean, counted
from saves.log import TORN, read_log
from tui.playable import script_of


def run(arguments: Namespace) -> None:
    """Make every check that resuming would, and say what the log holds."""
    log = read_log(arguments.file)
    script_of(log)
    timeline, result = log.timeline, log.timeline.world.result
    outcome = result and ("won" if result.won else "lost")
    steps, undos = len(timeline.steps), timeline.undos
    if log.torn:
        print(TORN, file=sys.stderr)
    if arguments.json:
        report = {"events": log.events, "outcome": outcome, "steps": steps, "undos": undos}
        print(json.dumps(report | {"torn": log.torn}))
    else:
        counts = (counted(log.events, "event"), counted(steps, "step"), counted(undos, "undo"))
        print(clean(f"Sound: {', '.join(counts)}. The game is {outcome or 'unfinished'}."))
