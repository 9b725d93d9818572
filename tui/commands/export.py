"""`lonehand export`."""

import sys
from argparse import Namespace

from saves.atomic import write_new
from saves.export import FORMATS
from tui.onlooker import read_aloud


def run(arguments: Namespace) -> None:
    """Write a game out as a journal."""
    log = read_aloud(arguments.file)
    text = FORMATS[arguments.format].render(log.timeline, not arguments.no_mechanics)
    if arguments.output:
        write_new(arguments.output, text.encode())
    else:
        sys.stdout.write(text)
