"""`lonehand saga`."""

from argparse import ArgumentParser, Namespace

from content.library import SETTINGS
from engine.base.errors import unknown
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
    setting = arguments.setting.lower()
    if setting and setting not in SETTINGS:
        raise unknown("setting", setting, SETTINGS)
    start(*dealt_saga(setting, arguments.seed), arguments)
