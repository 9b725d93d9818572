"""`lonehand verify`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.base.text import clean, counted
from saves.log.reader import read_log
from tui.cli.flags import add_json
from tui.games.playable import script_of


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
    add_json(parser)


def run(arguments: Namespace) -> None:
    """Make every check that resuming would, and say what the log holds."""
    log = read_log(arguments.file)
    script_of(log)
    timeline, result = log.timeline, log.timeline.world.result
    outcome = result and ("won" if result.won else "lost")
    steps, undos = len(timeline.steps), timeline.undos
    for remark in log.remarks:
        print(clean(remark), file=sys.stderr)
    saga = timeline.world.saga
    finished = (len(saga.chapters) if saga else 0) + bool(timeline.world.ending)
    if arguments.json:
        report = {"events": log.events, "outcome": outcome, "steps": steps, "undos": undos}
        print(json.dumps(report | {"torn": log.torn, "adventures": finished}))
    else:
        counts = (counted(log.events, "event"), counted(steps, "step"), counted(undos, "undo"))
        print(clean(f"Sound: {', '.join(counts)}. The game is {outcome or 'unfinished'}."))
