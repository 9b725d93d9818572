"""An adventure as its author wrote it. `docs/adventure-format.md` explains every key."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import cached_property

from attrs import evolve, field

from engine.base.records import record
from engine.base.vocabulary import Approach, Result, ThingKind
from engine.story.encounter import Encounter
from engine.story.outcomes import Attempt, Conditional, Effects, Passage, Way, Words
from engine.story.plot import Dealt, Fork, Past, Shape, VillainMove
from engine.story.region import Region
from engine.story.setting import Role, Setting, Voice

ONWARD = "onward"
"""As a destination: past the rest of this scene."""
ANY = "any"
"""As a stop on the route: a scene of any kind from the deck."""
DEATH = "death"
"""The id of the ending for when every hero has died."""


@record(kw_only=True)
class Tweak(Effects):
    """A twist that luck can buy."""

    label: str


@record(kw_only=True)
class Inquiry(Effects, Conditional):
    """Something that can be found out without leaving a menu."""

    helps: Approach | None = None


@record(kw_only=True)
class Question(Inquiry):
    """What someone says when they are asked."""

    who: str
    about: str


@record(kw_only=True)
class Look(Inquiry):
    """What a closer look shows."""

    at: str


@record(kw_only=True)
class Answer(Passage):
    """What is told only to a player who asks for it in their own words."""

    label: str
    cues: Words = ()
    who: str = ""


@record(kw_only=True)
class Extra(Voice, Conditional):
    """Someone in the prose who has no sheet, but whom a player may well speak to."""

    name: str
    cues: Words = ()


@record(kw_only=True)
class BeatAim:
    """What a beat is about, and how it comes out by a way that its author did not foresee."""

    label: str
    win: str
    fail: str


@record(kw_only=True)
class Choice(Attempt):
    """One way through a beat."""

    win: Effects | None = None
    fail: Effects | None = None
    then: Effects | None = None
    stay: bool = False
    again: bool = False
    great: Effects | None = None
    by: str = ""
    hidden: bool = False
    cues: Words = ()

    @property
    def outcomes(self) -> tuple[Effects, ...]:
        """Whichever outcomes it has."""
        return tuple(outcome for outcome in (self.win, self.fail, self.then) if outcome)


@record(kw_only=True)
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
    part: Words = ()
    aim: BeatAim | None = None
    asks: tuple[Question, ...] = ()
    looks: tuple[Look, ...] = ()
    answers: tuple[Answer, ...] = ()
    extras: tuple[Extra, ...] = ()
    shrug: str = ""
    hurried: bool = False
    features: Mapping[str, str] = field(factory=dict)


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


@record(kw_only=True)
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
    asks: tuple[Question, ...] = ()
    looks: tuple[Look, ...] = ()
    answers: tuple[Answer, ...] = ()
    extras: tuple[Extra, ...] = ()
    shrug: str = ""
    lure: str = ""
    toll: Effects | None = None
    landmark: str = ""

    @property
    def outcomes(self) -> Iterator[Effects]:
        """Everything that can happen here."""
        yield from (*self.tweaks, *self.asks, *self.looks, *filter(None, [self.toll]))
        for beat in self.beats:
            yield from (*beat.asks, *beat.looks)
            for choice in beat.choices:
                yield from (*choice.outcomes, *filter(None, [choice.great]))
        for fight in self.fights.values():
            yield from fight.outcomes

    @cached_property
    def gains(self) -> Words:
        """The ids of the things that can be gained here."""
        return tuple(dict.fromkeys(id for outcome in self.outcomes for id in outcome.gain))

    @cached_property
    def prizes(self) -> Words:
        """The ids of those that can be gained without an idea of the player's own."""
        beats = (
            evolve(beat, choices=tuple(choice for choice in beat.choices if not choice.hidden))
            for beat in self.beats
        )
        return evolve(self, beats=tuple(beats)).gains


@record(kw_only=True)
class Thing:
    """Something that the heroes can come to have."""

    kind: ThingKind
    name: str = ""
    text: str = ""
    helps: Approach | None = None
    use: str = ""
    recall: str = ""
    who: str = ""
    finale: Effects | None = None


@record(kw_only=True)
class LastWord(Passage):
    """A passage of an ending or an epilogue, and the people whom it puts out of the story."""

    leave: Words = ()


@record(kw_only=True)
class Ending:
    """One way for the story to end."""

    title: str
    result: Result
    text: str
    also: tuple[LastWord, ...] = ()
    leave: Words = ()


@record(kw_only=True)
class Clock:
    """The threat, and how long the heroes have."""

    name: str
    size: int
    ending: str
    warnings: Mapping[str, str] = field(factory=dict)


@record(kw_only=True)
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
    asks: tuple[Question, ...] = ()
    answers: tuple[Answer, ...] = ()
    epilogue: tuple[LastWord, ...] = ()
    forks: Mapping[str, Fork] = field(factory=dict)
    moves: tuple[VillainMove, ...] = ()
    arrival: str = ""
    shape: Shape = Shape.QUEST
    tags: Words = ()
    past: Past | None = None
    region: Region | None = None
    dealt: Dealt = field(factory=Dealt)
    lore: Setting
    """What the setting lends. The loader supplies this, `region` and `dealt`; authors do not."""

    @property
    def outcomes(self) -> Iterator[Effects]:
        """Everything that can happen in it."""
        yield from self.anywhere
        for scene in self.scenes.values():
            yield from scene.outcomes

    @property
    def anywhere(self) -> tuple[Effects, ...]:
        """The outcomes that belong to no one scene."""
        payoffs = (thing.finale for thing in self.things.values() if thing.finale)
        return (*self.asks, *self.moves, *payoffs)
