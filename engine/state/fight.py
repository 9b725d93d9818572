"""A fight in progress, as data that any screen can draw without knowing the rule system."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field

from engine.base.records import record
from engine.base.vocabulary import Approach, Cover, Crowd, Ground, Light, Opening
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
    """No foe is left."""
    ACHIEVED = auto()
    """The aim is achieved with foes still standing."""
    TALKED = auto()
    TRUCE = auto()
    """An idea of the player's own has ended it."""
    MISSED = auto()
    """The aim is out of reach for good."""
    FLED = auto()
    LOST = auto()

    @property
    def won(self) -> bool:
        """Whether the heroes have what they fought for."""
        return self in (Upshot.WON, Upshot.ACHIEVED, Upshot.TALKED, Upshot.TRUCE)


class AimKind(StrEnum):
    """The ways to win a fight without felling everyone."""

    HOLD = auto()
    REACH = auto()
    PROTECT = auto()
    GRAB = auto()
    STOP = auto()

    @property
    def defensive(self) -> bool:
        """Whether time is on the heroes' side."""
        return self in (AimKind.HOLD, AimKind.PROTECT)


@record
class Aim:
    """What a fight is for, and how far each side has got."""

    kind: AimKind
    label: str
    rounds: int
    """When this round ends, a defensive aim is achieved and any other is missed."""
    approach: Approach = Approach.AGILITY
    needed: int = 2
    """The successes of the heroes that achieve it, or of the foes that spoil a defensive one."""
    count: int = 0
    """How many of those there have been."""
    who: str = ""
    """The id of the runner, or of whoever has grabbed the thing."""
    ward: str = ""
    """What to call whoever is protected. They take no turns."""


class SceneryKind(StrEnum):
    """What a part of the place is good for."""

    COVER = auto()
    LAMP = auto()
    NARROWS = auto()
    TOPPLE = auto()


@record
class Scenery:
    """A part of the place that can be used once."""

    kind: SceneryKind
    name: str
    text: str = ""
    """What is told when it is used."""


class Plan(StrEnum):
    """What a foe can mean to do with their next turn."""

    ATTACK = auto()
    """Attack the target, or get to them."""
    BREAK = auto()
    """Leave the fight."""
    OTHER = auto()
    """Some move of the rule system's own."""
    PRESS = auto()
    """Score against a defensive aim."""
    BLOCK = auto()
    """Stand in the way of any other aim."""
    RUN = auto()
    """Keep running, as the one who is to be stopped."""
    WAIT = auto()
    """Lose the turn."""


@record
class Intent:
    """What a foe is seen to be about to do."""

    plan: Plan
    words: str
    """How it reads after their name, and before that of any target: "aiming at"."""
    target: str = ""
    move: str = ""
    """Which of the rule system's own moves it is, if the system needs telling."""


@record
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


@record
class Fighter:
    """Someone's part in a fight."""

    ours: bool
    place: int = 0
    away: bool = False
    """Whether they have left the fight on their feet."""
    marks: Counters = field(factory=dict)
    """The counters that last for this fight alone."""
    intent: Intent | None = None
    tag: str = ""
    """The one word that tells them from others of their kind: "tall"."""

    def mark(self, counter: Counter) -> int:
        """That mark's value, or 0."""
        return self.marks.get(counter, 0)

    @property
    def held_up(self) -> bool:
        """Whether they are about to lose their turn."""
        return self.intent is not None and self.intent.plan is Plan.WAIT


@record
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
    aim: Aim | None = None
    scenery: tuple[Scenery, ...] = ()
    """What has yet to be used."""
    turned: bool = False
    """Whether it has had its change part-way."""

    @property
    def everyone(self) -> list[str]:
        """The ids of those in the order of turns, then of any fighters who are not."""
        return list(dict.fromkeys((*self.order, *self.fighters)))

    @property
    def acting(self) -> str | None:
        """The id of whoever's turn it is."""
        return self.order[self.turn] if 0 <= self.turn < len(self.order) else None
