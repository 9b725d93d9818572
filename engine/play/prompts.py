"""What the player is asked, as plain view data."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from engine.base.errors import unknown
from engine.base.records import record
from engine.dice.odds import Odds

if TYPE_CHECKING:
    # `lonehand roll` imports this, and must not wait for the world.
    from engine.state.world import Premise

BACK = "back"
"""The key of an option that leaves a prompt without doing anything."""


class StakeKind(StrEnum):
    """The sorts of thing that can be won or lost."""

    CLOCK = auto()
    HEALTH = auto()
    MONEY = auto()
    THING = auto()
    TROUBLE = auto()
    REGARD = auto()
    ALLY = auto()
    EDGE = auto()
    FIGHT = auto()
    LUCK = auto()
    ENDING = auto()


@record
class Stake:
    """Something that an option can win or cost."""

    text: str
    kind: StakeKind
    amount: int
    """How much of it: above 0 if it is good for the heroes, and below if it is bad."""


def money_stake(premise: "Premise", amount: int) -> Stake:
    """The stake of gaining so many coins, or of spending them if it is below 0."""
    return Stake(
        f"{'+' if amount > 0 else '-'}{premise.price(abs(amount))}", StakeKind.MONEY, amount
    )


class Deed(StrEnum):
    """The sorts of move in a fight."""

    ATTACK = auto()
    CLOSE = auto()
    HOLD = auto()
    FALL_BACK = auto()
    FLEE = auto()
    AIM = auto()
    SCENERY = auto()


@record
class Tactic:
    """What a move in a fight comes to, for whoever cannot read its label."""

    deed: Deed
    target: str = ""
    """The id of the enemy that it is made against."""
    promise: float | None = None
    """How good an attack is by the figures shown, if its chance alone does not say."""


@record
class Option:
    """One thing that the player can do."""

    key: str
    """Names the option in the log and keys its dice."""
    label: str
    odds: Odds | None = None
    win: tuple[Stake, ...] = ()
    fail: tuple[Stake, ...] = ()
    anyway: tuple[Stake, ...] = ()
    """What it brings or costs whatever is rolled."""
    note: str = ""
    """Anything else worth knowing, such as what shifts its odds."""
    under: tuple[str, ...] = ()
    """The titles of the submenus that it is folded into, outermost first."""
    brief: str = ""
    """Its label inside its submenu, if that can be shorter."""
    asks: str = ""
    """A question that must be answered in words."""
    because: str = ""
    """What the heroes have done or found that opened it."""
    tactic: Tactic | None = None

    @property
    def risky(self) -> bool:
        """Whether it is rolled, and could fail."""
        return self.odds is not None and self.odds.chance < 1

    @property
    def chance(self) -> float:
        """The chance that it comes off, which is 1 if nothing is rolled."""
        return float(self.odds.chance) if self.odds else 1.0

    @property
    def target(self) -> str:
        """The id of whoever it is made against, if anyone."""
        return self.tactic.target if self.tactic else ""

    def does(self, *deeds: Deed) -> bool:
        """Whether it is one of those sorts of move in a fight."""
        return self.tactic is not None and self.tactic.deed in deeds


class PromptKind(StrEnum):
    """The occasions on which the player is asked."""

    SCENE = auto()
    ROAD = auto()
    """A fork, at which each option is a place and its note says what lies there."""
    TURN = auto()
    ROLL = auto()
    """A decision in the middle of a roll."""
    DICE = auto()
    """A request for the faces of physical dice."""


@record
class Prompt:
    """A question and every answer to it."""

    kind: PromptKind
    title: str
    options: tuple[Option, ...]
    default: str
    """The key of an option that asks for no words."""

    def option(self, key: str) -> Option:
        """The option with that key."""
        for option in self.options:
            if option.key == key:
                return option
        raise unknown("option", key, (option.key for option in self.options))


@record
class Answer:
    """The key of an option, and any words that it asked for."""

    key: str
    typed: str = ""
