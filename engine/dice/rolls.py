"""Dice as the player is shown them."""

from collections.abc import Iterator
from enum import StrEnum

from engine.base.event_bases import Entry
from engine.base.records import record


class Mark(StrEnum):
    """What became of one die."""

    PLAIN = "."
    COUNTS = "+"
    """It scored a success or a point of damage."""
    DROPPED = "x"
    BUMPED = "^"
    """It was raised to the die's highest face."""
    CANCELS = "!"
    """It took something away."""
    CANCELLED = "/"
    """It would have counted, but something took it away."""


@record
class Throw:
    """Who threw what, why, and what it came to."""

    who: str
    basis: str
    """Where the dice and the target come from: "Nimbleness 4 + Athletics 4, needs 2"."""
    faces: tuple[int, ...]
    result: str = ""
    """What they add up to: "2 successes"."""
    marks: str = ""
    """A `Mark` for each die, or nothing if all are plain."""
    sides: int = 6

    @property
    def dice(self) -> Iterator[tuple[str, Mark]]:
        """Each die's face as it is read, with its mark."""
        for face, mark in zip(self.faces, self.marks.ljust(len(self.faces), "."), strict=False):
            yield (f"{face:02}" if self.sides == 100 else str(face)), Mark(mark)

    @property
    def words(self) -> str:
        """The throw as a line that reads well aloud."""
        notes = {
            Mark.DROPPED: " dropped",
            Mark.BUMPED: f" bumped to {self.sides}",
            Mark.CANCELS: " cancels",
            Mark.CANCELLED: " cancelled",
        }
        dice = ", ".join(face + notes.get(mark, "") for face, mark in self.dice)
        who = f"{self.who}, " if self.who else ""
        return f"{who}{self.basis}: " + " = ".join(filter(None, (dice, self.result)))


@record
class Rolled(Entry):
    """Dice were thrown. With no verdict, the roll is not over."""

    tag = "roll"
    throws: tuple[Throw, ...]
    verdict: str = ""
    good: bool | None = None
    """Whether the verdict is good news for the heroes."""

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (*(throw.words for throw in self.throws), self.verdict)))
