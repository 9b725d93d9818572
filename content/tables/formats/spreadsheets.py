"""Reads CSV as spreadsheets save it, with commas, semicolons or tabs."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from content.tables.drafts import Draft, cell_of, slug
from content.tables.formats.grids import Line, names_rolls, tables_in
from engine.story.tables import spans

_HEADINGS = ("result", "results", "text", "entry", "item", "name")
_NO_ROW = re.compile(r"|sep=.?|```\w*")


def read(text: str, name: str) -> Iterator[Draft]:
    """The tables in a sheet. A second row of headings, with its dice, starts another."""
    lines = _lines(text)
    if not lines:
        return
    starts = [n for n, line in enumerate(lines) if any(map(names_rolls, _words(line)[:1]))]
    if not starts:
        yield from tables_in(name, *_headed(lines, name))
        return
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        head, body = lines[start], lines[start + 1 : end]
        if end < len(lines) and body and _is_title(body[-1]):
            body.pop()
        above = _words(lines[start - 1]) if start and _is_title(lines[start - 1]) else []
        title = name if len(starts) == 1 else (above or _words(head))[-1]
        yield from tables_in(title, head, body)


def _lines(text: str) -> list[Line]:
    def parted(delimiter: str) -> float:
        """The share of the rows that it parts."""
        rows = [row for row in csv.reader(StringIO(text), delimiter=delimiter) if row]
        return sum(len(row) > 1 for row in rows) / max(len(rows), 1)

    # Which of them a spreadsheet writes depends on its country.
    delimiter = max("\t;,", key=parted)
    if parted(delimiter) < 0.5:
        delimiter = "," if '"' in text else "\t"
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    lines = [Line([cell_of(cell) for cell in row], reader.line_num) for row in reader]
    return [line for line in lines if not _NO_ROW.fullmatch("".join(_words(line)))]


def _words(line: Line) -> list[str]:
    return [words for n in range(len(line.cells)) if (words := line.words(n))]


def _is_title(line: Line) -> bool:
    return len(_words(line)) == 1 and not spans(_words(line)[0])


def _headed(lines: list[Line], name: str) -> tuple[Line, list[Line]]:
    """The row of headings, which is empty if there is none, and the rows below it."""
    start = next((n for n, line in enumerate(lines) if len(_words(line)) > 1), 0)
    first = _words(lines[start])
    if len(first) > 1:
        headed = not spans(first[0])
    else:
        headed = slug(first[0]) in (*_HEADINGS, slug(name), slug(name).removesuffix("s"))
    return (lines[start], lines[start + 1 :]) if headed else (Line([], 1), lines[start:])
