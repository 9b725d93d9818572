"""Answers for what the player does not know: yes or no, and tables of prompts."""

from collections.abc import Mapping
from enum import StrEnum, auto

from engine.base.streams import Stream
from engine.story.drawing import among, draw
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
        answer += f" A twist: {roll_table(tables, 'twist', chance)[1]}"
    return f"{likelihood.label}: d20 {verdict}, d6 {shade}", answer


def roll_table(tables: Mapping[str, OracleTable], id: str, chance: Stream) -> tuple[str, str]:
    """The roll on one of a setting's tables, and its result."""
    return draw(among(tables, id), chance)
