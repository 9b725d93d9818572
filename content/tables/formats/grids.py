"""Makes tables of rows and columns, whether from a spreadsheet or from Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from content.tables.drafts import Cell, Draft, Row, dice_named, joined, slug, words_of
from content.tables.formats.lists import listed
from engine.story.tables import spans

MOST_COLUMNS = 100

_ROLL = re.compile(r"(dice|die)?-?(rolls?|range)?")
_PAIRS = {("min", "max"), ("low", "high"), ("from", "to")}
_WEIGHT = ("weight", "weighting", "frequency")


class Line(NamedTuple):
    """One row of a grid."""

    cells: Sequence[Cell]
    number: int

    def cell(self, column: int) -> Cell:
        """A cell, which is empty if the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ()

    def words(self, column: int) -> str:
        """A cell as it reads."""
        return words_of(self.cell(column))


def names_rolls(heading: str) -> bool:
    """Whether a column's heading says that it holds the rolls."""
    dice = dice_named(heading)
    rest = slug(heading.lower().replace(dice, ""))
    return bool(dice or rest) and bool(_ROLL.fullmatch(rest))


def tables_in(title: str, head: Line, body: Sequence[Line]) -> Iterator[Draft]:
    """The tables under a row of headings."""
    width = max(
        (n + 1 for line in body for n, cell in enumerate(line.cells) if any(cell)), default=0
    )
    if width > MOST_COLUMNS:
        fault = f"A table has at most {MOST_COLUMNS} columns."
        yield Draft(title, [], line=head.number, fault=fault)
        return
    columns = [n for n in range(width) if any(line.words(n) for line in body)]
    names = {n: slug(head.words(n)) for n in columns}
    if pair := next((p for p in pairwise(columns) if (names[p[0]], names[p[1]]) in _PAIRS), None):
        keys = ["-".join(filter(None, map(line.words, pair))) for line in body]
        rows = _rows(body, keys, [n for n in columns if n not in pair])
        yield Draft(title, rows, dice_named(title), head.number)
    elif rolls := [n for n in columns if names_rolls(head.words(n))] or [
        n
        for n in columns[:1]
        if len(columns) > 1 and names[n] not in _WEIGHT and _holds_rolls(body, n)
    ]:
        yield from _rolled(
            title, head, body, rolls, [n for n in columns if names[n] not in _WEIGHT]
        )
    elif weights := [n for n in columns if names[n] in _WEIGHT]:
        rows = _rows(body, _weighed(body, weights[0]), [n for n in columns if n not in weights])
        yield Draft(title, rows, line=head.number)
    else:
        for n in columns:
            rows = [Row(line.cell(n), line=line.number) for line in body if line.words(n)]
            own = f"{title}: {head.words(n) or n + 1}" if len(columns) > 1 else title
            yield listed(own, rows, head.number)


def _holds_rolls(body: Sequence[Line], column: int) -> bool:
    keys = [key for line in body if (key := line.words(column))]
    return sum(bool(spans(key)) for key in keys) * 2 >= len(keys)


def _rolled(
    title: str, head: Line, body: Sequence[Line], rolls: list[int], columns: list[int]
) -> Iterator[Draft]:
    """Each column of rolls has the results after it. A table may be folded into several."""
    drafts: dict[tuple[str, ...], Draft] = {}
    for roll, end in pairwise([*rolls, max(columns) + 1]):
        results = [n for n in columns if n != roll and (roll < n < end or len(rolls) == 1)]
        names = tuple(map(head.words, (roll, *results)))
        dice = dice_named(names[0]) or dice_named(title)
        rows = _rows(body, [line.words(roll) for line in body], results)
        earlier = drafts.get(names, Draft(title, [], dice, head.number))
        drafts[names] = earlier._replace(rows=[*earlier.rows, *rows])
    for names, draft in drafts.items():
        if draft.rows and len(names) > 1:
            yield draft._replace(title=f"{title}: {names[1]}") if len(drafts) > 1 else draft


def _rows(body: Sequence[Line], keys: Sequence[str], results: Sequence[int]) -> list[Row]:
    cells = (joined([line.cell(n) for n in results], " — ") for line in body)
    rows = zip(cells, keys, body, strict=True)
    return [Row(cell, key or "—", line.number) for cell, key, line in rows if cell]


def _weighed(body: Sequence[Line], column: int) -> list[str]:
    """The rolls that give each row its weight. One that is no weight is passed on to be refused."""
    keys, reached = [], 0
    for line in body:
        weight = line.words(column) or "1"
        if match := re.fullmatch(r"([1-9]\d{,4})(\.0+|%)?", weight):
            keys.append(f"{reached + 1}-{(reached := reached + int(match[1]))}")
        else:
            keys.append("" if weight == "0" else f"weight {weight}")
    return keys
