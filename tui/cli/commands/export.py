"""`lonehand export`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from saves.atomic import write_new
from saves.export.formats import FORMATS, format_for
from tui.games.watching import read_aloud


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=FORMATS,
        help="(default: by the ending of OUT, or else markdown)",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT",
        help="a new file; never overwritten (default: standard output)",
    )
    parser.add_argument("--no-mechanics", action="store_true", help="leave out the rolls and rules")


def run(arguments: Namespace) -> None:
    """Write a game out as a journal."""
    log = read_aloud(arguments.file)
    format = FORMATS[arguments.format] if arguments.format else format_for(arguments.output)
    text = format.render(log.timeline, not arguments.no_mechanics)
    if arguments.output:
        write_new(arguments.output, text.encode())
    else:
        sys.stdout.write(text)
