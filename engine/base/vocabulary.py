"""The words that content uses and every rule system translates."""

from enum import StrEnum, auto
from functools import cached_property


class Approach(StrEnum):
    """A way of going about something."""

    FORCE = auto()
    AGILITY = auto()
    STEALTH = auto()
    NOTICE = auto()
    LORE = auto()
    CRAFT = auto()
    FAVOUR = auto()
    PLEA = auto()
    REASON = auto()
    DECEIT = auto()
    MENACE = auto()
    UNCANNY = auto()


PHYSICAL = (Approach.FORCE, Approach.AGILITY, Approach.CRAFT)
SOCIAL = (Approach.FAVOUR, Approach.PLEA, Approach.REASON, Approach.DECEIT, Approach.MENACE)


class Means(StrEnum):
    """What an attempt is made with, where that calls for a skill of its own."""

    VEHICLE = auto()
    BOAT = auto()
    AIRCRAFT = auto()
    MOUNT = auto()
    ANIMAL = auto()
    MEDICINE = auto()
    LOCKS = auto()
    SLEIGHT = auto()
    WILDS = auto()
    SALVAGE = auto()


class Hazard(StrEnum):
    """Something that is resisted rather than attempted."""

    POISON = auto()
    SURPRISE = auto()
    FEAR = auto()
    FATIGUE = auto()
    PROVOCATION = auto()
    TRAP = auto()


class Ladder(StrEnum):
    """Words that are declared in rising order."""

    @cached_property
    def rung(self) -> int:
        """The word's place in that order, from 0."""
        return list(type(self)).index(self)


class Tier(Ladder):
    """How hard a task is."""

    EASY = auto()
    FAIR = auto()
    HARD = auto()
    DESPERATE = auto()


class Attitude(Ladder):
    """What someone thinks of the heroes."""

    HOSTILE = auto()
    WARY = auto()
    NEUTRAL = auto()
    WARM = auto()
    LOYAL = auto()

    @property
    def friendly(self) -> bool:
        """Whether it is warm or better."""
        return self in (Attitude.WARM, Attitude.LOYAL)


class Threat(Ladder):
    """How dangerous someone is."""

    WEAK = auto()
    ORDINARY = auto()
    TOUGH = auto()
    DEADLY = auto()


class Style(StrEnum):
    """A class of weapon, which each setting names in its own way."""

    UNARMED = auto()
    KNIFE = auto()
    BLADE = auto()
    HEAVY = auto()
    SIDEARM = auto()
    LONGARM = auto()
    MAGIC = auto()

    @property
    def ranged(self) -> bool:
        """Whether it strikes from a distance."""
        return self in (Style.SIDEARM, Style.LONGARM, Style.MAGIC)


class Kind(StrEnum):
    """What sort of creature someone is."""

    HUMAN = auto()
    BEAST = auto()
    SKELETON = auto()
    ZOMBIE = auto()
    VAMPIRE = auto()
    SPIRIT = auto()
    MACHINE = auto()

    @property
    def fearless(self) -> bool:
        """Whether it has no nerve to lose."""
        return self in (Kind.SKELETON, Kind.ZOMBIE, Kind.MACHINE)


class Pronoun(StrEnum):
    """How to speak of someone."""

    HE = auto()
    SHE = auto()
    IT = auto()
    THEY = auto()


class Opening(StrEnum):
    """How a fight starts. The heroes spring an `AMBUSH` and suffer being `AMBUSHED`."""

    LONG = auto()
    MEDIUM = auto()
    SHORT = auto()
    AMBUSH = auto()
    AMBUSHED = auto()


class Cover(Ladder):
    """How much there is to hide behind."""

    NONE = auto()
    LIGHT = auto()
    HEAVY = auto()
    FULL = auto()


class Light(Ladder):
    """How hard it is to see."""

    BRIGHT = auto()
    DIM = auto()
    DARK = auto()
    BLACK = auto()


class Ground(Ladder):
    """How bad the footing is."""

    FIRM = auto()
    UNEVEN = auto()
    ROUGH = auto()
    TREACHEROUS = auto()


class Crowd(StrEnum):
    """Which sides have nameless extras."""

    NONE = auto()
    OURS = auto()
    THEIRS = auto()
    BOTH = auto()


class Harm(StrEnum):
    """An injury outside a fight."""

    MINOR = auto()
    SERIOUS = auto()


class Healing(StrEnum):
    """How much a rest restores."""

    MINOR = auto()
    FULL = auto()


class ThingKind(StrEnum):
    """What the heroes can come to have."""

    ITEM = auto()
    CLUE = auto()
    DEED = auto()
    TROUBLE = auto()
    GOAL = auto()
    FLAG = auto()
    THREAD = auto()
    SCAR = auto()
    VOW = auto()
    PLAN = auto()
    """Something set up or promised, which can be called on once in a later scene."""


class Standing(StrEnum):
    """What someone has become through the heroes' doing."""

    ALLY = auto()
    ENEMY = auto()


class Result(StrEnum):
    """How an adventure ends."""

    TRIUMPH = auto()
    PRICE = auto()
    DEFEAT = auto()

    @property
    def won(self) -> bool:
        """Whether the goal was reached, at whatever cost."""
        return self is not Result.DEFEAT
