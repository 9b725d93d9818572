"""`lonehand resume`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tui.flags import add_plain
from tui.forms import Play
from tui.forms.games import resume_latest
from tui.interfaces import need_terminal, show
from tui.sitting import Sitting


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
    show(Play(Sitting.resume(path), resumed=True) if path else resume_latest(), arguments.plain)
