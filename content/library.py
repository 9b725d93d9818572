"""What there is to play, found without loading any of it."""

import os
from collections.abc import Iterator
from enum import StrEnum, auto
from pathlib import Path

from attrs import evolve

from content.files import heading, read_text
from content.problems import ContentError, Problem, report, suggest
from engine.base.errors import RefusedError, unknown
from engine.base.records import record
from engine.base.text import one_line

ADVENTURES_FOLDER = Path(__file__).with_name("adventures")
SETTINGS_FOLDER = Path(__file__).with_name("settings")
SETTINGS = tuple(sorted(path.parent.name for path in SETTINGS_FOLDER.glob("*/setting.toml")))
STARTER = Path(__file__).with_name("starter.toml")
STARTER_SETTING = Path(__file__).with_name("starter_setting")
FREE_PLAY = Path(__file__).with_name("free_play.toml")
FIRST = "drowned-bell"
SANDBOX = "sandbox"
LORE, TABLES, REGION = "setting.toml", "tables.toml", "saga.toml"
PLOTS, DECK, NEMESES = "plots", "scenes", "nemeses"
USUAL_LENDER = "fantasy"
EVENINGS_IN_A_SAGA = 5


class ListingKind(StrEnum):
    """Where an adventure comes from."""

    WRITTEN = auto()
    GENERATED = auto()
    SANDBOX = auto()


@record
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
    folder: Path | None = None
    """Where its files are, if it is a setting."""
    home: Path | None = None
    """The data folder, if it could be played in one of the player's settings."""


def is_ours(path: Path) -> bool:
    """Whether a file or folder is the game's own."""
    return path.is_relative_to(SETTINGS_FOLDER.parent)


def id_of(folder: Path) -> str:
    """The name that a setting is played by."""
    return one_line(os.path.basename(os.path.abspath(folder))).lower()  # noqa: PTH100, PTH119 (a link keeps its name)


def name_fault(folder: Path) -> str:
    """Why a player's setting cannot go by its folder's name, if it cannot."""
    taken = (*SETTINGS, SANDBOX, *(path.stem for path in ADVENTURES_FOLDER.glob("*.toml")))
    if is_ours(folder) or id_of(folder) not in taken:
        return ""
    return f"The game has a {id_of(folder)!r} already. Rename the folder."


def _own_settings(home: Path | None) -> list[Path]:
    if home is None:
        return []
    places = (f"*/{LORE}", f"settings/*/{LORE}")
    return [path.parent for place in places for path in sorted(home.glob(place))]


def settings(home: Path | None) -> list[str]:
    """The ids of the game's settings, and then of any in a player's data folder."""
    own = (id_of(folder) for folder in _own_settings(home) if not name_fault(folder))
    return list(dict.fromkeys((*SETTINGS, *own)))


def folder_of(setting: str | Path, home: Path | None = None) -> Path:
    """Where a setting's files are, given that very folder or its id. A player's is in `home`."""
    if isinstance(setting, Path):
        return setting
    if setting in SETTINGS:
        return SETTINGS_FOLDER / setting
    if folder := next((each for each in _own_settings(home) if id_of(each) == setting), None):
        return folder
    raise unknown("setting", setting, settings(home))


def setting_around(path: Path) -> Path | None:
    """The setting that a path is the folder of, or one of the files of."""
    if path.name in (LORE, TABLES, REGION):
        path = path.parent
    elif path.suffix == ".toml" and path.parent.name in (PLOTS, DECK, NEMESES):
        path = path.parent.parent
    return path if os.path.isfile(path / LORE) else None  # noqa: PTH113 (it never raises)


def lender_of(folder: Path) -> str:
    """The setting of the game's that a player's borrows from."""
    given = str(heading(folder / LORE).get("borrows", USUAL_LENDER)).strip().lower()
    if given not in SETTINGS:
        fault = f"There is no setting {given[:40]!r} to borrow from."
        problem = Problem(("borrows",), fault, suggest(given, SETTINGS))
        raise report([problem], {folder / LORE: read_text(folder / LORE)})
    return given


def surviving(setting: str, lender: str, home: Path | None) -> Path:
    """The setting that a saved game deals from: its own, or its lender's if the folder has gone."""
    if setting in SETTINGS or setting in settings(home):
        return folder_of(setting, home)
    return folder_of(lender if lender in SETTINGS else USUAL_LENDER)


def own_part(folder: Path, part: str) -> list[Path]:
    """The files in one of a setting's folders."""
    return sorted((folder / part).glob("[!.]*.toml"), key=lambda path: path.name)


def _part(setting: str | Path, part: str, least: int = 1) -> list[Path]:
    """A setting's own files, and its lender's too if it has fewer than it needs."""
    folder = folder_of(setting)
    if len(own := own_part(folder, part)) >= least or is_ours(folder):
        return own
    taken = {path.name for path in own}
    return own + [path for path in _part(lender_of(folder), part) if path.name not in taken]


def plots(setting: str | Path) -> list[Path]:
    """A setting's plot files."""
    return _part(setting, PLOTS)


def saga_plots(setting: str | Path) -> list[Path]:
    """The plots that a setting's sagas can use."""
    return _part(setting, PLOTS, EVENINGS_IN_A_SAGA)


def nemeses(setting: str | Path) -> list[Path]:
    """The files of a setting's sagas."""
    return _part(setting, NEMESES)


def deck(setting: str | Path) -> list[Path]:
    """The files of a setting's deck."""
    return _part(setting, DECK)


def region_of(setting: str | Path) -> Path:
    """The file of the region that a setting's sagas are played in."""
    folder = folder_of(setting)
    own = is_ours(folder) or (folder / REGION).exists()
    return (folder if own else folder_of(lender_of(folder))) / REGION


def own_files(home: Path) -> list[Path]:
    """The TOML files in a player's data folder, or in a folder of it, that are no setting's."""
    paths = sorted([*home.glob("*.toml"), *home.glob("*/*.toml")])
    return [path for path in paths if path.parent == home or not setting_around(path)]


def setting_listing(folder: Path) -> Listing:
    """A setting as something to play. One that is damaged is listed too, so that it can say how."""
    id, own = id_of(folder), not is_ours(folder)
    try:
        keys = heading(folder / LORE)
    except ContentError:
        keys = {"blurb": "This setting has a fault. Pick it to see where."}
    title, blurb = (one_line(str(keys.get(key, ""))) for key in ("title", "blurb"))
    return Listing(id, title or id, ListingKind.GENERATED, blurb, id, own=own, folder=folder)


def listings(home: Path) -> list[Listing]:
    """The written adventures, the first of them first; the settings; free play; a player's own."""
    written = sorted(ADVENTURES_FOLDER.glob("*.toml"), key=lambda path: (path.stem != FIRST, path))
    shelf = [_written(path, own=False) for path in written]
    shelf += (setting_listing(SETTINGS_FOLDER / setting) for setting in SETTINGS)
    blurb = "No script: you call for scenes, people, rolls and fights."
    shelf.append(Listing(SANDBOX, "Free play", ListingKind.SANDBOX, blurb, home=home))
    return [*shelf, *_own(home, {listing.id for listing in shelf})]


def _own(home: Path, taken: set[str]) -> Iterator[Listing]:
    for folder in _own_settings(home):
        listing = setting_listing(folder)
        id = listing.id if listing.id not in taken else f"{folder.relative_to(home).as_posix()}/"
        taken.add(id)
        yield evolve(listing, id=one_line(id))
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
        yield evolve(listing, id=one_line(id), home=home)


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
    if name in SETTINGS:
        return setting_listing(SETTINGS_FOLDER / name)
    path = Path(name)
    if not (path.suffix.lower() == ".toml" and path.exists()):
        shelf = {listing.id: listing for listing in listings(home)}
        if listing := shelf.get(name) or shelf.get(name.lower()):
            return listing
        if setting_around(path) == path:
            return setting_listing(path)
        if not path.is_file():
            if path.suffix or len(path.parts) > 1:
                raise RefusedError(
                    f"There is no file {name}. The adventures are: {', '.join(shelf)}."
                )
            raise unknown("adventure", name, shelf)
    if path.name == LORE:
        return setting_listing(path.parent)
    return Listing(path.stem, path.stem, ListingKind.WRITTEN, path=path, own=True, home=home)
