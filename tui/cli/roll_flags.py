"""The flags that describe a roll, which `odds` and `roll` share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from engine import systems
from engine.systems.seam.calculator import Calculator, Given, Question
from tui.cli.flags import add_json, whole_number

_OWN = "flag:"
"""Keeps a system's flags apart from the command's."""


def add_systems(
    parser: ArgumentParser,
    more: Callable[[ArgumentParser, Calculator], None] = lambda parser, calculator: None,
) -> None:
    """A subcommand for each rule system, with its own flags and any `more`."""

    def add_flags(id: str, parser: ArgumentParser) -> None:
        calculator = systems.calculator(id)
        for flag in calculator.flags:
            parser.add_argument(
                f"--{flag.name}",
                dest=_OWN + flag.name,
                type=whole_number(*flag.limits) if flag.limits else str,
                required=flag.required,
                metavar="N" if flag.limits else "TEXT",
                help=flag.help.replace("%", "%%"),
            )
        more(parser, calculator)
        add_json(parser)

    choices = parser.add_subparsers(dest="system", metavar="SYSTEM", required=True)
    for id in systems.PACKAGES:
        help = f"see `{parser.prog} {id} --help`"
        choices.add_parser(id, help=help, add_flags=partial(add_flags, id))


def question(arguments: Namespace) -> Question:
    """The roll that a system's flags describe."""
    flags = {k.removeprefix(_OWN): v for k, v in vars(arguments).items() if k.startswith(_OWN)}
    numbers = {name: value for name, value in flags.items() if isinstance(value, int)}
    texts = {name: value for name, value in flags.items() if isinstance(value, str)}
    return systems.calculator(arguments.system).pose(Given(numbers, texts))
