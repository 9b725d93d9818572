"""The facts of a saga. Each of its tales is a world of its own, inside the saga's."""

from engine.base.event_bases import Entry, Event, Line, Voice
from engine.base.records import record
from engine.state.people import ORDINALS
from engine.state.saga import Saga
from engine.state.world import Document, Premise


@record
class SagaSet(Event):
    """The saga came to this, with so many stops of its route behind it."""

    tag = "saga"
    saga: Saga
    stop: int


@record
class TaleOpened(Entry):
    """The heroes set out on a tale, whose whole adventure this holds."""

    tag = "tale_opened"
    voice = Voice.HEADING
    number: int
    adventure: Document
    premise: Premise
    money: int

    @property
    def words(self) -> str:
        return f"The {ORDINALS[min(self.number, len(ORDINALS)) - 1]} tale: {self.premise.title}"


@record
class TaleClosed(Entry):
    """The heroes came home. Nothing after this depends on any earlier event of that tale."""

    tag = "tale_closed"
    voice = Voice.HEADING

    @property
    def words(self) -> str:
        return "Between tales"


@record
class ReckoningNeared(Line):
    """The last tale is over, and all that is left is stiffened to this rank."""

    tag = "reckoning"
    rank: int
