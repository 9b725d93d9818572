"""How a rule system answers `lonehand odds` and `lonehand roll`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from engine.base.records import record
from engine.dice.dice import Dice
from engine.dice.odds import Odds


@record
class Flag:
    """A command-line flag. It takes a whole number within its limits, or text if it has none."""

    name: str
    """Without its dashes: "melee-against"."""
    help: str
    limits: tuple[int, int] | None = None
    required: bool = False


@record
class Question:
    """One roll, described by flags."""

    odds: Callable[[], Odds]
    roll: Callable[[Dice], Mapping[str, bool | int]]
    """Makes and shows the roll, and returns `success` with the system's other figures."""
    axis: str
    """What the bars of its chart count: "successes"."""


@record
class Given:
    """The flags that were given, by name."""

    numbers: Mapping[str, int]
    texts: Mapping[str, str]


class Calculator(ABC):
    """A system's rolls, outside any game."""

    flags: tuple[Flag, ...]
    dice_order: str
    """The order in which `--dice` lists the faces."""

    @abstractmethod
    def pose(self, given: Given) -> Question:
        """The roll that the flags describe. Flags that make no sense together are refused."""
