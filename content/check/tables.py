"""Checks the oracle's tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from attrs import field

from content.check.expansion import runaways
from content.problems import MOST_GUESSES, Place, Problem, suggest
from engine.base.errors import RefusedError
from engine.base.records import record
from engine.prose.slots import Slot, parse, slots_in
from engine.story.table_rolls import dice_in, named_by
from engine.story.tables import OracleTable, spans

Calls = Mapping[str, Sequence[Sequence[str]]]
"""The tables that each row of each table calls on."""


@record
class Blemish(Problem):
    """A fault in spite of which a table rolls."""


@record
class Stranger(Problem):
    """A call on a table that is not among these, though another file may have it."""

    slot: Slot = field(kw_only=True)


def slots_of(text: str, place: Place, problems: list[Problem]) -> list[Slot]:
    """The slots in some prose, adding to the problems if its braces are wrong."""
    try:
        return list(slots_in(parse(text)))
    except ValueError as error:
        fix = "Write {{ or }} for a brace that is only text."
        problems.append(Problem(place, f"In this text, {error}.", fix))
        return []


def table_problems(tables: Mapping[str, OracleTable], at: Place = ("tables",)) -> list[Problem]:
    """Every gap, overlap, unknown table and loop with no way out."""
    problems: list[Problem] = []
    calls: dict[str, list[list[str]]] = {}
    for id, table in tables.items():
        problems += _coverage(table, (*at, id))
        rows: dict[Place, str] = {(*at, id, "rows", n): row for n, row in enumerate(table.rows)}
        rows |= {(*at, id, "rolls", key): row for key, row in table.rolls.items()}
        calls[id] = []
        for place, row in rows.items():
            calls[id].append([])
            for slot in slots_of(row, place, problems):
                if (called := named_by(slot, tables)) is not None:
                    calls[id][-1].append(called)
                elif not dice_in(slot.name):
                    name = ".".join(filter(None, (slot.name, slot.part)))
                    fix = suggest(name, tables) if len(problems) < MOST_GUESSES else ""
                    problems.append(Stranger(place, f"There is no table {name!r}.", fix, slot=slot))
    return [*problems, *runaways(_without_open_loops(calls), {id: (*at, id) for id in tables})]


def _without_open_loops(calls: Calls) -> Calls:
    """The calls, less those such as "roll twice", which loop but have a way out."""
    ending = {id for id, rows in calls.items() if not rows}
    while more := {
        id for id in calls.keys() - ending if any(ending.issuperset(row) for row in calls[id])
    }:
        ending |= more
    called = {id: {name for row in rows for name in row} for id, rows in calls.items()}
    reach = {id: _reached(id, called) for id in calls}
    return {
        id: [[name for name in row if id not in ending or id not in reach[name]] for row in rows]
        for id, rows in calls.items()
    }


def _reached(start: str, called: Mapping[str, set[str]]) -> set[str]:
    found, waiting = {start}, [start]
    while waiting:
        fresh = called[waiting.pop()] - found
        found |= fresh
        waiting += fresh
    return found


def _coverage(table: OracleTable, place: Place) -> Iterator[Problem]:
    if bool(table.rows) == bool(table.rolls) or (table.rolls and not table.die):
        yield Problem(place, "A table has either rows, or a die and rolls.", "Give one of the two.")
        return
    try:
        totals = table.totals
    except RefusedError as error:
        yield Problem((*place, "die"), str(error), "")
        return
    if table.rolls:
        yield from _gaps_and_overlaps(table, (*place, "rolls"))
    elif len(table.rows) != len(totals):
        fault = f"There are {len(table.rows)} rows for a {table.dice}."
        yield Problem((*place, "die"), fault, "Remove the die, or match the rows to it.")


def _gaps_and_overlaps(table: OracleTable, place: Place) -> Iterator[Problem]:
    keys: dict[int, str] = {}
    hidden: defaultdict[str, list[int]] = defaultdict(list)
    unreadable = False
    for key in table.rolls:
        covered, named = table.covered_by(key), spans(key)
        for total in covered:
            if keys.setdefault(total, key) != key:
                hidden[key].append(total)
        ends = {end for span in named if len(span) < 10**6 for end in (span[0], span[-1])}
        if not covered or ends - {0} - set(covered):
            kind = Blemish if named or not any(map(str.isdigit, key)) else Problem
            unreadable |= kind is Problem
            fault = f"{key[:40]!r} is not a roll of a {table.dice}."
            yield kind((*place, key), fault, "Write it like 4 or 1-3.")
    if unreadable:
        return
    if not keys:
        yield Problem(place, f"No row can come up on a {table.dice}.", "Mend the die.")
        return
    for key, totals in hidden.items():
        fault = f"Rows overlap at {_span(totals)}, where the first wins."
        yield Blemish((*place, key), fault, "Narrow one of them.")
    beside = keys[min(keys)]
    for covering, run in groupby(table.totals, keys.get):
        if covering is None:
            fault = f"There is a gap at {_span(list(run))}, which is rolled again."
            yield Blemish((*place, beside), fault, "Add a row, or widen one.")
        else:
            beside = covering


def _span(totals: Sequence[int]) -> str:
    return f"{totals[0]}-{totals[-1]}" if len(totals) > 3 else ", ".join(map(str, totals))
