"""`lonehand new`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.files import read_text
from content.library import STARTER, STARTER_SETTING, id_of, listings, name_fault
from engine.base.errors import RefusedError
from engine.base.text import clean
from saves.home import home
from saves.shell import quoted


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path("my-adventure.toml"),
        metavar="FILE",
        help="never overwritten (default: %(default)s)",
    )
    either.add_argument("--setting", type=Path, metavar="FOLDER", help="write a setting instead")


def run(arguments: Namespace) -> None:
    """Write the starter adventure or setting, never in place of another file."""
    if arguments.setting:
        _setting(arguments.setting)
    else:
        _adventure(arguments.file)


def _setting(folder: Path) -> None:
    if name_fault(folder):
        raise RefusedError(f"The game has a {id_of(folder)!r} already. Give another name.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RefusedError(f"{folder} already exists. Give another name.")
    for source in STARTER_SETTING.rglob("*.toml"):
        path = folder / source.relative_to(STARTER_SETTING)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(read_text(source), encoding="utf-8")
    listed = any(each.folder and each.folder.samefile(folder) for each in listings(home()))
    name = Path(id_of(folder)) if listed else folder
    print(clean(f"Wrote {folder}. Play it with: lonehand play {quoted(name)}"))
    if not listed:
        print(clean(f"For the menus, free play and sagas, move it into {home()}"))


def _adventure(path: Path) -> None:
    path = path if path.suffix or not path.name else path.with_name(f"{path.name}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(read_text(STARTER))
    except FileExistsError:
        raise RefusedError(f"{path} already exists. Give another name.") from None
    print(clean(f"Wrote {path}. Play it with: lonehand play {quoted(path)}"))
