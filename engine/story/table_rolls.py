"""Rolls on a table, and makes whatever further rolls its row calls for."""

import re
from bisect import bisect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.dice.expression import Expression
from engine.dice.notation import read
from engine.prose.slots import Slot, fill
from engine.story.tables import OracleTable

DEEPEST, MOST_ROLLS, LONGEST = 30, 2_000, 1_000_000
"""Beyond any file that passes its check, but files can call on one another without end."""

DICE = (
    r"(?:\d{1,3}[dD]|d)(?:\d+|%)(?:k[hl]\d*)?"
    r"(?: ?[-+−x×*] ?(?:\d*d\d+|\d{1,3}(?:,\d{3})+|\d+))*"
)
_DICE_IN_TEXT = re.compile(
    rf"(?i:\b(?:rolls?|an?|the) )(?>{DICE})|(?<![\w/.])(?P<dice>(?>{DICE}))"
    r"(?![\w/]|(?i:(?: \w+)? (?:damage|dmg|harm)\b))"
)
"""Dice that are a number of things, and not a weapon's damage or a roll for the player to make."""
_TIMES = {"twice": 2, "two times": 2, "2 times": 2, "thrice": 3, "three times": 3, "3 times": 3}
AGAIN = re.compile(
    rf"[(\[]?(?:re-?)?roll(?: again)?(?: (?P<times>{'|'.join(_TIMES)}|once))?(?: more| again)?"
    r"(?: on (?:this table|(?:the )?\{(?P<table>[^{}|]+)\}(?: table)?))?"
    r"(?<!^roll)(?:[)\].!]*$|[.,;:] (?:and )?| and | (?=but|ignor|\())",
    re.I,
)
"""The start of a row that says to roll twice, or again."""


class Linked(NamedTuple):
    """A table, and the way to those that its rows call on."""

    table: OracleTable
    find: Callable[[Slot], "Linked | str | None"]
    """The table that a slot names, or else any words that stand in for it."""


def named_by(slot: Slot, tables: Mapping[str, object]) -> str | None:
    """The id among these that a slot names."""
    return next((id for id in (f"{slot.name}.{slot.part}", slot.name) if id in tables), None)


def among(tables: Mapping[str, OracleTable], id: str) -> Linked:
    """One of some tables that call only on each other."""

    def find(slot: Slot) -> Linked | None:
        called = named_by(slot, tables)
        return None if called is None else among(tables, called)

    return Linked(tables[id], find)


@lru_cache(maxsize=1024)
def dice_in(text: str) -> Expression | None:
    """The dice that a text is, if that is all that it is."""
    with suppress(RefusedError):
        first, *others = read(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text).replace(" ", ""))
        return None if others else first.dice
    return None


def draw(linked: Linked, chance: Stream, row: int | None = None) -> tuple[str, str]:
    """The dice as they fell, and the result: of a given `row`, if that has been dealt."""
    drawing = _Drawing(chance)
    result = drawing.result(linked, row)
    return ", ".join(drawing.shown), result


class _Drawing:
    """One result in the making, which remembers its rows so as not to repeat them."""

    def __init__(self, chance: Stream) -> None:
        self.shown: list[str] = []
        self._chance = chance
        self._used: list[tuple[int, str]] = []
        self._open: list[tuple[int, str]] = []
        """The rows whose calls are still being made."""
        self._rolls = self._length = 0

    def result(self, linked: Linked, dealt: int | None = None) -> str:
        table = linked.table
        total, row = self._outcome(table) if dealt is None else table.outcomes[dealt]
        self._rolls += 1
        self._length += len(row)
        if len(self._open) > DEEPEST or self._rolls > MOST_ROLLS or self._length > LONGEST:
            raise RefusedError(f"The table {table.title!r} calls on tables without end.")
        if not self._open:
            self.shown.append(f"{table.dice} {total}")
        self._used.append((id(table), row))
        self._open.append((id(table), row))
        text = self._again(linked, row) or self._filled(linked, row)
        self._open.pop()
        return text

    def _outcome(self, table: OracleTable) -> tuple[int, str]:
        running = table.running_ways
        outcome = table.outcomes[bisect(running, self._chance.below(running[-1]))]
        for avoided in (self._used, self._open):
            rows = {row for owner, row in avoided if owner == id(table)}
            if outcome[1] not in rows:
                break
            if fresh := [each for each in table.outcomes if each[1] not in rows]:
                running = list(accumulate(table.totals[total] for total, _ in fresh))
                return fresh[bisect(running, self._chance.below(running[-1]))]
        return outcome

    def _again(self, linked: Linked, row: str) -> str:
        """What a row such as "Roll twice" comes to, or nothing if it is not one."""
        if not (again := AGAIN.match(row)):
            return ""
        if again["table"]:
            name, _, part = again["table"].partition(".")
            target = linked.find(Slot(name, part))
        else:
            target = None if all(AGAIN.match(text) for _, text in linked.table.outcomes) else linked
        if not isinstance(target, Linked):
            return ""
        rest, results, before = row[again.end() :], [], len(self._used)
        for _ in range(_TIMES.get(str(again["times"]).lower(), 1)):
            if re.search(r"\bif (they|both|it)\b.{,20} the same", rest, re.I):
                del self._used[before:]  # The row has a use for a repeat.
            results.append(self.result(target))
        both = "; ".join([*(result.removesuffix(".") for result in results[:-1]), results[-1]])
        rest = self._filled(linked, rest)
        return f"{both} {rest if rest.startswith('(') else f'({rest})'}" if rest else both

    def _filled(self, linked: Linked, row: str) -> str:
        row = _DICE_IN_TEXT.sub(partial(self._in_text, row), row)
        return fill(row, partial(self._slot, linked), self._chance, phrase=True)

    def _in_text(self, row: str, match: re.Match[str]) -> str:
        in_slot = re.compile(r"[^{}|]{,100}\}").match(row, match.end()) and re.search(
            r"\{[^{}|]*$", row[max(0, match.start() - 100) : match.start()]
        )
        return (self._thrown(match["dice"]) if match["dice"] and not in_slot else "") or match[0]

    def _slot(self, linked: Linked, slot: Slot) -> str:
        found = linked.find(slot)
        if isinstance(found, Linked):
            return self.result(found)
        if found is None and not (found := self._thrown(slot.name)):
            raise RefusedError(f"The table {linked.table.title!r} cannot roll on {slot.name!r}.")
        return found

    def _thrown(self, notation: str) -> str:
        self._rolls += 1
        if self._rolls > MOST_ROLLS or not (dice := dice_in(notation)):
            return ""
        total = dice.throw(self._chance).total
        self.shown.append(f"{notation} {total}")
        return str(total)
