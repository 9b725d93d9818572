"""Reads plain lists: a result to a line, with or without the rolls in front."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from content.tables.drafts import Draft, Row, cell_of, dice_for, dice_named, words_of
from engine.base.text import one_line
from engine.story.tables import spans, totals_of

_NUMBERED = re.compile(
    r"(\d{1,4}(?: ?[-‐‑‒–—−] ?\d{1,4}|\+)?)(?:([.):](?!\d)| [-–—|=] | ?\t)\s*|\s+)(.*)", re.S
)
_BULLET = re.compile(r"^[-*+•]\s+")
_HEADING = re.compile(r"#+ (.*)|([^:]{1,60}):")


def read(text: str, name: str) -> Iterator[Draft]:
    """The lists in a file, each under its own heading if there are several."""
    sections: list[tuple[str, int, list[Row]]] = [(name, 1, [])]
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := _HEADING.fullmatch(line):
            sections.append((heading[1] or heading[2], number, []))
        elif one_line(line).strip("-=_ ") and not line.startswith("```"):
            sections[-1][2].append(Row(cell_of(_BULLET.sub("", line)), line=number))
    for title, number, rows in sections:
        first = words_of(rows[0].cell) if rows else ""
        if len(rows) > 2 and not _NUMBERED.match(first) and numbered(rows[1:]):
            title, rows = first, rows[1:]
        if rows:
            yield listed(title, rows, number)


def listed(title: str, rows: Sequence[Row], line: int) -> Draft:
    """A list as a table, on any dice that its title names and its rows suit."""
    dice = dice_named(title)
    if keyed := numbered(rows):
        return Draft(title, keyed, dice, line)
    suits = re.fullmatch("[2-9]d[1-9][02]?", dice) and len(totals_of(dice)) == len(rows)
    return Draft(title, rows, dice if suits else "", line)


def numbered(rows: Sequence[Row]) -> list[Row]:
    """The rows with their leading numbers as rolls, or none if those may be part of the text."""
    found, marked, capitals = [], True, True
    for row in rows:
        first, *others = row.cell
        if not (isinstance(first, str) and (match := _NUMBERED.match(first)) and spans(match[1])):
            return []
        found.append(Row((match[3], *others), match[1], row.line))
        marked &= bool(match[2])
        capitals &= not match[3][:1].islower()
    covers = [spans(row.key)[0] for row in found]
    if len(covers) < 2:
        return []
    starts_well = covers[0].start <= 1 or dice_for([row.key for row in found]) != covers[-1][-1]
    starts_well |= covers[0].start in (11, 111)
    if covers[-1] == range(1):
        covers.pop()  # The 00 that ends a d100.
    rising = all(one.start < other.start for one, other in pairwise(covers))
    unbroken = all(one.stop == other.start for one, other in pairwise(covers))
    ranges = any(len(cover) > 1 for cover in covers)
    if marked and not rising and not ranges:
        return [row._replace(key=str(number)) for number, row in enumerate(found, 1)]
    sure = marked or (starts_well and ((capitals and rising) or (ranges and unbroken)))
    return found if sure else []
