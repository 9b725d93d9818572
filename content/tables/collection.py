"""The tables of a file or folder: listed, found by name, and linked to those that they call on."""

import os
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from content.problems import ContentError, suggest
from content.tables.drafts import Link, slug
from content.tables.finding import table_files, vault_of
from content.tables.index import INDEX, Summary, summaries
from content.tables.reading import READERS, Fault, free_name, read_file
from engine.base.errors import RefusedError
from engine.base.text import one_line
from engine.prose.slots import Slot
from engine.story.table_rolls import Linked, among, dice_in, named_by
from engine.story.tables import OracleTable

MOST_OFFERED = 12


class Entry(NamedTuple):
    """A table in a list."""

    id: str
    title: str
    rows: int
    path: Path | None = None
    """Its file, unless it is a setting's."""
    key: str = ""
    """Its id within that file."""


class Collection:
    """The tables of a file or folder, after any of a setting's."""

    def __init__(
        self, where: Path, home: Path, setting: Mapping[str, OracleTable] | None = None
    ) -> None:
        self._where, self._home, self._setting = where, home, setting or {}
        self._is_folder = where == home or os.path.isdir(where)  # noqa: PTH112 (it never raises)
        self._paths, self._unread = table_files(where, home) if self._is_folder else ([where], {})
        self._summaries = summaries(self._paths, home / INDEX if where == home else None)
        self._follow = cache(self._target)
        self._file = cache(read_file)

    @cached_property
    def entries(self) -> list[Entry]:
        """Every table that can be rolled, each with an id of its own."""
        found = {id: Entry(id, t.title, len(t.texts), key=id) for id, t in self._setting.items()}
        for path, summary in self._summaries.items():
            lost = {
                f.table for f in self._standing(path, summary) if f.unless and not f.unless.label
            }
            for key, title, rows in summary.tables:
                if key not in lost:
                    id = free_name(one_line(f"{path.stem}.{key}" if key in found else key), found)
                    found[id] = Entry(id, title, rows, path, key)
        return list(found.values())

    @cached_property
    def faults(self) -> dict[Path, list[str]]:
        """What is wrong in each file that has something wrong."""
        found = {p: [f.words for f in self._standing(p, s)] for p, s in self._summaries.items()}
        found |= {path: [one_line(f"{path}: {why}")] for path, why in self._unread.items()}
        return {path: faults for path, faults in found.items() if faults}

    def faults_beside(self, entry: Entry) -> list[str]:
        """What is wrong in a table's file."""
        return self.faults.get(entry.path, []) if entry.path else []

    def _standing(self, path: Path, summary: Summary) -> list[Fault]:
        return [f for f in summary.faults if not (f.unless and self._follow(path, f.unless))]

    def require_tables(self) -> None:
        """Refuse a file or folder in which nothing can be rolled, with the cause."""
        if not self.entries:
            faults = [fault for faults in self.faults.values() for fault in faults]
            raise ContentError("\n".join(faults) or f"{self._where}: There is no table in it.")

    def place(self, path: Path | None) -> str:
        """A file's name within the folder."""
        if path is None:
            return ""
        return one_line(path.relative_to(self._where).as_posix() if self._is_folder else path.name)

    def matching(self, typed: str) -> list[Entry]:
        """The tables that have every typed word in their title, id or file's name."""
        words = slug(typed).split("-")
        names = ((e, slug(f"{e.title} {e.id} {self.place(e.path)}")) for e in self.entries)
        return [entry for entry, name in names if all(word in name for word in words)]

    def named(self, typed: str) -> Entry:
        """The table with this id or title, or the only one with these words in its name."""
        name, loose = slug(typed) or typed, self.matching(typed)
        for found in (
            [entry for entry in self.entries if entry.id == typed],
            [entry for entry in loose if name in (slug(entry.id), slug(entry.title))],
            [entry for entry in loose if name in slug(entry.title)],
            loose,
        ):
            if len(found) == 1:
                return found[0]
            if found:
                offered = ", ".join(f"{entry.id} ({entry.title})" for entry in found[:MOST_OFFERED])
                more = ", …" if len(found) > MOST_OFFERED else ""
                raise RefusedError(f"{len(found)} tables match {typed!r}: {offered}{more}.")
        advice = suggest(typed, (entry.id for entry in self.entries), "Or give part of a title.")
        faults = [fault for faults in self.faults.values() for fault in faults]
        causes = [fault for fault in faults if name in slug(fault)] or faults
        said = f"There is no table {typed!r} that can be rolled. {advice}"
        raise RefusedError("\n".join((said, *causes[:3])))

    def linked(self, entry: Entry) -> Linked:
        """A table, ready to roll on."""
        if entry.path is None:
            return among(self._setting, entry.key)
        if entry.key not in self._file(entry.path).tables:
            raise RefusedError(f"{self.place(entry.path)} has changed. Open the oracle again.")
        return self._linked(entry.path, entry.key)

    def _linked(self, path: Path, key: str) -> Linked:
        return Linked(self._file(path).tables[key], partial(self._called, path))

    def _called(self, path: Path, slot: Slot) -> Linked | str | None:
        file = self._file(path)
        if link := file.links.get(slot.name):
            target = self._follow(path, link)
            return self._linked(*target) if target else link.label
        if (key := named_by(slot, file.tables)) is not None:
            return self._linked(path, key)
        target = None if dice_in(slot.name) else self._follow(path, Link.of(slot))
        return self._linked(*target) if target else None

    def _target(self, path: Path, link: Link) -> tuple[Path, str] | None:
        """The file and table that a call means. The nearest of several is taken."""
        if not link.file:
            return self._by_name(path, link.table)
        wanted = Path(link.file)
        has_ending = wanted.suffix.lower() in (*READERS, ".toml")
        files = self._by_stem.get(slug(wanted.stem if has_ending else wanted.name), [])
        if "://" in link.file:
            return None
        for file in sorted(files, key=partial(_distance, path.parent / wanted)):
            if key := self._within(file, link.table):
                return file, key
        # Outside a vault of notes, [[Name]] may well be a table's title.
        plain = not files and not link.table and path.suffix.lower() != ".md"
        return self._by_name(path, link.file) if plain else None

    def _within(self, path: Path, name: str) -> str | None:
        return (self._summaries.get(path) or summaries([path])[path]).names.get(slug(name))

    def _by_name(self, path: Path, name: str) -> tuple[Path, str] | None:
        if name and (key := self._within(path, name)):
            return path, key
        return min(
            self._names.get(slug(name), ()), key=lambda at: _distance(path, at[0]), default=None
        )

    @cached_property
    def _names(self) -> dict[str, list[tuple[Path, str]]]:
        found: dict[str, list[tuple[Path, str]]] = {}
        whole = self._where == self._home
        for path, summary in (self._summaries if whole else summaries(self._around(0))).items():
            for name, key in summary.names.items():
                found.setdefault(name, []).append((path, key))
        found.pop("", None)
        return found

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for path in self._around(1):
            found.setdefault(slug(path.stem), []).append(path)
        return found

    def _around(self, up: int) -> Sequence[Path]:
        """The files that calls can reach: a whole vault, or else the folders close by."""
        if self._where == self._home:
            return self._paths
        if vault := vault_of(self._where, self._home):
            return table_files(vault, self._home)[0]
        folder = Path(os.path.realpath(self._where if self._is_folder else self._where.parent))
        near, _ = table_files(folder.parent if up else folder, self._home, deepest=1 + up)
        return [*self._paths, *near]


def _distance(one: Path, other: Path) -> int:
    return len(Path(os.path.relpath(other.parent, one.parent)).parts)
