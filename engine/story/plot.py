"""The parts that make an adventure a plot, from which a different tale is dealt each time."""

from enum import StrEnum, auto

from engine.base.records import record
from engine.story.outcomes import Conditional, Effects, Words


@record(kw_only=True)
class Fork:
    """A stop on the route at which the player picks the road."""

    text: str = ""
    roads: Words


@record(kw_only=True)
class VillainMove(Effects, Conditional):
    """What the villain does between two scenes, once its conditions hold."""


class Shape(StrEnum):
    """The sorts of story that a plot can be."""

    QUEST = auto()
    PURSUIT = auto()
    SIEGE = auto()
    SEARCH = auto()
    INFILTRATION = auto()
    ESCORT = auto()


class Tie(StrEnum):
    """How a plot can grow out of a hero's past."""

    REVENGE = auto()
    FRIEND = auto()
    LOOSED = auto()
    DEBT = auto()


@record(kw_only=True)
class Past:
    """The history that a plot needs, and some to roll for a hero who has none."""

    tie: Tie
    who: str
    rolled: Words


@record(kw_only=True)
class Dealt:
    """What was settled when the tale was dealt."""

    id: str = ""
    """The name of the plot's file."""
    truth: str = ""
    truths: Words = ()
    """Every truth that the plot has."""
    personal: bool = False
    """Whether it went by what this player had read, as well as by the seed."""
    stale: Words = ()
    """The deck's scenes that the player has read before."""
