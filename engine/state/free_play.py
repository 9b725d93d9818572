"""What free play keeps besides its people, places and things."""

from collections.abc import Mapping

from attrs import field

from engine.base.records import record

TENSIONS = ("calm", "quiet", "uneasy", "tense", "fraught", "wild")
"""The levels of tension, from 1."""


@record
class Track:
    """So many steps out of so many."""

    value: int = 0
    size: int = 6

    def moved(self, by: int) -> "Track":
        """The track some steps on or back, within its ends."""
        return Track(min(max(self.value + by, 0), self.size), self.size)

    @property
    def full(self) -> bool:
        """Whether every step is taken."""
        return self.value >= self.size

    @property
    def words(self) -> str:
        """How far along it is."""
        return f"{self.value} of {self.size}"


@record
class Books:
    """The book-keeping of a game that has no script."""

    tension: int = 3
    tracks: Mapping[str, Track] = field(factory=dict)
    """The progress of threads and the state of clocks, by id."""
    clocks: Mapping[str, str] = field(factory=dict)
    """The names of the clocks, by id, apart from the one in the premise."""
    pins: Mapping[str, bool] = field(factory=dict)
    """What the player has pinned or unpinned, by id."""
    closed: tuple[str, ...] = ()
    """How each finished thread came out."""

    @property
    def mood(self) -> str:
        """The tension in a word."""
        return TENSIONS[min(max(self.tension, 1), len(TENSIONS)) - 1]

    def track(self, id: str) -> Track:
        """A thread's progress, or a clock's."""
        return self.tracks.get(id) or Track()

    def live(self, id: str) -> bool:
        """Whether a thread or a clock is pinned, as each is until it is put aside."""
        return self.pins.get(id, True)

    @property
    def pinned(self) -> list[str]:
        """The ids of all that the player has chosen to pin."""
        return [id for id, on in self.pins.items() if on]
