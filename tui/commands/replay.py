"""`lonehand replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from saves.log import read_log
from tui.flags import add_plain
from tui.forms import Replay
from tui.interfaces import need_terminal, show
from tui.onlooker import read_aloud
from tui.plain.replay import print_story


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
    add_plain(parser, "print the story with its rolls and notes")


def run(arguments: Namespace) -> None:
    """Watch a game, or print its story."""
    if arguments.plain:
        print_story(read_aloud(arguments.file))
        return
    log = read_log(arguments.file)
    need_terminal(plain=False)
    show(Replay(log), plain=False)
