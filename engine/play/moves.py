"""An option on a menu, joined to what it does."""

from collections.abc import Callable, Sequence
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

from attrs import evolve

from engine.base.records import record
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.events import Staked

T = TypeVar("T")
Args = TypeVarTuple("Args")


@record
class Move:
    """Something that can be done now."""

    option: Option
    act: Callable[[Table], bool | None] = lambda table: None
    """Does it. If the option shows odds, says whether they came off."""
    worth: float = 0.0
    """How good it looks. The best move is the player's default and a foe's choice."""
    free: bool = False
    """Whether a fighter's turn goes on after it."""


def kept(build: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """Reuse a menu when its command is run again with the answer, rather than build it twice.

    The arguments are immutable, so the very same objects must give the same menu.
    """
    latest: list[tuple[tuple[object, ...], T]] = []

    @wraps(build)
    def reusing(*args: *Args) -> T:
        if not latest or not all(map(is_, args, latest[0][0])):
            latest[:] = [(args, build(*args))]
        return latest[0][1]

    return reusing


def best(moves: Sequence[Move]) -> Move:
    """The first of the moves that are worth most and need no words."""
    return max((move for move in moves if not move.option.asks), key=lambda move: move.worth)


def folded(moves: Sequence[Move], shown: int, title: Callable[[Move], str]) -> list[Move]:
    """The moves that are worth most, and then the rest in submenus."""
    moves = sorted(moves, key=lambda move: -move.worth)
    rest = (evolve(m, option=evolve(m.option, under=(title(m),))) for m in moves[shown:])
    return [*moves[:shown], *rest]


def offer(
    table: Table,
    kind: PromptKind,
    title: str,
    moves: Sequence[Move],
    default: Move | None = None,
    goal: str = "",
) -> Move:
    """Let the player pick a move, and make it. The `default` is the best, unless it is given.

    If the moves are all ways to one `goal`, a roll is remembered by that.
    """
    options = tuple(move.option for move in moves)
    key = table.choose(Prompt(kind, title, options, (default or best(moves)).option.key))
    move = next(move for move in moves if move.option.key == key)
    success = move.act(table)
    if move.option.odds and success is not None:
        table.record(Staked(goal or move.option.label, move.option.chance, success))
    return move
