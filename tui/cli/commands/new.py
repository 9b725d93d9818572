"""`lonehand new`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.files import read_text
from content.library import STARTER
from engine.base.errors import RefusedError
from engine.base.text import clean
from saves.shell import quoted


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path("my-adventure.toml"),
        metavar="FILE",
        help="never overwritten (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    """Write the starter adventure, never in place of another file."""
    path = arguments.file
    path = path if path.suffix or not path.name else path.with_name(f"{path.name}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(read_text(STARTER))
    except FileExistsError:
        raise RefusedError(f"{path} already exists. Give another name.") from None
    print(clean(f"Wrote {path}. Play it with: lonehand play {quoted(path)}"))
