"""Checks the oracle's tables."""

from collections import Counter
from collections.abc import Iterator, Mapping

from attrs import frozen

from content.check.expansion import runaways
from content.problems import Place, Problem, suggest
from engine.gm.oracle import span
from engine.prose.slots import Slot, parse, slots_in
from engine.story.setting import OracleTable


@frozen
class TableFile:
    """A file that holds only tables."""

    tables: Mapping[str, OracleTable]


def slots_of(text: str, place: Place, problems: list[Problem]) -> list[Slot]:
    """The slots in some prose, adding to the problems if its braces are wrong."""
    try:
        return list(slots_in(parse(text)))
    except ValueError as error:
        fix = "Write {{ or }} for a brace that is only text."
        problems.append(Problem(place, f"In this text, {error}.", fix))
        return []


def table_problems(tables: Mapping[str, OracleTable], at: Place = ("tables",)) -> list[Problem]:
    """Every gap, overlap, unknown table and loop."""
    problems: list[Problem] = []
    calls: dict[str, list[list[str]]] = {}
    for id, table in tables.items():
        problems += _coverage(table, (*at, id))
        rows: dict[Place, str] = {(*at, id, "rows", n): row for n, row in enumerate(table.rows)}
        rows |= {(*at, id, "rolls", key): row for key, row in table.rolls.items()}
        calls[id] = []
        for place, row in rows.items():
            calls[id].append([slot.name for slot in slots_of(row, place, problems)])
            problems += (
                Problem(place, f"There is no table {name!r}.", suggest(name, tables))
                for name in calls[id][-1]
                if name not in tables
            )
    return [*problems, *runaways(calls, {id: (*at, id) for id in tables})]


def _coverage(table: OracleTable, place: Place) -> Iterator[Problem]:
    if bool(table.rows) == bool(table.rolls) or (table.rolls and table.die < 1):
        yield Problem(place, "A table has either rows, or a die and rolls.", "Give one of the two.")
        return
    if table.rows:
        if table.die not in (0, len(table.rows)):
            fault = f"There are {len(table.rows)} rows for a d{table.die}."
            yield Problem((*place, "die"), fault, "Remove the die, or match the rows to it.")
        return
    covered: Counter[int] = Counter()
    for key in table.rolls:
        try:
            faces = span(key)
        except ValueError:
            faces = range(0)
        if faces and faces.start >= 1 and faces.stop <= table.die + 1:
            covered.update(faces)
        else:
            fault = f"{key!r} is not a roll of a d{table.die}."
            yield Problem((*place, "rolls", key), fault, "Write it like 4 or 1-3.")
    for fault, fix, faces_at_fault in (
        (
            "There is a gap at",
            "Add a row, or widen one.",
            [n for n in range(1, table.die + 1) if not covered[n]],
        ),
        ("Rows overlap at", "Narrow one of them.", sorted(n for n in covered if covered[n] > 1)),
    ):
        if faces_at_fault:
            yield Problem(
                (*place, "rolls"), f"{fault} {', '.join(map(str, faces_at_fault[:10]))}.", fix
            )
