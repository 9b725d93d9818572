"""`lonehand saga`."""

from argparse import ArgumentParser, Namespace

from tui.cli.commands.play import add_game_flags, start
from tui.games.starting import dealt_saga


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "setting", nargs="?", default="", metavar="SETTING", help="(default: by the seed)"
    )
    add_game_flags(parser)


def run(arguments: Namespace) -> None:
    """Start a saga with the system's quick-start party."""
    start(*dealt_saga(arguments.setting.lower(), arguments.seed), arguments)
