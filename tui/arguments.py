"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from engine import systems
from engine.text import clean

LARGEST_SEED = 10**18


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, clean(f"{self.prog}: {message} (see {self.prog} --help)\n"))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Reads a flag's number, and states the limits if it is outside them."""

    def read(text: str) -> int:
        digits = text.strip().lstrip("+-")
        if not digits.isdecimal() or len(digits) > 30 or not low <= int(text) <= high:
            raise ArgumentTypeError(f"{text[:30]!r} is not a whole number from {low:,} to {high:,}")
        return int(text)

    read.__name__ = "number"
    return read


def _as_utf8(argument: str) -> str:
    """Under an ASCII locale, Python leaves an argument's other bytes undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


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

    def command(name: str, help: str) -> ArgumentParser:
        return commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")

    _playing(command)
    _logs(command)
    _authoring(command)
    for name, help in (
        ("odds", "chart the exact odds of a roll"),
        ("roll", "make one explained roll"),
    ):
        _rolling(command(name, help), name, argv)
    arguments = parser.parse_args(argv)
    arguments.command = "version" if arguments.version else arguments.command or "title"
    return arguments


Command = Callable[[str, str], ArgumentParser]


def _seed(parser: ArgumentParser, help: str, default: int | None = None) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(-LARGEST_SEED, LARGEST_SEED),
        default=default,
        metavar="N",
        help=help,
    )


def _system(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--system",
        type=str.lower,
        choices=systems.PACKAGES,
        default=next(iter(systems.PACKAGES)),
        help="the rule system (default: %(default)s)",
    )


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _plain(parser: ArgumentParser, help: str = "play as lines of text") -> None:
    parser.add_argument("--plain", action="store_true", help=help)


def _playing(command: Command) -> None:
    play = command("play", "go straight into an adventure with a quick-start hero")
    play.add_argument(
        "adventure",
        nargs="?",
        metavar="ADVENTURE",
        help="an id from `lonehand adventures`, or a TOML file",
    )
    _system(play)
    _seed(play, "the same seed gives the same story and dice (default: a new one)")
    play.add_argument("--name", type=_as_utf8, help="the hero's name (default: rolled)")
    play.add_argument(
        "--save", type=Path, metavar="FILE", help="where to keep the game; never overwritten"
    )
    play.add_argument(
        "--setting",
        type=str.lower,
        default="",
        help="the setting for `sandbox` (default: by the seed)",
    )
    _plain(play)
    resume = command("resume", "carry on with a game")
    resume.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="its log (default: the latest)"
    )
    _plain(resume)
    _json(command("adventures", "list what there is to play"))


def _logs(command: Command) -> None:
    def about_a_log(name: str, help: str) -> ArgumentParser:
        parser = command(name, help)
        parser.add_argument("file", type=Path, metavar="FILE", help="a game's log")
        return parser

    _plain(about_a_log("replay", "watch a game again"), "print the story with its rolls and notes")
    _json(about_a_log("verify", "check a game's log without changing it"))
    export = about_a_log("export", "write a game out as a journal")
    export.add_argument(
        "--format",
        type=str.lower,
        choices=("markdown", "html", "lonelog"),
        default="markdown",
        help="(default: %(default)s)",
    )
    export.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT",
        help="a new file; never overwritten (default: standard output)",
    )
    export.add_argument("--no-mechanics", action="store_true", help="leave out the rolls and rules")
    branch = about_a_log("branch", "copy a game as far as a step, or as far as it is sound")
    branch.add_argument(
        "--step",
        type=whole_number(1, 10**9),
        metavar="N",
        help="the last step to keep (default: the last sound one)",
    )
    branch.add_argument(
        "--save", type=Path, metavar="NEW", help="where to keep the copy; never overwritten"
    )


def _authoring(command: Command) -> None:
    new = command("new", "write a small working adventure to start from")
    new.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path("my-adventure.toml"),
        metavar="FILE",
        help="never overwritten (default: %(default)s)",
    )
    check = command("check", "find the mistakes in an adventure or a file of tables")
    check.add_argument("file", type=Path, metavar="FILE", help="a TOML file")
    simulate = command("simulate", "have bots play an adventure, and report how it went")
    simulate.add_argument("adventure", metavar="ADVENTURE", help="an id or a TOML file")
    _system(simulate)
    simulate.add_argument(
        "--games",
        type=whole_number(1, 1_000_000),
        default=1000,
        metavar="N",
        help="(default: %(default)s)",
    )
    _seed(simulate, "the first game's seed; each next game's is one more (default: 1)", 1)
    simulate.add_argument(
        "--bot",
        type=str.lower,
        choices=("sensible", "greedy", "random"),
        default="sensible",
        help="(default: %(default)s)",
    )
    _json(simulate)


def _rolling(parser: ArgumentParser, name: str, argv: Sequence[str]) -> None:
    """Only the system that was asked for is loaded to learn its flags."""
    choices = parser.add_subparsers(dest="system", metavar="SYSTEM", required=True)
    for id in systems.PACKAGES:
        flags = choices.add_parser(id, help=f"see `lonehand {name} {id} --help`")
        if list(argv[:2]) != [name, id]:
            continue
        calculator = systems.load(id).calculator
        for flag in calculator.flags:
            flags.add_argument(
                f"--{flag.name}",
                dest=f"flag:{flag.name}",
                type=whole_number(*flag.limits) if flag.limits else str,
                required=flag.required,
                metavar="N" if flag.limits else "TEXT",
                help=flag.help.replace("%", "%%"),
            )
        if name == "roll":
            flags.add_argument(
                "--dice", metavar="1,2,4", help=f"the faces: {calculator.dice_order}"
            )
            _seed(flags, "the same seed gives the same dice")
        _json(flags)
