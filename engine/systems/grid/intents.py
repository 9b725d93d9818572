"""What foes show that they will do, when it is more than a plain attack."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve

from engine.base.records import record
from engine.base.vocabulary import Opening
from engine.play.moves import Move
from engine.play.prompts import Deed, Tactic
from engine.state.fight import Intent, Plan
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import attacks, feats, movement, pools
from engine.systems.grid.attacks import Turn


@record
class _Sign:
    """Some moves that a foe announces before making one."""

    words: str
    moves: Callable[[Turn], Iterable[Move]]
    aimed: bool = False


def _retreats(turn: Turn) -> Iterable[Move]:
    return (move for move in movement.steps(turn) if move.option.tactic == Tactic(Deed.FALL_BACK))


_BACKING_OFF = _Sign("backing off to shoot", _retreats)
_SIGNS = {
    a.THROW.name: _Sign("about to throw", partial(feats.tricks, a.THROW), aimed=True),
    a.TAUNT.name: _Sign("taunting", partial(feats.tricks, a.TAUNT), aimed=True),
    a.DREAD.name: _Sign("casting Dread on", partial(feats.tricks, a.DREAD), aimed=True),
    a.WARD.name: _Sign("casting Ward", feats.wards),
    a.MEND.name: _Sign("casting Mend", feats.mends),
    a.SECOND_WIND.name: _Sign("catching breath", feats.second_winds),
}


def in_reach(world: World, foe: Person) -> Sequence[Person]:
    """Fighters pick on those beside them, and shooters on those elsewhere."""
    here, enemies = world.place_of(foe), world.enemies(foe)
    beside = not pools.shoots(foe)
    return [p for p in enemies if (world.place_of(p) == here) == beside] or enemies


def shown(world: World, foe: Person, proposed: Intent) -> Intent:
    """An ability or a retreat, if that is worth more to a foe than the attack proposed."""
    fight = world.battle
    too_far = fight.field.opening is Opening.LONG and fight.round == 1
    if proposed.plan is Plan.PRESS and too_far and foe.id not in fight.order[: fight.turn]:
        verb = "aiming at" if pools.shoots(foe) else "closing on"
        return Intent(Plan.ATTACK, verb, in_reach(world, foe)[0].id)
    if proposed.plan is not Plan.ATTACK or not (signs := _signs(foe)):
        return proposed
    turn = _against(world, foe, proposed.target)
    most = max((move.worth for move in attacks.plain_attacks(turn)), default=0)
    for name, sign in signs.items():
        if (worth := max((move.worth for move in sign.moves(turn)), default=0)) > most:
            target = turn.enemies[0].id if sign.aimed else ""
            most, proposed = worth, Intent(Plan.OTHER, sign.words, target, name)
    return proposed


def announced(world: World, foe: Person) -> list[Move]:
    """The moves that keep a foe's word, if it was for one of these and still can be kept."""
    intent = world.fighter(foe).intent
    if not intent or not (sign := _signs(foe).get(intent.move)):
        return []
    return list(sign.moves(_against(world, foe, intent.target)))


def _signs(foe: Person) -> dict[str, _Sign]:
    names = (ability.name for ability in a.usable(foe.sheet))
    signs = {name: _SIGNS[name] for name in names if name in _SIGNS}
    return signs | {"retreat": _BACKING_OFF} if pools.shoots(foe) else signs


def _against(world: World, foe: Person, target: str) -> Turn:
    """A foe's turn with eyes for one enemy alone, if one is named."""
    turn = attacks.turn_of(world, foe)
    meant = [enemy for enemy in turn.enemies if enemy.id == target]
    if not meant:
        return turn
    return evolve(turn, enemies=meant, near=[enemy for enemy in turn.near if enemy.id == target])
