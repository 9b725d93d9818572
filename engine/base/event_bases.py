"""What an event can be: a bare fact, an entry that the player reads, or an aside."""

from enum import StrEnum, auto
from typing import ClassVar

from engine.base.records import record


class Voice(StrEnum):
    """Who is speaking in a line of the story."""

    HEADING = auto()
    STORY = auto()
    CHOICE = auto()
    RULES = auto()
    HINT = auto()
    PLAYER = auto()


class Event:
    """Something that happened. Its tag is its name in the log and never changes."""

    tag: ClassVar[str]


class Entry(Event):
    """An event that the player reads."""

    voice: ClassVar[Voice] = Voice.RULES

    @property
    def words(self) -> str:
        """What it says, as plain text."""
        raise NotImplementedError


class Aside(Event):
    """An event that the player can cause at any prompt, and that undo leaves standing."""


@record
class Line(Entry):
    """An entry whose words are written down with it."""

    text: str

    @property
    def words(self) -> str:
        return self.text
