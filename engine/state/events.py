"""The facts that a log holds. Each carries its outcome, so that folding it decides nothing."""

from engine.base.event_bases import Entry, Event, Line, Voice
from engine.base.records import record
from engine.base.text import capital
from engine.base.vocabulary import Attitude, Result, Standing, ThingKind
from engine.dice.rolls import Rolled as Rolled
from engine.state import aside_events, fight_events, free_play_events, saga_events
from engine.state.counters import Counter
from engine.state.people import Person, Sheet, State
from engine.state.world import Holding, Premise

# The story


@record
class Began(Entry):
    """The adventure began."""

    tag = "began"
    voice = Voice.HEADING
    premise: Premise
    money: int = 0

    @property
    def words(self) -> str:
        return self.premise.title


@record
class SceneEntered(Entry):
    """The heroes came to a scene."""

    tag = "scene"
    voice = Voice.HEADING
    id: str
    title: str
    visit: int
    features: tuple[str, ...] = ()
    stop: int = 0

    @property
    def words(self) -> str:
        return f"{self.visit}. {self.title}"


@record
class BeatReached(Event):
    """The scene moved to one of its menus."""

    tag = "beat"
    beat: int
    features: tuple[str, ...] | None = None
    """What can be used here, if that has changed."""


@record
class BeatTold(Event):
    """The current beat had its prose, which is not told twice."""

    tag = "beat_told"


@record
class OptionUsed(Event):
    """An option that can be taken once a game was taken."""

    tag = "used"
    key: str


@record
class SceneCounterSet(Event):
    """One of the scene's running numbers changed."""

    tag = "scene_counter"
    counter: Counter
    value: int


@record
class RowDealt(Event):
    """A row was dealt from a table that does not repeat itself."""

    tag = "row_dealt"
    table: str


@record
class SiteMapped(Event):
    """A place came onto the map, with a way to it from another."""

    tag = "site"
    id: str
    name: str
    reached_from: str = ""


@record
class VillainMoved(Entry):
    """The villain made one of the plot's moves."""

    tag = "villain_moved"
    voice = Voice.HEADING
    move: int

    @property
    def words(self) -> str:
        return "Meanwhile"


@record
class Told(Line):
    """The game master told some of the story."""

    tag = "told"
    voice = Voice.STORY


@record
class Headed(Line):
    """The game master began a part of the story that is no scene."""

    tag = "heading"
    voice = Voice.HEADING


@record
class Ruled(Line):
    """The game master said what the rules made of something."""

    tag = "ruled"


@record
class Hinted(Line):
    """A mechanic was explained."""

    tag = "hint"
    voice = Voice.HINT
    topic: str


@record
class Answered(Entry):
    """The player picked an option, and perhaps typed something for it."""

    tag = "answer"
    voice = Voice.CHOICE
    key: str
    label: str
    typed: str = ""

    @property
    def words(self) -> str:
        return f"{self.label.rstrip('…')}: {self.typed}" if self.typed else self.label


@record
class Staked(Event):
    """An option that showed odds came off, or did not."""

    tag = "staked"
    label: str
    chance: float
    success: bool


@record
class Ended(Line):
    """The adventure reached the ending that this names."""

    tag = "ended"
    voice = Voice.HEADING
    id: str
    result: Result


# What the heroes have


@record
class ClockMoved(Entry):
    """The threat drew nearer or was set back."""

    tag = "clock"
    name: str
    by: int
    value: int
    size: int

    @property
    def words(self) -> str:
        return f"{self.name} {self.by:+} ({self.value} of {self.size})"


@record
class ClockSet(Entry):
    """A new threat took the place of the old one."""

    tag = "clock_set"
    name: str
    size: int

    @property
    def words(self) -> str:
        return f"A new clock: {self.name} (0 of {self.size})"


@record
class Gained(Entry):
    """The heroes came to have something."""

    tag = "gained"
    thing: Holding

    @property
    def words(self) -> str:
        kind = "loose end" if self.thing.kind is ThingKind.THREAD else self.thing.kind
        return f"{capital(kind)}: {self.thing.name}"


@record
class Brought(Line):
    """The heroes came with these things from earlier days."""

    tag = "brought"
    things: tuple[Holding, ...]


@record
class Lost(Line):
    """The heroes no longer have something."""

    tag = "lost"
    id: str


@record
class MoneyChanged(Line):
    """Money came or went, leaving this much."""

    tag = "money"
    money: int


@record
class FlagSet(Event):
    """The heroes came to have a hidden thing, or lost it."""

    tag = "flag"
    id: str
    on: bool = True


@record
class FlairShown(Event):
    """A description earned something, by a feature of the scene, typed words or both."""

    tag = "flair"
    feature: str = ""
    said: str = ""


@record
class StuntSet(Event):
    """A bonus for description was earned or used up."""

    tag = "stunt"
    stunt: int


# People


@record
class PersonMade(Event):
    """Someone was given a name or a sheet, with no fanfare."""

    tag = "person"
    person: Person


@record
class RoleCast(Event):
    """Someone met before was given a part in a scene."""

    tag = "cast"
    role: str
    who: str


@record
class Met(Entry):
    """Someone came into the scene."""

    tag = "met"
    person: Person
    again: bool = False

    @property
    def words(self) -> str:
        person = self.person
        if self.again:
            return f"{capital(person.short)} is here ({person.standing or person.attitude})"
        want = person.want and f"; wants {person.want}"
        return f"{capital(person.introduction)} ({person.standing or person.attitude}{want})"


@record
class Withdrew(Event):
    """Someone is no longer in the scene."""

    tag = "withdrew"
    who: str


@record
class Joined(Line):
    """Someone joined the party."""

    tag = "joined"
    who: str


@record
class Parted(Line):
    """Someone left the party."""

    tag = "parted"
    who: str


@record
class RegardChanged(Line):
    """Someone's view of the heroes changed."""

    tag = "regard"
    who: str
    attitude: Attitude
    standing: Standing | None = None


@record
class Remembered(Event):
    """Something passed between the heroes and someone."""

    tag = "memory"
    who: str
    memory: str


@record
class HealthChanged(Event):
    """Someone was hurt or healed, fell, woke or left."""

    tag = "health"
    who: str
    health: int
    state: State = State.UP


@record
class CounterSet(Event):
    """One of someone's running numbers changed."""

    tag = "counter"
    who: str
    counter: Counter
    value: int


@record
class SheetChanged(Event):
    """Someone's sheet changed."""

    tag = "sheet"
    who: str
    sheet: Sheet
    max_health: int


_OTHERS = (aside_events, fight_events, saga_events, free_play_events)
EVENTS: dict[str, type[Event]] = {
    event.tag: event
    for names in (globals(), *map(vars, _OTHERS))
    for event in names.values()
    if isinstance(event, type) and issubclass(event, Event) and hasattr(event, "tag")
}
"""Every kind of event, by its tag."""
