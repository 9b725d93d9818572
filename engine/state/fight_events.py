"""The facts that a log holds about fights."""

from engine.base.event_bases import Entry, Event, Line
from engine.base.records import record
from engine.state.fight import Aim, Field, Fight, Fighter, Intent, Upshot


@record
class FightBegan(Line):
    """A fight broke out."""

    tag = "fight"
    fight: Fight


@record
class OrderSet(Event):
    """The order of turns was settled."""

    tag = "order"
    order: tuple[str, ...]


@record
class RoundBegan(Entry):
    """A new round of the fight began."""

    tag = "round"
    round: int

    @property
    def words(self) -> str:
        return f"Round {self.round}"


@record
class TurnPassed(Event):
    """The turn passed to this place in the order."""

    tag = "turn"
    turn: int


@record
class FighterChanged(Event):
    """A fighter moved, left or was marked."""

    tag = "fighter"
    who: str
    fighter: Fighter


@record
class FieldChanged(Event):
    """The conditions of the fight changed."""

    tag = "field"
    field: Field


@record
class IntentShown(Event):
    """A foe showed what they will do next, or had done it."""

    tag = "intent"
    who: str
    intent: Intent | None = None


@record
class AimChanged(Event):
    """The fight's aim was set, or came nearer to being settled."""

    tag = "aim"
    aim: Aim


@record
class SceneryUsed(Event):
    """A part of the place was used up."""

    tag = "scenery_used"
    name: str


@record
class FightTurned(Event):
    """The fight had its change part-way."""

    tag = "fight_turned"


@record
class TalkTried(Event):
    """The fight's one try at talking was made."""

    tag = "talk_tried"


@record
class FightSettled(Event):
    """The fight was decided, whoever was still standing."""

    tag = "fight_settled"
    upshot: Upshot


@record
class FightEnded(Line):
    """The fight was over, and its nameless foes passed out of the story."""

    tag = "fight_ended"
    upshot: Upshot
