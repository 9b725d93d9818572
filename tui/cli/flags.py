"""The flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from engine import systems
from engine.base.streams import LARGEST_SEED


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Reads a flag's number, and states the limits if it is outside them."""

    def read(text: str) -> int:
        digits = text.strip().lstrip("+-")
        if not digits.isdecimal() or len(digits) > 30 or not low <= int(text) <= high:
            raise ArgumentTypeError(f"{text[:30]!r} is not a whole number from {low:,} to {high:,}")
        return int(text)

    read.__name__ = "number"
    return read


def add_seed(parser: ArgumentParser, help: str, default: int | None = None) -> None:
    """`--seed N`."""
    number = whole_number(-LARGEST_SEED, LARGEST_SEED)
    parser.add_argument("--seed", type=number, default=default, metavar="N", help=help)


def add_system(parser: ArgumentParser) -> None:
    """`--system S`."""
    parser.add_argument(
        "--system",
        type=str.lower,
        choices=systems.PACKAGES,
        default=systems.DEFAULT,
        help="the rule system (default: %(default)s)",
    )


def add_json(parser: ArgumentParser) -> None:
    """`--json`."""
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_plain(parser: ArgumentParser, help: str = "play as lines of text") -> None:
    """`--plain`."""
    parser.add_argument("--plain", action="store_true", help=help)
