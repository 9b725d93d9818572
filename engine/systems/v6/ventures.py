"""Going for a fight's aim, which is hard while the foes are fresh."""

from attrs import evolve

from engine.state.fight import AimKind
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.feats import Feat, Venture
from engine.systems.seam.tactics import EXPOSED
from engine.systems.v6 import fortune
from engine.systems.v6.checks import trial
from engine.systems.v6.dice import DIFFICULTIES
from engine.systems.v6.trials import Task


def for_the_aim(world: World, actor: Person, feat: Feat, check: Check) -> Venture:
    """Each fresh foe adds a success to a dash, and a step against holding them back."""
    if feat.kind is AimKind.HOLD:
        fresh = sum(_fresh(world, foe) for foe in feat.foes)
        roll = trial(world, actor, evolve(check, shifts=(*check.shifts, Shift("fresh", -fresh))))
    else:
        fresh = sum(_fresh(world, foe) for foe in world.enemies(actor))
        roll = trial(world, actor, evolve(check, against=None))
        assert isinstance(roll, Task)
        roll = evolve(roll, need=min(roll.need + fresh, len(DIFFICULTIES)))
    odds = roll.odds(f"with {fresh} unhurt") if fresh else fortune.flagged(roll.odds(), actor)
    return Venture(odds, lambda table: roll.play(table, actor))


def _fresh(world: World, foe: Person) -> bool:
    fighter = world.fighter(foe)
    off_balance = fighter.mark(EXPOSED) or fighter.held_up
    return foe.health >= foe.max_health and not off_balance
