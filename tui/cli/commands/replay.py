"""`lonehand replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from saves.log.reader import read_log
from tui.cli.flags import add_plain
from tui.cli.interfaces import need_terminal, show
from tui.forms.form import Replay
from tui.games.watching import read_aloud
from tui.plain.lines import say_story


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
    add_plain(parser, "print the story with its rolls and notes")


def run(arguments: Namespace) -> None:
    """Watch a game, or print its story."""
    if arguments.plain:
        say_story(read_aloud(arguments.file).timeline.story)
        return
    log = read_log(arguments.file)
    need_terminal(plain=False)
    show(Replay(log), plain=False)
