"""Reads the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from engine.base.text import capital, clean

AddFlags = Callable[[ArgumentParser], None]

COMMANDS = {
    "play": "go straight into an adventure with a quick-start hero",
    "saga": "start a saga: five tales that make one story",
    "resume": "carry on with a game",
    "adventures": "list what there is to play",
    "replay": "watch a game again",
    "verify": "check a game's log without changing it",
    "export": "write a game out as a journal",
    "branch": "copy a game as far as a step, or as far as it is sound",
    "new": "write a small working adventure to start from",
    "check": "find the mistakes in an adventure or a file of tables",
    "simulate": "have bots play an adventure, and report how it went",
    "dice": "throw any dice, such as 3d6+2",
    "tables": "list the tables in a file or folder, or all that the oracle has",
    "draw": "roll on a table",
    "odds": "chart the exact odds of a roll",
    "roll": "make one explained roll",
}
"""What each does, by the name of its module in `tui.cli.commands`."""


class _Parser(ArgumentParser):
    """Adds its flags only if it is used, since learning them can take a long import."""

    def __init__(self, add_flags: AddFlags = lambda parser: None, **options: Any) -> None:
        super().__init__(**options)
        self._add_flags = add_flags

    def parse_known_args(self, *args: Any, **options: Any) -> Any:
        self._add_flags(self)
        return super().parse_known_args(*args, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, clean(f"{self.prog}: {message} (see {self.prog} --help)\n"))


def _command_flags(name: str, parser: ArgumentParser) -> None:
    import_module(f"tui.cli.commands.{name}").add_flags(parser)


def parse(argv: Sequence[str]) -> Namespace:
    """The command and its arguments. With none, the command is the app's title screen."""
    if not argv:
        return Namespace(command="title", plain=False)
    parser = _Parser(
        prog="lonehand",
        description="A solo tabletop RPG, with the program as game master. "
        "With no command, it opens at the title screen.",
        epilog="Set LONEHAND_HOME to keep games somewhere other than the usual data folder.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--plain", action="store_true", help="the title menu as lines of text")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # The other commands matter only to the help and to a mistake, which list them.
    for name in argv[:1] if argv[0] in COMMANDS else COMMANDS:
        does, flags = COMMANDS[name], partial(_command_flags, name)
        commands.add_parser(name, help=does, description=f"{capital(does)}.", add_flags=flags)
    arguments = parser.parse_args(argv)
    arguments.command = "version" if arguments.version else arguments.command or "title"
    return arguments
