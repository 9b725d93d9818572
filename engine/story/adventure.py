"""An adventure as its author wrote it. `docs/adventure-format.md` explains every key."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field, frozen

from engine.base.vocabulary import (
    Approach,
    Cover,
    Crowd,
    Ground,
    Harm,
    Hazard,
    Healing,
    Light,
    Means,
    Opening,
    Result,
    ThingKind,
    Tier,
)
from engine.story.facts import Facts
from engine.story.setting import Role, Setting
from engine.systems.seam.checks import Edge

ONWARD = "onward"
"""As a destination: past the rest of this scene."""
ANY = "any"
"""As a stop on the route: a scene of any kind from the deck."""
DEATH = "death"
"""The id of the ending for when every hero has died."""

Words = tuple[str, ...]


@frozen(kw_only=True)
class Conditional:
    """Something that applies only when some facts hold and others do not."""

    when: Facts = ()
    unless: Facts = ()


@frozen(kw_only=True)
class Passage(Conditional):
    """Prose that is told on conditions."""

    text: str


@frozen(kw_only=True)
class Way(Conditional):
    """A beat, scene or ending to go to."""

    to: str


@frozen(kw_only=True)
class Effects:
    """What a choice comes to: a sentence, and what it changes."""

    text: str
    next: tuple[Way, ...] = ()
    clock: int = 0
    gain: Words = ()
    lose: Words = ()
    money: int = 0
    harm: Harm | None = None
    poison: bool = False
    heal: Healing | None = None
    edge: Edge | None = None
    ally: Words = ()
    enemy: Words = ()
    recruit: Words = ()
    warm: Words = ()
    sour: Words = ()
    steal: Words = ()
    leave: Words = ()
    memory: str = ""
    fight: str = ""

    @property
    def people(self) -> Words:
        """The roles that it concerns."""
        roles = self.ally + self.enemy + self.recruit + self.warm + self.sour
        return tuple(dict.fromkeys(roles + self.steal + self.leave))


@frozen(kw_only=True)
class Tweak(Effects):
    """A twist that luck can buy."""

    label: str


@frozen(kw_only=True)
class Attempt(Conditional):
    """A line on a menu, and the roll that it takes, if any."""

    label: str
    approach: Approach | None = None
    resist: Hazard | None = None
    tier: Tier = Tier.FAIR
    using: Means | None = None
    against: str = ""
    helped: Facts = ()
    hindered: Facts = ()

    @property
    def what(self) -> Approach | Hazard | None:
        """What is rolled."""
        return self.approach or self.resist


@frozen(kw_only=True)
class Choice(Attempt):
    """One way through a beat."""

    win: Effects | None = None
    fail: Effects | None = None
    then: Effects | None = None
    stay: bool = False

    @property
    def outcomes(self) -> tuple[Effects, ...]:
        """Whichever outcomes it has."""
        return tuple(outcome for outcome in (self.win, self.fail, self.then) if outcome)


@frozen(kw_only=True)
class Talk(Attempt):
    """A try at ending a fight with words."""

    text: str


@frozen(kw_only=True)
class Encounter:
    """A fight that a scene can come to."""

    text: str = ""
    foes: Words
    opening: Opening = Opening.MEDIUM
    distance: int | None = None
    cover: Cover = Cover.NONE
    light: Light = Light.BRIGHT
    ground: Ground = Ground.FIRM
    crowd: Crowd = Crowd.NONE
    cramped: bool = False
    talk: Talk | None = None
    won: Effects
    fled: Effects
    lost: Effects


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
