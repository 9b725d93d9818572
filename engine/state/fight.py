"""A fight in progress, as data that any screen can draw without knowing the rule system."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field, frozen

from engine.base.vocabulary import Cover, Crowd, Ground, Light, Opening
from engine.state.counters import Counter, Counters

MELEE = 0
"""Under `Layout.GROUPS`, the place of the crowd's melee. Other groups count from 1."""


class Layout(StrEnum):
    """What a fighter's place means."""

    RANKS = auto()
    """Two sides face each other. Place 0 is the front rank and 1 is far off."""
    STRIP = auto()
    """A position in metres."""
    GROUPS = auto()
    """The number of a group of fighters who are near each other."""


class Upshot(StrEnum):
    """How a fight ends for the heroes."""

    WON = auto()
    TALKED = auto()
    FLED = auto()
    LOST = auto()


@frozen
class Field:
    """Where a fight takes place and how it starts."""

    opening: Opening = Opening.MEDIUM
    distance: int = 10
    cover: Cover = Cover.NONE
    light: Light = Light.BRIGHT
    ground: Ground = Ground.FIRM
    crowd: Crowd = Crowd.NONE
    cramped: bool = False

    def has_crowd(self, ours: bool) -> bool:
        """Whether that side has nameless extras."""
        return self.crowd in (Crowd.BOTH, Crowd.OURS if ours else Crowd.THEIRS)

    @property
    def conditions(self) -> tuple[str, ...]:
        """Whatever is out of the ordinary here, in a word or two each."""
        crowds = {
            Crowd.OURS: "a crowd with you",
            Crowd.THEIRS: "a crowd against you",
            Crowd.BOTH: "crowds on both sides",
        }
        notes = (
            self.cover.rung and f"{self.cover} cover",
            self.light.rung and ("pitch black" if self.light is Light.BLACK else str(self.light)),
            self.ground.rung and f"{self.ground} ground",
            crowds.get(self.crowd),
            self.cramped and "cramped",
        )
        return tuple(note for note in notes if isinstance(note, str))


@frozen
class Fighter:
    """Someone's part in a fight."""

    ours: bool
    place: int = 0
    away: bool = False
    """Whether they have left the fight on their feet."""
    marks: Counters = field(factory=dict)
    """The counters that last for this fight alone."""

    def mark(self, counter: Counter) -> int:
        """That mark's value, or 0."""
        return self.marks.get(counter, 0)


@frozen(slots=False)
class Fight:
    """Who is fighting, where they stand and whose turn it is."""

    id: str
    layout: Layout
    field: Field
    fighters: Mapping[str, Fighter]
    then: str = ""
    """Where the story was heading when the fight broke out."""
    order: tuple[str, ...] = ()
    round: int = 0
    turn: int = -1
    talked: bool = False
    """Whether the one try at talking it down has been made."""
    upshot: Upshot | None = None
    """How it is to end, once that is settled with fighters still standing."""

    @property
    def everyone(self) -> list[str]:
        """The ids of those in the order of turns, then of any fighters who are not."""
        return list(dict.fromkeys((*self.order, *self.fighters)))

    @property
    def acting(self) -> str | None:
        """The id of whoever's turn it is."""
        return self.order[self.turn] if 0 <= self.turn < len(self.order) else None
