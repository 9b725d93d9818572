"""Losing Health, and getting it back with first aid."""

from functools import partial

from engine.base.vocabulary import Means
from engine.dice.rolls import Rolled
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table, roller
from engine.state.counters import Counter
from engine.state.people import Person, State
from engine.state.world import World
from engine.systems.seam.checks import POISON
from engine.systems.statless.dice import DIFFICULT, MODERATE, CheckNumber, check
from engine.systems.statless.forecasts import check_odds, mean_gain
from engine.systems.statless.strip import STILL, Pace, Step, go
from engine.systems.statless.traits import FIRST_AID, HEALTH, check_number

DEATH = -40
TENDED = Counter("tended")
"""The counter of someone who has had first aid since the last fight began or injury came."""
_BADLY_HURT = 25


def hurt(table: Table, person: Person, damage: int) -> str:
    """Take damage from someone's Health, and say where that leaves them."""
    health = table.now(person).health - damage
    if health > 0:
        state, upshot = State.UP, f"{health} left"
    elif health <= DEATH and (person.hero or person.nameless):
        state, upshot = State.DEAD, "dead"
    else:
        state, upshot = State.DOWN, "knocked out"
    table.set_health(person, health, state)
    return f"{person.label} takes {damage}: {upshot}"


def restore(table: Table, person: Person, amount: int) -> str:
    """Give back Health and cure poison, and say what that changed."""
    person = table.now(person)
    health = min(HEALTH, person.health + amount)
    changes = ["poison cured"] if person.count(POISON) else []
    if health > person.health:
        changes.insert(0, f"+{health - person.health} Health ({health})")
        table.set_health(person, health)
    table.set_counter(person, POISON, 0)
    return f"{person.label}: {', '.join(changes)}" if changes else ""


def ailing(person: Person) -> bool:
    """Whether someone has anything to be healed of."""
    return person.health < HEALTH or bool(person.count(POISON))


def treatable(person: Person) -> bool:
    """Whether first aid can be tried on someone."""
    return ailing(person) and not person.count(TENDED)


def first_aid_number(world: World, medic: Person, pace: Pace = STILL) -> CheckNumber:
    """First aid is Moderate, or Difficult in a fight."""
    difficulty = DIFFICULT if world.fight else MODERATE
    return check_number(medic, FIRST_AID, (Means.MEDICINE,), difficulty, pace.term)


def first_aid(world: World, medic: Person, patient: Person, step: Step | None = None) -> Move:
    """The one try at healing someone by a check's margin, after any step to their side."""
    number = first_aid_number(world, medic, step.pace if step else STILL)
    lost = HEALTH - patient.health
    option = Option(
        f"aid:{patient.id}",
        "First aid" if patient.id == medic.id else f"First aid for {patient.label}"[:36],
        check_odds(number, "to heal" if world.fight else ""),
        win=(Stake("healing", StakeKind.HEALTH, 1 + lost // _BADLY_HURT),),
        note="one try; heals its margin",
        under=("First aid…",),
        brief=patient.label,
    )
    worth = mean_gain(number.value) if lost >= HEALTH // 2 else -60
    return Move(option, partial(_tend, medic, step, patient, number), worth)


def _tend(
    medic: Person, step: Step | None, patient: Person, number: CheckNumber, table: Table
) -> bool:
    if step:
        go(table, medic, step, patient)
    reading = check(table, roller(table.world, medic), number.value)
    table.set_counter(patient, TENDED, 1)
    verdict = restore(table, patient, reading.margin) if reading.success else "It does no good"
    good = reading.success == (patient.id in table.world.party)
    table.record(Rolled((reading.throw(medic.label, number),), verdict, good))
    return reading.success
