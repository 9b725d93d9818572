"""The flags of the commands that leave something to chance, as many times as asked."""

import os
from argparse import ArgumentParser, Namespace

from engine.base.streams import Stream
from tui.cli.flags import add_json, add_seed, whole_number

MOST_TIMES = 100_000


def add_chance(parser: ArgumentParser, verb: str) -> None:
    """`--count N`, `--seed N` and `--json`."""
    times = whole_number(1, MOST_TIMES)
    parser.add_argument("--count", type=times, default=1, metavar="N", help=f"{verb} N times")
    add_seed(parser, "the same seed gives the same results")
    add_json(parser)


def chance_from(arguments: Namespace) -> Stream:
    """The chance of `--seed`, or else fresh chance."""
    return Stream(os.urandom(8).hex() if arguments.seed is None else arguments.seed, "dice")
