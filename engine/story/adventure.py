"""An adventure as its author wrote it. `docs/adventure-format.md` explains every key."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field, frozen

from engine.base.vocabulary import (
    Approach,
    Result,
    ThingKind,
)
from engine.story.encounter import Encounter
from engine.story.outcomes import Attempt, Conditional, Effects, Passage, Way, Words
from engine.story.setting import Role, Setting

ONWARD = "onward"
"""As a destination: past the rest of this scene."""
ANY = "any"
"""As a stop on the route: a scene of any kind from the deck."""
DEATH = "death"
"""The id of the ending for when every hero has died."""


@frozen(kw_only=True)
class Tweak(Effects):
    """A twist that luck can buy."""

    label: str


@frozen(kw_only=True)
class Choice(Attempt):
    """One way through a beat."""

    win: Effects | None = None
    fail: Effects | None = None
    then: Effects | None = None
    stay: bool = False
    again: bool = False

    @property
    def outcomes(self) -> tuple[Effects, ...]:
        """Whichever outcomes it has."""
        return tuple(outcome for outcome in (self.win, self.fail, self.then) if outcome)


@frozen(kw_only=True)
class Beat(Conditional):
    """Some prose and a menu."""

    id: str = ""
    text: str = ""
    also: tuple[Passage, ...] = ()
    choices: tuple[Choice, ...] = ()
    detour: bool = False
    next: tuple[Way, ...] = ()
    meet: Words = ()
    trade: bool = False


class SceneKind(StrEnum):
    """The sorts of scene in a deck."""

    OBSTACLE = auto()
    MEETING = auto()
    SEARCH = auto()
    HAZARD = auto()
    CHASE = auto()
    DILEMMA = auto()
    HAVEN = auto()
    FIGHT = auto()


@frozen(kw_only=True)
class Scene(Conditional):
    """A place, and what can happen there."""

    title: str
    beats: tuple[Beat, ...]
    kind: SceneKind | None = None
    meet: Words = ()
    next: tuple[Way, ...] = ()
    again: str = ""
    features: Mapping[str, str] = field(factory=dict)
    tweaks: tuple[Tweak, ...] = ()
    people: Mapping[str, Role] = field(factory=dict)
    words: Mapping[str, Words] = field(factory=dict)
    fights: Mapping[str, Encounter] = field(factory=dict)


@frozen(kw_only=True)
class Thing:
    """Something that the heroes can come to have."""

    kind: ThingKind
    name: str = ""
    text: str = ""
    helps: Approach | None = None
    recall: str = ""


@frozen(kw_only=True)
class Ending:
    """One way for the story to end."""

    title: str
    result: Result
    text: str
    also: tuple[Passage, ...] = ()


@frozen(kw_only=True)
class Clock:
    """The threat, and how long the heroes have."""

    name: str
    size: int
    ending: str
    warnings: Mapping[str, str] = field(factory=dict)


@frozen(kw_only=True)
class Adventure:
    """A whole story, with all that it takes from its setting."""

    title: str
    blurb: str = ""
    setting: str
    goal: str
    route: Words
    money: int = 3
    teaches: bool = False
    borrows: bool = False
    clock: Clock
    words: Mapping[str, Words] = field(factory=dict)
    people: Mapping[str, Role] = field(factory=dict)
    foes: Mapping[str, Role] = field(factory=dict)
    things: Mapping[str, Thing] = field(factory=dict)
    scenes: Mapping[str, Scene]
    endings: Mapping[str, Ending]
    lore: Setting
    """The setting's tables. The loader supplies this key; authors do not write it."""
