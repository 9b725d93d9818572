"""Watching a game needs only its log: these stand in for whatever else is missing."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine import systems
from engine.base.text import one_line
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.sheets import Section, Sheets
from saves.log.reader import Log, read_log

T = TypeVar("T")


def remarks(log: Log) -> list[str]:
    """Whatever someone reading a log should know about its state."""
    system = log.header.system
    foreign = f"Line 1 names the rule system {system[:40]!r}, which this Lonehand does not have."
    return log.remarks if system in systems.PACKAGES else [*log.remarks, foreign]


def read_aloud(path: Path) -> Log:
    """A log, with any remarks on it printed apart from the output."""
    log = read_log(path)
    for remark in remarks(log):
        print(remark, file=sys.stderr)
    return log


class ReplaySheets:
    """As much of a rule system as it takes to show sheets, whichever rules made them."""

    def __init__(self, id: str) -> None:
        system = systems.load(id) if id in systems.PACKAGES else None
        self.name = system.name if system else one_line(id)[:20]
        self._own = system.sheets if system else None

    def summary(self, world: World, person: Person) -> str:
        """What matters most about a sheet."""
        return self._ask(lambda sheets: sheets.summary(world, person)) or person.trade

    def describe(self, world: World, person: Person) -> Sequence[Section]:
        """The whole sheet: as its rules set it out, or else trait by trait."""
        return self._ask(lambda sheets: sheets.describe(world, person)) or [
            Section(kind, tuple((t.name, str(t.level), t.detail) for t in person.sheet.of(kind)))
            for kind in dict.fromkeys(trait.kind for trait in person.sheet.traits)
        ]

    def _ask(self, question: Callable[[Sheets], T]) -> T | None:
        # Today's rules may make nothing of a sheet from earlier ones, and can fail in any way.
        with suppress(Exception):
            return question(self._own) if self._own else None
        return None
