"""What lasts from one tale of a saga to the next, apart from its people and things."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import evolve, field

from engine.base.records import record
from engine.base.vocabulary import Result

MAP_SIDE = 4
"""How many columns and rows a region's map has."""


class Fate(StrEnum):
    """What has become of a place."""

    QUIET = auto()
    SAVED = auto()
    SCARRED = auto()
    LOST = auto()


@record
class Landmark:
    """A place in the region. Those side by side on the grid are joined by a road."""

    name: str
    folk: str
    column: int
    row: int
    fate: Fate = Fate.QUIET


@record
class Hook:
    """A trouble that the heroes could go and see to."""

    plot: str
    title: str
    blurb: str
    place: str
    asker: str
    danger: int = 0
    waited: int = 0
    """How many times it has been left for another."""
    who: str = ""
    """The id of whoever it brings back from the heroes' past."""
    history: str = ""


@record
class Chapter:
    """A tale that is behind the heroes."""

    hook: Hook
    result: Result
    errand: str
    """Its goal, as it reads after "set out to"."""
    villain: str
    foe: str
    """The villain again, with their trade and what they wanted."""
    token: str
    """The name of the keepsake or scar that it left."""
    people: tuple[str, ...]
    """The ids of the friends and enemies who were made in it."""
    passers_by: tuple[str, ...]
    """The names of those who were only met on its road, and so could have a story of their own."""
    fatal: bool = False
    hero: str = ""
    """Whose tale it was, if they have since died."""


class Phase(StrEnum):
    """What is to be settled next, between two tales."""

    ROAD = auto()
    """Nothing: a scene is being played."""
    VOW = auto()
    CHORE = auto()
    GROWTH = auto()
    HOOKS = auto()


@record
class Saga:
    """A hero's life in one region."""

    title: str
    region: Mapping[str, Landmark]
    home: str
    seat: str
    """The nemesis's place."""
    stage: Phase = Phase.ROAD
    vow: str = ""
    hooks: tuple[Hook, ...] = ()
    taken: Hook | None = None
    chapters: tuple[Chapter, ...] = ()
    names: tuple[str, ...] = ()
    """Every name that its tales have used, so that none is used again."""
    scenes: tuple[str, ...] = ()
    """The ids of every scene of its tales, so that none is dealt again."""
    inherited: Mapping[str, str] = field(factory=dict)
    """By a thing's id, the name of the dead hero who gained it."""

    def having(self, fate: Fate) -> list[Landmark]:
        """The places that have come to that."""
        return [place for place in self.region.values() if place.fate is fate]

    def with_fate(self, id: str, fate: Fate) -> "Saga":
        """The saga with one place changed."""
        return evolve(self, region={**self.region, id: evolve(self.region[id], fate=fate)})
