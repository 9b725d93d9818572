"""What the heroes can try in a fight besides its rule system's own moves."""

from collections.abc import Callable
from enum import Enum, auto

from engine.base.records import record
from engine.dice.odds import Odds
from engine.play.prompts import Stake
from engine.play.table import Table
from engine.state.fight import AimKind, SceneryKind
from engine.state.people import Person
from engine.systems.seam.checks import Check, Outcome


class Trick(Enum):
    """The feats that serve neither the aim nor the scenery."""

    IDEA = auto()
    LAST_RESORT = auto()


@record
class Feat:
    """One try at the aim, the scenery or a trick. It takes the fighter's action."""

    kind: AimKind | SceneryKind | Trick
    check: Check | None
    """What is rolled, unless it cannot fail."""
    foes: tuple[Person, ...] = ()
    """Those whom it would act on."""


@record
class Venture:
    """A feat as a rule system resolves it."""

    odds: Odds | None
    roll: Callable[[Table], Outcome]
    anyway: tuple[Stake, ...] = ()
    """What it costs whatever is rolled, such as free attacks."""
    note: str = ""
