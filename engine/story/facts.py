"""The facts that an author's conditions can name. `gm/rulings/conditions.py` judges them."""

from enum import StrEnum, auto

from engine.base.records import record
from engine.base.vocabulary import Approach


class Circumstance(StrEnum):
    """What can be true of the party as a whole."""

    ALLY = auto()
    ENEMY = auto()
    HURT = auto()
    POISONED = auto()
    EDGE = auto()
    COMPANION = auto()
    WON = auto()


class Relation(StrEnum):
    """What can be true of one person."""

    ALLY = auto()
    ENEMY = auto()
    FRIENDLY = auto()
    HOSTILE = auto()
    MET = auto()
    GONE = auto()
    HERE = auto()


class Measure(StrEnum):
    """What there can be at least so much of."""

    CLOCK = auto()
    MONEY = auto()
    SAVED = auto()
    LOST = auto()


class Fact:
    """Something that holds, or does not, at some point of a story."""


@record
class Word(Fact):
    """The heroes have the thing with this id or, if there is none, are in this `Circumstance`."""

    name: str


@record
class OfPerson(Fact):
    """Someone stands in this relation to the heroes."""

    relation: Relation
    role: str


@record
class AtLeast(Fact):
    """There is at least this much."""

    measure: Measure
    amount: int


@record
class Skilled(Fact):
    """Someone in the party is good at this."""

    approach: Approach


@record
class Seen(Fact):
    """The heroes have been to this scene."""

    scene: str


@record
class Truth(Fact):
    """Of the plot's truths, this is the one that was dealt."""

    id: str


Facts = tuple[Fact, ...]
