"""What intent, feats and scenery do to attacks, under any rule system."""

from collections.abc import Sequence

from engine.play.moves import Move
from engine.play.prompts import Deed
from engine.state.counters import status
from engine.state.fight import Plan
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Shift

EXPOSED = status("Exposed")
"""Lasts until the next attack on them, or a hero's next turn."""
IN_COVER = status("In cover")
"""Lasts until they go for the aim or use other scenery."""
FURIOUS = status("Furious")
"""Marks a leader whose fight has turned."""


def attack_shifts(world: World, attacker: Person, target: Person, ranged: bool) -> list[Shift]:
    """What makes an attack so many steps easier or harder, on top of the system's own rules."""
    marks, shifts = world.fighter(target).marks, []
    if EXPOSED in marks:
        shifts.append(Shift("an opening", 2))
    if IN_COVER in marks:
        shifts.append(Shift("cover", -3 if ranged else -1))
    if FURIOUS in marks:
        shifts.append(Shift("their recklessness", 1))
    if FURIOUS in world.fighter(attacker).marks:
        shifts.append(Shift("fury", 2))
    return shifts


def as_intended(world: World, foe: Person, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves that keep to what a foe has shown, or all of them if none does."""
    intent = world.fighter(foe).intent
    if intent and intent.plan is Plan.BREAK:
        return [m for m in moves if m.option.does(Deed.FLEE)] or moves
    if not intent or intent.plan is not Plan.ATTACK:
        return moves
    at_someone = (move for move in moves if move.option.does(Deed.ATTACK, Deed.CLOSE))
    faithful = [move for move in at_someone if move.option.target == intent.target]
    if not faithful:
        return moves
    # A free move, such as spending luck, leads up to the attack and does not replace it.
    return faithful + [move for move in moves if move.free]
