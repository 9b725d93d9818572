"""Reads one file of any format into checked tables, keeping those that can be rolled."""

import csv
import os
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from importlib import import_module
from json import JSONDecodeError
from pathlib import Path
from typing import NamedTuple

from attrs import evolve, field

from content.check.tables import Blemish, Stranger, table_problems
from content.files import LARGEST_FILE, parse, read_text
from content.library import LORE
from content.problems import ContentError, Place, Problem, located
from content.tables.drafts import Cell, Draft, Link, Row, dice_for, slug, title_from, words_of
from content.tables.formats.lists import numbered
from content.toml_types import shaped
from engine.base.records import record
from engine.base.text import one_line
from engine.prose.slots import literal
from engine.story.tables import OracleTable

READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "lists",
    ".csv": "spreadsheets",
    ".tsv": "spreadsheets",
    ".json": "json_files",
}
"""The module of `content.tables.formats` for each ending but TOML's."""
MOST_TABLES, MOST_ROWS = 2_000, 10_000
LARGEST_JSON = 20_000_000

_DATE = re.compile(r"(?i)\d-[a-z]{3}|[a-z]{3}-\d|\d+[-/.]\d+[-/.]\d+")


class Fault(NamedTuple):
    """What is wrong in a file, in words that give its place."""

    words: str
    table: str = ""
    unless: Link | None = None
    """The call that it is about, which is no fault if another file answers it."""


@record
class TableFile:
    """What a file holds."""

    tables: Mapping[str, OracleTable] = field(factory=dict)
    """Those that can be rolled."""
    faults: Iterable[Fault] = ()
    links: Mapping[str, Link] = field(factory=dict)
    """The calls of a file that is not TOML, by the slots that stand for them."""
    anchors: Mapping[str, str] = field(factory=dict)
    """The ids of tables, by the other names that they go by."""


@record
class _Toml:
    tables: Mapping[str, OracleTable]


def holds_tables(path: Path) -> bool:
    """Whether a file or folder is meant as tables rather than an adventure."""
    if _reader(path) or os.path.isdir(path):  # noqa: PTH112 (it never raises)
        return True
    document = parse(path, read_text(path))
    return "tables" in document and "scenes" not in document


def _reader(path: Path) -> str | None:
    return None if ".toml" in path.suffixes else READERS.get(path.suffix.lower())


def stamp(path: Path) -> tuple[int, ...]:
    """Something that changes when a file or its permissions do."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def read_file(path: Path) -> TableFile:
    """A file's tables and faults. It is read again only if it has changed."""
    return _read(path, stamp(path))


@lru_cache(maxsize=256)
def _read(path: Path, _: object) -> TableFile:
    try:
        reader = _reader(path)
        text = read_text(path, LARGEST_JSON if reader == "json_files" else LARGEST_FILE)
        if not reader:
            return _from_toml(path, text)
        read = import_module(f"content.tables.formats.{reader}").read
        drafts = list(read(text, title_from(path.stem)))
        if not drafts and reader != "markdown":
            kinds = "Foundry or Datasworn table" if reader == "json_files" else "table with rows"
            raise ContentError(f"{path}: There is no {kinds} in it.")
        return _from_drafts(path, drafts)
    except ContentError as error:
        said = str(error)
    except JSONDecodeError as error:
        near = error.doc[max(error.pos - 15, 0) : error.pos + 15]
        said = f"{path}:{error.lineno}: This is not valid JSON: {error.msg}, near {near!r}."
    except (csv.Error, ValueError) as error:
        said = f"{path}: It cannot be read: {error}."
    except RecursionError:
        said = f"{path}: It is nested too deeply to read."
    return TableFile(faults=[Fault(one_line(said))])


def _checked(tables: dict[str, OracleTable], problems: list[Problem]) -> dict[str, OracleTable]:
    """The tables that can be rolled, adding to the problems."""
    problems += table_problems(tables)
    broken = {_table_at(p) for p in problems if not isinstance(p, Blemish | Stranger)}
    return {id: table for id, table in tables.items() if id not in broken}


def _table_at(problem: Problem) -> str:
    return str(problem.place[1]) if len(problem.place) > 1 else ""


def _within_limit(path: Path, count: int) -> None:
    if count > MOST_TABLES:
        raise ContentError(f"{path}: A file can hold at most {MOST_TABLES:,} tables.")


def _from_toml(path: Path, text: str) -> TableFile:
    # An adventure's faults, even in its TOML, are not the oracle's to name.
    document = {} if "\n[scenes." in text else parse(path, text)
    if "tables" not in document or "scenes" in document:
        return TableFile()
    file, problems = shaped(
        {"tables": document["tables"]} if path.name == LORE else document, _Toml
    )
    _within_limit(path, len(file.tables) if file else 0)
    # A misshapen table has stand-ins, whose faults are not the author's.
    misshapen = set(map(_table_at, problems))
    tables = {id: _weighted(table) for id, table in (file.tables if file else {}).items()}
    found: list[Problem] = []
    sound = {id: table for id, table in _checked(tables, found).items() if id not in misshapen}
    faults = []
    for problem in [*problems, *(p for p in found if _table_at(p) not in misshapen)]:
        call = Link.of(problem.slot) if isinstance(problem, Stranger) else None
        faults.append(Fault(located([problem], {path: text})[0], _table_at(problem), call))
    return TableFile(sound, faults)


def _weighted(table: OracleTable) -> OracleTable:
    """Rows such as "1-5 Overcast" as the rolls that they spell out."""
    rows = numbered([Row((row,)) for row in table.rows])
    if table.rolls or all(row.key.isdecimal() for row in rows):
        return table
    rolls = {row.key: str(row.cell[0]) for row in rows}
    return evolve(table, rows=(), die=table.die or dice_for(list(rolls)), rolls=rolls)


def _from_drafts(path: Path, drafts: list[Draft]) -> TableFile:
    _within_limit(path, len(drafts))
    importer = _Importer(path)
    for draft in drafts:
        alone = len(drafts) == 1 and path.suffix.lower() != ".json"
        importer.add(draft, one_line(draft.id) or slug(path.stem if alone else draft.title))
    return importer.file()


def free_name(name: str, taken: Mapping[str, object]) -> str:
    """The name, with a number after it if it is taken."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}-{number}"
    return free


class _Importer:
    """Turns the drafts of one file into tables whose text can only ever be text."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tables: dict[str, OracleTable] = {}
        self._links: dict[str, Link] = {}
        self._anchors: dict[str, str] = {}
        self._lines: dict[Place, int] = {}
        self._problems: list[Problem] = []
        self._calls: list[tuple[Problem, Link]] = []

    def add(self, draft: Draft, name: str) -> None:
        id = free_name(name or "table", self._tables)
        at: Place = ("tables", id)
        self._lines[at] = draft.line
        self._anchors = dict.fromkeys(map(slug, draft.anchors), id) | self._anchors
        title, rows = one_line(draft.title)[:200], [r for r in draft.rows if words_of(r.cell)]
        if draft.fault or not 0 < len(rows) <= MOST_ROWS:
            fault = draft.fault or f"A table has from 1 to {MOST_ROWS:,} rows, not {len(rows):,}."
            self._problems.append(Problem(at, fault, ""))
            self._tables[id] = OracleTable(title=title, rows=("",))
        elif rows[0].key:
            rolls = self._rolls(rows, (*at, "rolls"))
            die = draft.dice or dice_for(list(rolls))
            self._tables[id] = OracleTable(title=title, die=die, rolls=rolls)
        else:
            texts = tuple(self._text(row, (*at, "rows", n)) for n, row in enumerate(rows))
            self._tables[id] = OracleTable(title=title, die=draft.dice or 0, rows=texts)

    def _rolls(self, rows: list[Row], at: Place) -> dict[str, str]:
        rolls: dict[str, str] = {}
        for row in rows:
            if row.key not in rolls:
                rolls[row.key] = self._text(row, (*at, row.key))
                continue
            self._lines[*at, row.line] = row.line
            fault = f"Rows overlap at {row.key[:40]}, where the first wins."
            self._problems.append(Blemish((*at, row.line), fault, "Narrow one of them."))
        return rolls

    def _text(self, row: Row, at: Place) -> str:
        self._lines[at] = row.line
        return one_line("".join(self._pieces(row.cell, at)))

    def _pieces(self, cell: Cell, at: Place) -> Iterable[str]:
        for piece in cell:
            if isinstance(piece, str):
                yield literal(piece)
                continue
            slot = f"→{len(self._links)}"
            self._links[slot] = piece._replace(label=one_line(piece.label))
            if piece.sure:
                fault = f"There is no table {piece.file or piece.table!r} to roll on."
                self._calls.append((Blemish(at, fault, "Put its file beside this one."), piece))
            yield f"{{{slot}}}"

    def file(self) -> TableFile:
        sound = _checked(self._tables, self._problems)
        faults = [self._fault(p) for p in self._problems if not isinstance(p, Stranger)]
        faults += (self._fault(problem)._replace(unless=link) for problem, link in self._calls)
        return TableFile(sound, faults, self._links, self._anchors)

    def _fault(self, problem: Problem) -> Fault:
        id, fix = _table_at(problem), problem.fix
        line = self._lines.get(problem.place) or self._lines[problem.place[:2]]
        if len(problem.place) > 3 and _DATE.search(str(problem.place[3])):
            fix = "A spreadsheet has made a date of it. Format the column as text, and retype it."
        where = f"{self._path}:{line}" if line else self._path
        return Fault(one_line(f"{where}: {self._tables[id].title}: {problem.fault} {fix}"), id)
