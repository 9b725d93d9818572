"""Losing hp, falling, and getting hp back."""

from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table, roller
from engine.prose.blows import tell_death
from engine.state.people import Person, State
from engine.systems.grid.dice import DEADLY_FACE


def left(person: Person, damage: int) -> str:
    """What some damage leaves of someone: "Odo has 3 hp left"."""
    health = person.health - damage
    return f"{person.label} has {health} hp left" if health > 0 else f"{person.label} falls"


def wound(table: Table, person: Person, damage: int) -> None:
    """Take hp away. Whoever falls to 0 rolls for death."""
    person, world = table.now(person), table.world
    if not damage or not person.up:
        return
    if damage < person.health:
        table.set_health(person, person.health - damage)
        return
    table.hint("grid:fall", "At 0 hp you roll a die: 1 to 5 is unconscious, and 6 is dead.")
    faces = table.roll(roller(world, person), 1, why="for death")
    dead = faces[0] == DEADLY_FACE
    throw = Throw(person.label, "death roll, a 6 kills", faces)
    good = not (dead and person.id in world.party)
    table.record(Rolled((throw,), "Dead" if dead else "Unconscious", good))
    table.set_health(person, 0, State.DEAD if dead else State.DOWN)
    if dead:
        tell_death(table, person)


def restore(table: Table, person: Person, amount: int, source: str) -> None:
    """Give hp back, as far as they were lost."""
    person = table.now(person)
    if gain := min(amount, person.max_health - person.health):
        table.set_health(person, person.health + gain)
        table.rule(f"{source}: +{gain} hp, and {person.label} has {person.health + gain}")
