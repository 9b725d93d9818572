"""Skill checks, saves, contests, wounds and stunts."""

from collections.abc import Sequence

from engine.base.text import counted
from engine.base.vocabulary import SOCIAL, Approach, Harm, Hazard, Healing, Tier
from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.prompts import Stake, StakeKind
from engine.play.table import Table
from engine.state.events import StuntSet
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import dice, forecasts, pools, slow, wounds
from engine.systems.grid import traits as t
from engine.systems.grid.abilities import IRON_GUT
from engine.systems.grid.dice import SPARE, Pool
from engine.systems.seam.checks import POISON, Check, Checks, Outcome

FIRST_MOVE = 4
"""The dice for picking the moment, against someone who has a whole column to react with."""
_TASKS = {Tier.EASY: (1, 0), Tier.FAIR: (1, -1), Tier.HARD: (2, 0), Tier.DESPERATE: (2, -1)}
_SAVES = {Tier.EASY: (1, 0), Tier.FAIR: (2, 0), Tier.HARD: (3, 0), Tier.DESPERATE: (3, -1)}
SKILLED = 3
MOST_HELP = 1
"""Help is held to this many dice, since a stunt can nearly always be added to it."""
UNBLOODIED = -2
"""The dice that words lose in a fight, until a foe has been hurt."""
DAMAGE = {Harm.MINOR: 3, Harm.SERIOUS: 6}

_RESISTED_WITH: dict[Approach | Hazard, str] = {
    Approach.STEALTH: "Mind",
    Approach.CRAFT: "Mind",
    Approach.DECEIT: "Mind",
    Approach.MENACE: "Soul",
    Approach.UNCANNY: "Soul",
}
"""The save of an opponent who has only to notice something, or to stay unmoved."""
_OPPOSED_BY = {
    Approach.NOTICE: Approach.AGILITY,
    Approach.LORE: Approach.REASON,
    Approach.FAVOUR: Approach.REASON,
    Approach.PLEA: Approach.REASON,
    Hazard.POISON: Approach.CRAFT,
    Hazard.SURPRISE: Approach.STEALTH,
    Hazard.FEAR: Approach.MENACE,
    Hazard.FATIGUE: Approach.FORCE,
    Hazard.PROVOCATION: Approach.DECEIT,
    Hazard.TRAP: Approach.CRAFT,
}
"""The approach of an opponent who is doing something, if it is not the same one."""


def own_pool(world: World, actor: Person, check: Check) -> Pool:
    """The dice that someone rolls for a check."""
    if isinstance(check.what, Hazard):
        terms = pools.save_terms(actor, t.SAVE_FOR[check.what])
    else:
        terms = pools.approach_terms(actor.sheet, check.what, check.using)
    if check.against:
        need, setting = 1, ("first move", FIRST_MOVE if check.what in _RESISTED_WITH else 0)
    else:
        need, given = demand(check)
        setting = "difficulty", given
    shift = ("help" if check.steps > 0 else "hindrance", min(check.steps, MOST_HELP))
    least = min(need, sum(dice for _, dice in terms if dice > 0))
    heat = ("nobody hurt yet", UNBLOODIED if check.what in SOCIAL and _unbloodied(world) else 0)
    return pools.pool(world, actor, *terms, setting, shift, heat, stunt=True, least=least)


def _unbloodied(world: World) -> bool:
    return bool(world.fight) and all(foe.health >= foe.max_health for foe in world.all_foes)


def opposing_pool(world: World, opponent: Person, what: Approach | Hazard) -> Pool:
    """The dice that someone opposes a check with."""
    if save := _RESISTED_WITH.get(what):
        return pools.pool(world, opponent, *pools.save_terms(opponent, save))
    approach = _OPPOSED_BY.get(what) or Approach(what)
    return pools.pool(world, opponent, *pools.approach_terms(opponent.sheet, approach))


def demand(check: Check) -> tuple[int, int]:
    """The successes that an unopposed check needs, and the dice that its tier gives."""
    return (_SAVES if isinstance(check.what, Hazard) else _TASKS)[check.tier]


class GridChecks(Checks):
    """A stat and a skill, or a row or column of stats, rolled for 5s and 6s."""

    def odds(self, world: World, actor: Person, check: Check) -> Odds:
        pool = own_pool(world, actor, check)
        if check.against:
            theirs = opposing_pool(world, check.against, check.what)
            basis = f"{pool.basis}, against {counted(theirs.size, 'die', 'dice')}"
            return forecasts.contest(pool, theirs).odds(basis)
        need, _ = demand(check)
        return forecasts.check(pool, need).odds(f"{pool.basis}, needs {need}")

    def attempt(self, table: Table, actor: Person, check: Check) -> Outcome:
        pool = own_pool(table.world, actor, check)
        table.take_stunt(actor)
        if isinstance(check.what, Hazard):
            table.hint("grid:save", "A save rolls a whole row or column of your nine stats.")
        table.hint("grid:check", "Roll a die for each point of stat and skill. 5s and 6s succeed.")
        if check.against:
            table.hint("grid:contest", "Against a person, you need more successes than they get.")
            theirs = opposing_pool(table.world, check.against, check.what)
            tally = dice.contest(table, pool, theirs)
        else:
            tally = dice.check(table, pool, demand(check)[0])
        return Outcome(tally.over >= 0, spare=tally.over >= SPARE, near=tally.near)

    def skilled(self, person: Person, approach: Approach) -> bool:
        skill = t.skill_for(person.sheet, approach)
        return skill is not None and skill.level >= SKILLED

    def harm(self, table: Table, person: Person, harm: Harm) -> None:
        table.rule(f"{DAMAGE[harm]} damage: {wounds.left(table.now(person), DAMAGE[harm])}")
        wounds.wound(table, person, DAMAGE[harm])

    def poison(self, table: Table, person: Person) -> None:
        if pools.has(person, IRON_GUT):
            table.rule(f"{IRON_GUT.name}: the poison does nothing to {person.short}")
        else:
            table.set_counter(person, POISON, 1)
            table.rule(f"{person.label} is poisoned: -1 die until cured")

    def heal(self, table: Table, person: Person, healing: Healing) -> None:
        amount = person.max_health if healing is Healing.FULL else person.max_health // 2
        wounds.restore(table, person, amount, "Healing")
        slow.cure(table, person)
        slow.refresh(table, person)

    def wake(self, table: Table, person: Person) -> None:
        table.set_health(person, 1)
        table.rule(f"{person.label} comes round with 1 hp")

    def scene_moves(self, world: World, trade: bool) -> Sequence[Move]:
        return slow.moves(world, self)

    def flair(self, world: World, strength: int) -> Stake | None:
        if world.stunt:
            return None
        return Stake(f"+{counted(strength, 'die', 'dice')}", StakeKind.LUCK, strength)

    def reward_flair(self, table: Table, strength: int) -> None:
        table.record(StuntSet(strength))
        table.rule(f"Stunt: +{counted(strength, 'die', 'dice')} on your next roll")
