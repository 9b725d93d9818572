"""Health, wounds and the loser's table."""

from enum import IntEnum

from engine.play.table import Table
from engine.state.counters import status
from engine.state.people import Person, State
from engine.systems.advantage.traits import WOUNDS

MOST_WOUNDS = 3
STUNNED = status("Stunned")


class Fate(IntEnum):
    """The loser's table, by the face of the die."""

    NO_EFFECT = 1
    LOSE_1 = 2
    LOSE_2 = 3
    STUNNED = 4
    KNOCKED_OUT = 5
    KILLED = 6

    @property
    def damage(self) -> int:
        """The health that it costs."""
        return {Fate.LOSE_1: 1, Fate.LOSE_2: 2}.get(self, 0)

    @property
    def words(self) -> str:
        """The row as the table gives it."""
        return f"lose {self.damage} health" if self.damage else self.name.lower().replace("_", " ")


def loss(person: Person, damage: int) -> str:
    """What losing this much health does to someone, to follow their name."""
    left = person.health - damage
    return f"loses {damage} health" + (f" ({left} left)" if left > 0 else " and is knocked out")


def wound(table: Table, person: Person, damage: int) -> None:
    """Take health and add a disadvantage. With no health left, they are knocked out."""
    health = max(0, person.health - damage)
    table.set_counter(person, WOUNDS, min(MOST_WOUNDS, person.count(WOUNDS) + 1))
    table.set_health(person, health, State.UP if health else State.DOWN)


def explain_disadvantages(table: Table) -> None:
    """Teach what wounds and poison do."""
    table.hint(
        "disadvantages",
        "Each wound or poison is a disadvantage: two dice before every roll, which cancel "
        "one letter each (1 is A, 6 is F).",
    )


def suffer(table: Table, person: Person, fate: Fate) -> None:
    """Apply a row of the loser's table to a fighter."""
    if fate.damage:
        wound(table, person, fate.damage)
    elif fate is Fate.STUNNED:
        table.mark(person, STUNNED)
    elif fate is Fate.KNOCKED_OUT:
        table.set_health(person, person.health, State.DOWN)
    elif fate is Fate.KILLED:
        table.set_health(person, 0, State.DEAD)
