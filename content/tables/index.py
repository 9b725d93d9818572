"""Remembers what each file holds, so that listing hundreds of tables reads none of them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cattrs import BaseValidationError, Converter

from content.tables.drafts import slug
from content.tables.reading import Fault, TableFile, read_file, stamp

INDEX = ".tables-1.json"
"""Its number goes up whenever the readers would find something different in the same files."""


class Summary(NamedTuple):
    """What a list needs to know of a file."""

    stamp: tuple[int, ...]
    tables: list[tuple[str, str, int]]
    """Each one's id, title and number of rows."""
    names: dict[str, str]
    """The id that each name means in a call. The empty name is a call on the file itself."""
    faults: list[Fault]


def summaries(paths: Sequence[Path], index: Path | None = None) -> dict[Path, Summary]:
    """A summary of each file. An index that is lost or damaged costs only time."""
    known: dict[str, Summary] = {}
    if index and paths:
        with suppress(OSError, ValueError, AttributeError, RecursionError, BaseValidationError):
            known = Converter().structure(json.loads(index.read_bytes()), dict[str, Summary])
    found = {path: _summary(path, known.get(str(path))) for path in paths}
    latest = {str(path): summary for path, summary in found.items()}
    if index and latest != known:
        with suppress(OSError):
            index.write_text(json.dumps(latest), encoding="utf-8")
    return found


def _summary(path: Path, known: Summary | None) -> Summary:
    now = stamp(path)
    if known and known.stamp == now:
        return known
    file = read_file(path)
    tables = [(id, table.title, len(table.texts)) for id, table in file.tables.items()]
    return Summary(now, tables, _names(file), list(file.faults))


def _names(file: TableFile) -> dict[str, str]:
    """A file stands for its first table with dice, or else for its only one."""
    names = {anchor: id for anchor, id in file.anchors.items() if id in file.tables}
    names |= {slug(table.title): id for id, table in reversed(list(file.tables.items()))}
    names |= {slug(id): id for id in file.tables}
    names.pop("", None)
    mains = [id for id, table in file.tables.items() if table.die or len(file.tables) == 1]
    return names | {"": mains[0]} if mains else names
