"""The facts of free play."""

from engine.base.event_bases import Line
from engine.base.records import record
from engine.state.free_play import Track
from engine.state.world import Document, Holding


@record
class TensionSet(Line):
    """The tension came to this."""

    tag = "tension"
    tension: int


@record
class TrackSet(Line):
    """A thread's progress or a clock came to this."""

    tag = "track"
    id: str
    track: Track


@record
class ClockNamed(Line):
    """A further clock was started or renamed or, with no name, taken away."""

    tag = "clock_named"
    id: str
    name: str = ""


@record
class PlaceNamed(Line):
    """A place was put on the map or renamed or, with no name, taken off it."""

    tag = "place_named"
    id: str
    name: str = ""


@record
class ThingChanged(Line):
    """The player made or corrected a thread or a thing."""

    tag = "thing_changed"
    thing: Holding


@record
class ThreadClosed(Line):
    """A thread was settled or given up."""

    tag = "thread_closed"
    id: str


@record
class Pinned(Line):
    """Something was pinned on the screen, or taken off it."""

    tag = "pinned"
    id: str
    on: bool


@record
class CardDealt(Line):
    """A scene was dealt from the deck, as a small adventure that this holds whole."""

    tag = "card_dealt"
    adventure: Document
    scenes: tuple[str, ...]


@record
class CardPlayed(Line):
    """The dealt scene came to its end."""

    tag = "card_played"
