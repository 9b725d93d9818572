"""What a pure rule gets its faces and decisions from.

Such a rule can be played, scripted or enumerated for its odds. It knows nothing of the world, so
`lonehand odds` and `lonehand roll` load little more than the rule itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar, TypeVarTuple

from attrs import field

from engine.base.event_bases import Event
from engine.base.records import record
from engine.dice.rolls import Throw

S = TypeVar("S")
T = TypeVar("T")
Args = TypeVarTuple("Args")


@record
class Roller:
    """Whose dice they are. All rollers are equal, so that odds are cached by what is rolled."""

    name: str = field(default="", eq=False)
    player: bool = field(default=False, eq=False)
    """Whether the player throws these dice and makes the decisions about them."""


NOBODY = Roller()


def faces_of(sides: int) -> range:
    """The faces of a die. Percentile dice read 00 to 99."""
    return range(100) if sides == 100 else range(1, sides + 1)


class Bid(ABC):
    """One of a run of throws, each made at the highest total so far. It must be hashable."""

    MOST: ClassVar[int]
    """No total in the run is higher."""

    @abstractmethod
    def throw(self, dice: "Dice", lead: int) -> int:
        """The total. The lead may change the wording, or save a hopeless throw, but no more."""

    @abstractmethod
    def after(self, margin: int) -> "Bid | int":
        """The next throw or the result, if this one is under (-1), at (0) or over (1) the lead.

        Either is that of the side which is then behind, and a result for one is minus the other's.
        """


class Dice(ABC):
    """The source of everything that a pure rule does not decide for itself."""

    _lying: tuple[Throw, ...] = ()

    @abstractmethod
    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        """Throw some dice. The rule's result must not depend on their order.

        `why` finishes the request "Roll 3d6 ..." for physical dice. `splits` promises that the
        result depends only on which of these thresholds each die reaches, which makes odds cheap.
        """

    def decide(self, by: Roller, default: str, prompt: Callable[[], Any]) -> str:
        """The key that the player picks. For anyone else, and for odds, it is the default.

        Only a table with a player at it ever makes the prompt, or knows what one is.
        """
        return default

    @abstractmethod
    def show(self, event: Callable[[], Event]) -> None:
        """Put something before the player. It is never even built when computing odds."""

    def part(self, rule: "Callable[[Dice, *Args], T]", *args: *Args) -> T:
        """Run a pure rule with hashable arguments. For odds it is computed alone and cached.

        Results that are equal are merged, so a result's fields that are only for display, such as
        the faces, should be declared `eq=False`.
        """
        return rule(self, *args)

    def then(self, read: Callable[[S], T], rule: "Callable[[Dice, *Args], S]", *args: *Args) -> T:
        """End a rule on another, whose result is `read` and must be returned at once.

        It is `part` for a long chain of rolls, since odds need not come back for each result.
        """
        return read(rule(self, *args))

    def outbid(self, bid: Bid) -> int:
        """The result of a run of bids for whoever starts it. Odds take every lead at one stroke."""
        lead, side = 0, 1
        while True:
            total = bid.throw(self, lead)
            after = bid.after((total > lead) - (total < lead))
            if total > lead:
                lead, side = total, -side
            if isinstance(after, int):
                return side * after
            bid = after

    def lay(self, throw: Callable[[], Throw]) -> None:
        """Leave a throw lying, to be shown with those that follow. Odds never build it."""
        last = throw()
        self._lying += (last,)

    def gather(self, count: int = 0) -> tuple[Throw, ...]:
        """Take up the throws that are lying, or only the last so many."""
        self._lying, throws = self._lying[:-count], self._lying[-count:]
        return throws

    def pick(self, options: Sequence[T]) -> T:
        """One of some options, by a die of as many sides."""
        return options[self.roll(NOBODY, 1, len(options))[0] - 1 if len(options) > 1 else 0]

    def deal(self, options: Iterable[T], count: int) -> list[T]:
        """So many of some options, picked one after another and none twice."""
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(count)]
