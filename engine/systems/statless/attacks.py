"""Shots and exchanges of blows: their Check Numbers, and what comes of them."""

from engine.base.vocabulary import Cover
from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table, roller
from engine.prose.blows import Blow, tell_blow, tell_death
from engine.state.counters import Counter, status
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.tactics import IN_COVER, attack_shifts
from engine.systems.statless import dice, strip
from engine.systems.statless.dice import PER_LEVEL, PER_STEP, SIMPLE, CheckNumber, Term
from engine.systems.statless.npcs import fight_left
from engine.systems.statless.strip import AIMING, COVERED, GUARDING, REACH, STILL, Step
from engine.systems.statless.traits import Situation, Weapon, arms, check_number
from engine.systems.statless.wounds import hurt

HINDRANCES = (0, -10, -25, -50)
"""What each rung of darkness, cover or bad ground costs."""
PER_ALLY = 10
MOST_ALLIES = 3
AIM = 25
GUARD = 25
OFF_GUARD = -25
"""For shooting in or into a melee, and in a melee for aiming, having just shot or surprise."""
SURPRISED = status("Surprised")
_MET = Counter("met")
"""Of a fighter's id, the last round in which blows were traded with them."""
FIRED = Counter("fired")
"""The mark that holds the last round in which a fighter's shot hinders them."""
_GRAZE = 20


def _shifts(world: World, attacker: Person, target: Person, ranged: bool) -> list[Term]:
    shifts = attack_shifts(world, attacker, target, ranged)
    return [Term(shift.name, shift.steps * PER_STEP) for shift in shifts]


def _melee_number(
    world: World, fighter: Person, step: Step, rival: Person, rival_place: int, *more: Term
) -> CheckNumber:
    """One side's number in an exchange, once both are in their places."""
    field, own = world.battle.field, world.fighter(fighter)
    weapon = arms(fighter.sheet).melee
    allies = sum(p.id != fighter.id for p in strip.within_reach(world, rival_place, own.ours))
    allies += 1 if field.has_crowd(own.ours) else 0
    others = any(p.id != rival.id for p in strip.within_reach(world, step.place, not own.ours))
    situations = (
        field.ground.rung and Situation.BAD_GROUND,
        others and Situation.OUTNUMBERED,
        step.pace.penalty and Situation.RUNNING,
    )
    return check_number(
        fighter,
        weapon.skill,
        situations,
        SIMPLE,
        Term("size", weapon.rating * PER_LEVEL),
        step.pace.term,
        Term("ground", HINDRANCES[field.ground.rung]),
        Term("allies", PER_ALLY * min(allies, 1 if field.cramped else MOST_ALLIES)),
        Term("surprise", OFF_GUARD if own.mark(SURPRISED) else 0),
        Term("just shot", OFF_GUARD if own.mark(FIRED) >= world.battle.round else 0),
        *more,
    )


def melee_numbers(
    world: World, attacker: Person, step: Step, target: Person
) -> tuple[CheckNumber, CheckNumber]:
    """The attacker's number after a step, and the target's."""
    stance, marks = strip.stance(world, target), world.fighter(target).marks
    posture = (
        Term("guard", GUARD if GUARDING in marks else 0),
        Term("aiming", OFF_GUARD if AIMING in marks else 0),
    )
    shifts = _shifts(world, attacker, target, ranged=False)
    return (
        _melee_number(world, attacker, step, target, stance.place, *shifts),
        _melee_number(world, target, stance, attacker, step.place, *posture),
    )


def shot_number(
    world: World, shooter: Person, step: Step, target: Person
) -> tuple[CheckNumber, Weapon]:
    """The number for a shot after a step, with whichever weapon makes it highest."""
    field, own, theirs = world.battle.field, world.fighter(shooter), world.fighter(target)
    distance = abs(theirs.place - step.place)
    jostled = strip.within_reach(world, step.place, theirs.ours) or any(
        p.id != shooter.id for p in strip.within_reach(world, theirs.place, own.ours)
    )
    cover = field.cover.rung if theirs.mark(COVERED) else 0
    if strip.screened(world, shooter, step.place, target):
        cover = max(cover, Cover.LIGHT.rung)
    moot = distance <= REACH or theirs.mark(IN_COVER)
    modifiers = (
        Term("aim", AIM if step.pace is STILL and own.mark(AIMING) else 0),
        step.pace.term,
        Term("darkness", HINDRANCES[field.light.rung]),
        Term("cover", 0 if moot else HINDRANCES[cover]),
        Term("moving target", strip.latest_pace(world, target).penalty),
        Term("melee", OFF_GUARD if jostled else 0),
        *_shifts(world, shooter, target, ranged=True),
    )
    numbers = []
    for weapon in arms(shooter.sheet).ranged:
        situations = (
            field.light.rung and Situation.GLOOM,
            dice.bracket(distance, weapon.increment) > 1 and Situation.LONG_SHOT,
            step.pace.penalty and Situation.RUNNING,
        )
        terms = dice.shot_terms(weapon.rating, distance, weapon.increment)
        numbers.append(
            (check_number(shooter, weapon.skill, situations, *terms, *modifiers), weapon)
        )
    return max(numbers, key=lambda pair: pair[0].value)


def have_met(world: World, one: Person, other: Person) -> bool:
    """Whether a pair have had their one exchange of this round."""
    marks = (world.fighter(one).mark(_MET.of(other.id)), world.fighter(other).mark(_MET.of(one.id)))
    return world.battle.round in marks


def strike(attacker: Person, step: Step, target: Person, table: Table) -> bool:
    """Close with someone and exchange blows, and say whether the attacker's landed."""
    world = table.world
    ours, theirs = melee_numbers(world, attacker, step, target)
    strip.go(table, attacker, step, target)
    table.mark(attacker, _MET.of(target.id), world.battle.round)
    table.hint(
        "melee",
        "In melee both roll, once a round. The higher success lands, whoever began it, for the "
        "gap between the margins plus the weapon's dice.",
    )
    for fighter in (attacker, target):
        table.mark(fighter, AIMING, 0)
        table.mark(fighter, strip.FOUGHT, world.battle.round)
    rolled = dice.exchange(
        table, roller(world, attacker), ours.value, roller(world, target), theirs.value
    )
    throws = (rolled.first.throw(attacker.label, ours), rolled.second.throw(target.label, theirs))
    if rolled.winner == -1 and world.fighter(target).mark(GUARDING):
        table.record(Rolled(throws, "Warded off", world.fighter(target).ours))
        tell_blow(table, attacker, target, arms(attacker.sheet).melee.style, Blow.MISS)
    elif rolled.winner:
        winner, loser = (attacker, target)[:: rolled.winner]
        _land(table, throws, winner, loser, arms(winner.sheet).melee, rolled.lead)
    else:
        table.record(
            Rolled(throws, "Equal margins: no blow" if rolled.first.success else "Both fail")
        )
        tell_blow(table, attacker, target, arms(attacker.sheet).melee.style, Blow.MISS)
    return rolled.winner == 1


def shoot(shooter: Person, step: Step, target: Person, table: Table) -> bool:
    """Move and shoot, and say whether it hit."""
    world = table.world
    number, weapon = shot_number(world, shooter, step, target)
    strip.go(table, shooter, step, target)
    table.mark(shooter, AIMING, 0)
    table.mark(shooter, FIRED, strip.last_hindered(world, shooter))
    table.hint(
        "shot",
        "A shot has no difficulty: accuracy adds, and range, darkness, cover and movement take "
        "away. It does its margin plus the weapon's dice.",
    )
    reading = dice.check(table, roller(world, shooter), number.value)
    throws = (reading.throw(shooter.label, number),)
    if reading.success:
        _land(table, throws, shooter, target, weapon, reading.margin)
    else:
        table.record(Rolled(throws, "Miss", not world.fighter(shooter).ours))
        tell_blow(table, shooter, target, weapon.style, Blow.MISS)
    return reading.success


def _land(
    table: Table, throws: tuple[Throw, ...], by: Person, on: Person, weapon: Weapon, margin: int
) -> None:
    damage, throw = dice.damage(table, roller(table.world, by), margin, weapon.dice)
    ours = table.world.fighter(on).ours
    table.record(Rolled((*throws, throw), hurt(table, on, damage), not ours))
    on = table.now(on)
    if not on.up:
        blow = Blow.FELL
    elif not ours and fight_left(table.world, on) <= 0:
        blow = Blow.ROUT
        table.withdraw(on)
    else:
        blow = Blow.GRAZE if damage < _GRAZE else Blow.HIT
    tell_blow(table, by, on, weapon.style, blow)
    if ours and on.lost:
        tell_death(table, on)
