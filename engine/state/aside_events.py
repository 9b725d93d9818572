"""The facts that the player can add at any prompt, and that undo leaves standing."""

from engine.base.event_bases import Aside, Entry, Line, Voice
from engine.base.records import record


@record
class Noted(Line, Aside):
    """The player wrote a note, perhaps about someone."""

    tag = "note"
    voice = Voice.PLAYER
    about: str = ""


@record
class NoteRevised(Aside):
    """The player corrected a note or, with no text, deleted it."""

    tag = "note_revised"
    number: int
    """Which of the game's notes it is, from 1."""
    was: str
    text: str = ""
    about: str = ""


@record
class OracleAsked(Entry, Aside):
    """The player put a question to the oracle or rolled on one of its tables."""

    tag = "oracle"
    voice = Voice.PLAYER
    question: str
    roll: str
    answer: str
    table: str = ""
    """The id of the setting's table, if a row of it was dealt."""

    @property
    def words(self) -> str:
        return f"{self.question} ({self.roll}) {self.answer}"


@record
class DiceThrown(Entry, Aside):
    """The player threw dice of their own."""

    tag = "dice"
    voice = Voice.PLAYER
    notation: str
    faces: str
    total: int

    @property
    def words(self) -> str:
        return f"{self.notation}: {self.faces} = {self.total}"


@record
class Renamed(Line, Aside):
    """The player gave someone a new name."""

    tag = "renamed"
    voice = Voice.PLAYER
    who: str
    name: str
    given: str = ""


@record
class DiceHanded(Aside):
    """The player took over rolling their own dice, or handed them back."""

    tag = "physical_dice"
    physical: bool
