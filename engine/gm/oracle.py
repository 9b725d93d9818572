"""Answers for what the player does not know: yes or no, and tables of prompts."""

from collections.abc import Mapping
from enum import StrEnum, auto

from engine.base.streams import Stream
from engine.prose.slots import Slot, fill
from engine.story.setting import OracleTable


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
        answer += f" A twist: {roll_table(tables, 'twist', chance)[1]}"
    return f"{likelihood.label}: d20 {verdict}, d6 {shade}", answer


def span(rolls: str) -> range:
    """The faces that a key such as "4" or "1-3" covers. Anything else is a `ValueError`."""
    low, dash, high = rolls.replace("–", "-").partition("-")
    return range(int(low), int(high if dash else low) + 1)


def roll_table(tables: Mapping[str, OracleTable], id: str, chance: Stream) -> tuple[str, str]:
    """The roll on a table, and its row with any rolls on other tables made."""
    table = tables[id]
    sides = len(table.rows) or table.die
    face = chance.below(sides) + 1
    if table.rows:
        row = table.rows[face - 1]
    else:
        row = next(text for rolls, text in table.rolls.items() if face in span(rolls))

    def look_up(slot: Slot) -> str:
        return roll_table(tables, slot.name, chance)[1]

    return f"d{sides} {face}", fill(row, look_up, chance, phrase=True)
