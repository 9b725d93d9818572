"""What there is to play, found without loading any of it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from pathlib import Path

from attrs import evolve, frozen

from content.files import heading
from content.problems import ContentError
from engine.base.errors import RefusedError, unknown
from engine.base.text import one_line

ADVENTURES_FOLDER = Path(__file__).with_name("adventures")
SETTINGS_FOLDER = Path(__file__).with_name("settings")
SETTINGS = tuple(sorted(path.parent.name for path in SETTINGS_FOLDER.glob("*/setting.toml")))
STARTER = Path(__file__).with_name("starter.toml")
FIRST = "drowned-bell"
SANDBOX = "sandbox"
NEMESES, REGION = "nemeses", "saga.toml"


class ListingKind(StrEnum):
    """Where an adventure comes from."""

    WRITTEN = auto()
    GENERATED = auto()
    SANDBOX = auto()


@frozen
class Listing:
    """Something to play."""

    id: str
    title: str
    kind: ListingKind
    blurb: str = ""
    setting: str = ""
    path: Path | None = None
    own: bool = False
    """Whether it is a player's file rather than one of the game's."""


def plots(setting: str) -> list[Path]:
    """A setting's plot files."""
    return sorted((SETTINGS_FOLDER / setting / "plots").glob("*.toml"))


def nemeses(setting: str) -> list[Path]:
    """The files of a setting's sagas."""
    return sorted((SETTINGS_FOLDER / setting / NEMESES).glob("*.toml"))


def deck(setting: str) -> list[Path]:
    """The files of a setting's deck."""
    return sorted((SETTINGS_FOLDER / setting / "scenes").glob("*.toml"))


def own_files(home: Path) -> list[Path]:
    """The TOML files in a player's data folder, or in a folder of it."""
    return sorted([*home.glob("*.toml"), *home.glob("*/*.toml")])


def listings(home: Path) -> list[Listing]:
    """The written adventures, the first of them first; the settings; free play; a player's own."""
    written = sorted(ADVENTURES_FOLDER.glob("*.toml"), key=lambda path: (path.stem != FIRST, path))
    shelf = [_written(path, own=False) for path in written]
    for setting in SETTINGS:
        keys = heading(SETTINGS_FOLDER / setting / "setting.toml")
        shelf.append(Listing(setting, keys["title"], ListingKind.GENERATED, keys["blurb"], setting))
    blurb = "No script: you call for scenes, people, rolls and fights."
    shelf.append(Listing(SANDBOX, "Free play", ListingKind.SANDBOX, blurb))
    return [*shelf, *_own(home, {listing.id for listing in shelf})]


def _own(home: Path, taken: set[str]) -> Iterator[Listing]:
    for path in own_files(home):
        try:
            if not heading(path):
                continue
            listing = _written(path, own=True)
        except ContentError:
            blurb = "This file has a fault. Pick it to see where."
            listing = Listing(
                path.stem, one_line(path.name), ListingKind.WRITTEN, blurb, "", path, True
            )
        id = listing.id if listing.id not in taken else path.relative_to(home).as_posix()
        taken.add(id)
        yield evolve(listing, id=one_line(id))


def _written(path: Path, own: bool) -> Listing:
    keys = heading(path)
    title, blurb, setting = (one_line(str(keys.get(k, ""))) for k in ("title", "blurb", "setting"))
    return Listing(
        path.stem, title or path.stem, ListingKind.WRITTEN, blurb, setting.lower(), path, own
    )


def find(name: str, home: Path) -> Listing:
    """What an id or the path of a file stands for."""
    bundled = ADVENTURES_FOLDER / f"{name}.toml"
    if name in (path.stem for path in ADVENTURES_FOLDER.glob("*.toml")):
        return _written(bundled, own=False)
    path = Path(name)
    if not (path.suffix.lower() == ".toml" and path.exists()):
        shelf = {listing.id: listing for listing in listings(home)}
        if listing := shelf.get(name) or shelf.get(name.lower()):
            return listing
        if not path.is_file():
            if path.suffix or len(path.parts) > 1:
                raise RefusedError(
                    f"There is no file {name}. The adventures are: {', '.join(shelf)}."
                )
            raise unknown("adventure", name, shelf)
    return Listing(path.stem, path.stem, ListingKind.WRITTEN, path=path, own=True)
