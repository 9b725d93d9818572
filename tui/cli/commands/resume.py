"""`lonehand resume`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tui.cli.flags import add_plain
from tui.cli.interfaces import need_terminal, show
from tui.forms.form import Play
from tui.games.open_game import OpenGame
from tui.games.resuming import resume_latest


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="its log (default: the latest)"
    )
    add_plain(parser)


def run(arguments: Namespace) -> None:
    """Carry on with a game, by default the latest."""
    need_terminal(arguments.plain)
    path = arguments.file
    show(Play(OpenGame.resume(path) if path else resume_latest(), resumed=True), arguments.plain)
