"""Going for a fight's aim, which turns your back on your group as any other move does."""

from attrs import evolve

from engine.base.text import counted
from engine.base.vocabulary import Tier
from engine.dice.rolls import Rolled
from engine.play.table import Table
from engine.state.fight import MELEE
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import checks, dice, forecasts, groups, hits
from engine.systems.grid.attacks import risks
from engine.systems.grid.dice import Pool
from engine.systems.seam.checks import Check, Outcome
from engine.systems.seam.feats import Venture


def dash(world: World, actor: Person, check: Check) -> Venture | None:
    """A check under free attacks, which is hard while any foe is free to cut it off."""
    if world.battle.field.has_crowd(ours=False) and world.place_of(actor) != MELEE:
        return None
    loose = not check.against and groups.loose_foes(world)
    check = evolve(check, tier=Tier.HARD if loose else Tier.EASY)
    pool, exposure = checks.own_pool(world, actor, check), groups.exposure(world, actor)
    need, rivals = 1, tuple[Pool, ...]()
    if check.against:
        rivals = (checks.opposing_pool(world, check.against, check.what),)
        basis = f"{pool.basis}, against {counted(rivals[0].size, 'die', 'dice')}"
    else:
        need, _ = checks.demand(check)
        basis = f"{pool.basis}, needs {need}"

    def roll(table: Table) -> Outcome:
        table.take_stunt(actor)
        action = dice.opposed(table, exposure, pool, rivals, False, need)
        hits.weather(table, actor, pool, action)
        if action.roll and not action.interrupted:
            own = dice.shown(pool, action.roll, "" if rivals else f", needs {need}")
            throws = (own, *map(dice.shown, rivals, action.against))
            table.record(Rolled(throws, "Success" if action.done else "Failure", action.done))
        if action.done and exposure.swings and (clear := groups.new_group(table.world, actor)):
            table.place(actor, clear)
        return Outcome(action.done)

    odds = forecasts.opposed(exposure, pool, rivals, False, need).odds(basis)
    note = f"hard while nobody is in {loose[0].short}'s group" if loose else ""
    return Venture(odds, roll, risks(exposure), note)
