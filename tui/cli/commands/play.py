"""`lonehand play`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.library import FIRST, ListingKind, find
from content.loader import Loaded
from engine import systems
from engine.base.errors import RefusedError
from engine.base.typed_text import checked_name
from saves.home import home
from tui.cli.flags import add_plain, add_seed, add_system
from tui.cli.interfaces import need_terminal, show
from tui.forms.form import Play
from tui.games.starting import NewGame, dealt


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "adventure",
        nargs="?",
        metavar="ADVENTURE",
        help="an id from `lonehand adventures`, or a TOML file",
    )
    parser.add_argument(
        "--setting",
        type=str.lower,
        default="",
        help="the setting for `sandbox` (default: by the seed)",
    )
    add_game_flags(parser)


def add_game_flags(parser: ArgumentParser) -> None:
    """What any command that starts a game takes."""
    add_system(parser)
    add_seed(parser, "the same seed gives the same story and dice (default: a new one)")
    parser.add_argument("--name", type=_as_utf8, help="the hero's name (default: rolled)")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="where to keep the game; never overwritten"
    )
    add_plain(parser)


def _as_utf8(argument: str) -> str:
    """Under an ASCII locale, Python leaves an argument's other bytes undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def run(arguments: Namespace) -> None:
    """Start an adventure with the system's quick-start party."""
    listing = find(arguments.adventure or FIRST, home())
    if arguments.setting and listing.kind is not ListingKind.SANDBOX:
        raise RefusedError(f"--setting is only for sandbox. {listing.title} has its own.")
    start(*dealt(listing, arguments.seed, arguments.setting), arguments)


def start(loaded: Loaded, seed: int, arguments: Namespace) -> None:
    """Begin a game as the flags of `add_game_flags` ask."""
    game = NewGame(loaded, systems.load(arguments.system), seed)
    name = "" if arguments.name is None else checked_name(arguments.name)
    need_terminal(arguments.plain)
    show(Play(game.quick_start(name, arguments.save)), arguments.plain)
