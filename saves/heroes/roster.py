"""The roster on disk: a line for the games that have paid out, then a line for each hero."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path

from attrs import field
from filelock import FileLock, Timeout

from engine import systems
from engine.base.errors import RefusedError
from engine.base.records import record
from engine.heroes.roster import Roster, Veteran
from saves.atomic import keep_original, refusing, write_atomically
from saves.codec import ShapeError, from_json, to_json
from saves.heroes.upgrade import upgraded_hero
from saves.home import home, set_aside
from saves.log.lines import parse

FORMAT = 2
PATIENCE = 2
"""How many seconds to wait for another terminal to finish with the roster."""


@record
class _FirstLine:
    roster: int
    """The version of the format."""
    paid: tuple[str, ...] = ()


@record
class Reading:
    """What could be made of the roster's file."""

    roster: Roster = field(factory=Roster)
    fault: str = ""
    """Why none of it can be used. The file is then never written."""
    damaged: tuple[tuple[bytes, str], ...] = ()
    """Each line that is not a hero, which is written back as it is, and what is wrong with it."""
    version: int = FORMAT
    data: bytes = b""
    """The file's bytes, to be kept if its version is an older one."""


def roster_path() -> Path:
    """The roster's file."""
    return home() / "roster.jsonl"


def read_roster() -> Reading:
    """The roster as it stands. Nothing in the file can make this fail."""
    try:
        return _read(roster_path().read_bytes())
    except FileNotFoundError:
        return Reading()
    except OSError as error:
        return Reading(fault=f"it cannot be read: {error.strerror}")


@lru_cache(maxsize=1)
def _read(data: bytes) -> Reading:
    first, *lines = data.removeprefix(BOM_UTF8).split(b"\n")
    try:
        opening = parse(first)
        if type(opening) is dict and opening.get("roster") in range(FORMAT + 1, 1_000):
            return Reading(fault="it was written by a newer Lonehand")
        head = from_json(opening, _FirstLine)
    except ShapeError as error:
        return Reading(fault=f"line 1 {error}")
    heroes: dict[str, Veteran] = {}
    damaged = []
    for number, line in enumerate(lines, 2):
        try:
            if line.strip():
                veteran = _veteran(line, heroes)
                heroes[veteran.id] = veteran
        except ShapeError as error:
            damaged.append((line, f"line {number}: {error}"))
    return Reading(Roster(heroes, head.paid), "", tuple(damaged), head.roster, data)


def _veteran(line: bytes, earlier: dict[str, Veteran]) -> Veteran:
    veteran = from_json(upgraded_hero(parse(line)), Veteran)
    if veteran.system not in systems.PACKAGES:
        raise ShapeError(f"there is no rule system {veteran.system[:40]!r}")
    if veteran.id in earlier:
        raise ShapeError("has the id of an earlier hero")
    if veteran.rank < 0:
        raise ShapeError("should not be below 0", "rank")
    return veteran


def _locked() -> AbstractContextManager[object]:
    with refusing(f"write beside {roster_path()}"):
        try:
            return FileLock(f"{roster_path()}.lock", timeout=PATIENCE).acquire()
        except Timeout:
            raise RefusedError("Another terminal is using the roster. Try again.") from None


def change_roster(change: Callable[[Roster], Roster]) -> None:
    """Make a change to the roster as it now stands, whole or not at all."""
    with _locked():
        reading = read_roster()
        if reading.fault:
            raise RefusedError(
                f"The roster cannot be changed, because {reading.fault}. Mend {roster_path()}, "
                "or set it aside from Heroes on the title menu."
            )
        roster = change(reading.roster)
        records = (_FirstLine(FORMAT, roster.paid), *roster.heroes.values())
        lines = [json.dumps(to_json(each), ensure_ascii=False) for each in records]
        # A lone surrogate has no UTF-8, and its backslash form is JSON's own.
        sound = "\n".join(lines).encode(errors="backslashreplace")
        if reading.version < FORMAT:
            keep_original(roster_path(), reading.version, reading.data)
        damaged = (line for line, _ in reading.damaged)
        write_atomically(roster_path(), b"\n".join((sound, *damaged, b"")))


def set_roster_aside() -> Path:
    """Move an unusable roster to a new name, so that another can be started."""
    with _locked():
        if not read_roster().fault:
            raise RefusedError("The roster is sound again, and is left where it is.")
        return set_aside(roster_path())
