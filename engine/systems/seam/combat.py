"""How a rule system fights.

The game master sets a fight up, passes the turn round the order, and ends it when a side has
nobody left. It adds talking, yielding and description to the player's moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.play.moves import Move, best
from engine.play.table import Table
from engine.state.fight import Layout, Upshot
from engine.state.people import Person
from engine.state.world import World

WAYS_OUT = ("Find a way out…",)
"""The submenu for fleeing, talking and yielding."""


class Combat(ABC):
    """Initiative, turns and their aftermath."""

    layout: Layout

    def reinforcements(self, world: World, foes: int) -> int:
        """How many nameless foes to add to a fight that was written for one hero."""
        return 0

    @abstractmethod
    def begin(self, table: Table) -> None:
        """Place the fighters and record an `OrderSet`."""

    def begin_turn(self, table: Table, actor: Person) -> bool:
        """Do whatever comes at the start of a turn, and say whether the fighter gets to act."""
        return True

    @abstractmethod
    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        """What a fighter can do. For the party, one of them is always a way out."""

    def foe_turn(self, table: Table, actor: Person) -> Move:
        """Make a foe's move, and say which it was."""
        move = best(self.moves(table.world, actor))
        move.act(table, "")
        return move

    def goes_again(self, table: Table, actor: Person) -> bool:
        """After a move that is not free, whether the same fighter acts once more."""
        return False

    def end_turn(self, table: Table) -> None:  # noqa: B027 (optional)
        """Do whatever comes after a fighter's last move, before the turn passes on."""

    def end_round(self, table: Table) -> None:  # noqa: B027 (optional)
        """Do whatever comes between rounds."""

    def finish(self, table: Table, upshot: Upshot) -> None:  # noqa: B027 (optional)
        """Do whatever comes as a fight ends, before the fallen are woken."""
