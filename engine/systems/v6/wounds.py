"""Injury: lessening it with Fortune, falling, and mending."""

from engine.play.prompts import Stake, StakeKind
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person, State
from engine.systems.v6 import fortune

WOUND = 3
"""The damage of a minor wound, which is also what one stake of health stands for."""
UNTENDED = Counter("untended")
"""The counter of damage that first aid has yet to be tried on."""


def saving(damage: int, dodge_saves: int) -> int:
    """What a point of Fortune takes off a hit: half, or more if a better dodge would."""
    return max(damage // 2, dodge_saves)


def lessen(table: Table, person: Person, damage: int, dodge_saves: int = 0) -> int:
    """The damage of a hit once its victim has had the chance to spend Fortune on it.

    `dodge_saves` is what one more success on their dodge would take off, if they dodged.
    """
    person = table.now(person)
    saves = saving(damage, dodge_saves)
    if not saves or not fortune.affords(person, fortune.HALVING):
        return damage
    after = damage - saves
    vital = state_after(person, damage) is not state_after(person, after)
    if person.id not in table.world.party:
        spends = vital or (after < person.health and 3 * damage >= person.max_health)
    elif vital or saves > 1:
        gain = Stake(f"{saves} less damage", StakeKind.HEALTH, saves // WOUND + (2 if vital else 0))
        what = f"take only {after}" if after else "dodge clear"
        offer = fortune.Purchase("lessen", what, fortune.HALVING, gain)
        fate = {State.DOWN: " and fall", State.DEAD: " and die"}.get(state_after(person, damage))
        title = f"{damage} damage, with Health at {person.health}"
        spends = bool(fortune.ask(table, person, title, f"Take the {damage}{fate or ''}", [offer]))
    else:
        spends = False
    if not spends:
        return damage
    how = "adds a success to the dodge" if saves > damage // 2 else "halves it"
    fortune.spend(table, person, fortune.HALVING, f"{how}: {after} damage")
    return after


def state_after(person: Person, damage: int) -> State:
    """Down at 0, and dead at minus full Health."""
    health = person.health - damage
    if health > 0:
        return State.UP
    return State.DEAD if health <= -person.max_health else State.DOWN


def injure(table: Table, person: Person, damage: int) -> State:
    """Take damage off someone's Health, and say how it leaves them."""
    person = table.now(person)
    state, ours = state_after(person, damage), person.id in table.world.party
    if state is State.DEAD and not (ours or person.nameless):
        state = State.DOWN
    table.set_health(person, person.health - damage, state)
    if ours:
        table.set_counter(person, UNTENDED, person.count(UNTENDED) + damage)
    return state


def mend(table: Table, person: Person, amount: int) -> None:
    """Give someone back Health, as far as they have lost it."""
    person = table.now(person)
    health = min(person.health + amount, person.max_health)
    if health > person.health:
        table.set_health(person, health)
        table.rule(f"{person.label} regains {health - person.health} {health_of(table, person)}")
    table.set_counter(person, UNTENDED, min(person.count(UNTENDED), person.max_health - health))


def health_of(table: Table, person: Person) -> str:
    """Someone's Health, to end a line with."""
    return f"(Health {table.now(person).health} of {person.max_health})"
