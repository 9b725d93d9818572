"""`lonehand resume`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tui.cli.flags import add_plain
from tui.cli.interfaces import need_terminal, show
from tui.forms.form import Play
from tui.forms.games import resume_latest
from tui.games.open_game import OpenGame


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
    show(Play(OpenGame.resume(path), resumed=True) if path else resume_latest(), arguments.plain)
