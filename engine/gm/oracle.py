"""Answers for what the player does not know: yes or no, and tables of prompts."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

from engine.base.streams import Stream
from engine.play.table import Table
from engine.state.events import RowDealt
from engine.state.world import World
from engine.story.table_rolls import among, draw
from engine.story.tables import OracleTable


class Likelihood(StrEnum):
    """How likely the player thinks a yes."""

    REMOTE = auto()
    UNLIKELY = auto()
    EVEN = auto()
    LIKELY = auto()
    CERTAIN = auto()

    @property
    def yes_from(self) -> int:
        """The lowest face of a d20 that means yes."""
        return (19, 15, 11, 7, 3)[list(Likelihood).index(self)]

    @property
    def label(self) -> str:
        """The likelihood and its chance, for a menu."""
        name = "all but certain" if self is Likelihood.CERTAIN else str(self)
        return f"{name}, {(21 - self.yes_from) * 5}%"


def yes_or_no(
    likelihood: Likelihood, tables: Mapping[str, OracleTable], chance: Stream
) -> tuple[str, str]:
    """The roll and the answer.

    A d20 says yes or no. A d6 adds "but" on a 1 and "and" on a 6. Equal dice bring a twist.
    """
    verdict, shade = chance.below(20) + 1, chance.below(6) + 1
    yes = verdict >= likelihood.yes_from
    riders = {
        1: ", but there is a catch." if yes else ", but all is not lost.",
        6: ", and more besides." if yes else ", and it goes further than that.",
    }
    answer = ("Yes" if yes else "No") + riders.get(shade, ".")
    if verdict == shade:
        answer += f" A twist: {draw(among(tables, 'twist'), chance)[1]}"
    return f"{likelihood.label}: d20 {verdict}, d6 {shade}", answer


def next_row(world: World, id: str, rows: int) -> int:
    """Which of so many rows is next. All come up, in a shuffled order, before any comes again."""
    lap, dealt = divmod(world.draws.get(id, 0), rows)
    order = _shuffled(range(rows), Stream(world.premise.seed, "rows", id))
    # Each half is shuffled again by itself, so that a row never comes round again soon.
    chance, half = Stream(world.premise.seed, "rows", id, lap), rows // 2
    return [*_shuffled(order[:half], chance), *_shuffled(order[half:], chance)][dealt]


def _shuffled(rows: Iterable[int], chance: Stream) -> list[int]:
    return sorted(rows, key=lambda _: chance.below(2**60))


def in_turn(table: Table, id: str, rows: int) -> int:
    """Deal the next of so many rows."""
    row = next_row(table.world, id, rows)
    table.record(RowDealt(id))
    return row


def inspiration(tables: Mapping[str, OracleTable], table: Table, *ids: str) -> str:
    """The next result from each of these tables that the setting has."""
    results = []
    for id in filter(tables.__contains__, ids):
        row = in_turn(table, id, len(tables[id].rows)) if tables[id].even else None
        results.append(draw(among(tables, id), table.flavour(), row)[1])
    return " · ".join(results)
