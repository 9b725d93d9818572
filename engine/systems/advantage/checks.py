"""Checks, injuries and rewards between fights."""

from collections.abc import Sequence

from engine.base.text import capital
from engine.base.vocabulary import Approach, Harm, Healing
from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import dealings, finds, tasks, wounds
from engine.systems.advantage.difficulty import check_odds
from engine.systems.advantage.traits import KNACK, WOUNDS, letter_traits, quirk
from engine.systems.seam.checks import POISON, Check, Checks


class AdvantageChecks(Checks):
    """A band takes turns at the difficulty ladder, and collects letters."""

    replaces_fallen = True
    attempt = staticmethod(tasks.make_attempt)
    volunteers = staticmethod(tasks.waiting)
    grant_edge = staticmethod(finds.find)

    def odds(self, world: World, actor: Person, check: Check) -> Odds:
        return check_odds(*tasks.translate(world, actor, check))

    def skilled(self, person: Person, approach: Approach) -> bool:
        sheet = person.sheet
        return approach in (quirk(sheet, KNACK), *(t.detail for t in letter_traits(sheet)))

    def harm(self, table: Table, person: Person, harm: Harm) -> None:
        person, damage = table.now(person), 2 if harm is Harm.SERIOUS else 1
        table.rule(f"{capital(person.short)} {wounds.loss(person, damage)}")
        wounds.wound(table, person, damage)
        wounds.explain_disadvantages(table)

    def poison(self, table: Table, person: Person) -> None:
        table.set_counter(person, POISON, 1)
        table.rule(f"{capital(person.short)} is poisoned: a disadvantage until cured")
        wounds.explain_disadvantages(table)

    def heal(self, table: Table, person: Person, healing: Healing) -> None:
        person = table.now(person)
        full = person.max_health
        health = full if healing is Healing.FULL else min(full, person.health + 1)
        left = 0 if health == full else max(0, person.count(WOUNDS) - 1)
        changes = (
            health > person.health and f"health {health} of {full}",
            left < person.count(WOUNDS) and ("one wound fewer" if left else "no wounds"),
            person.count(POISON) and "no poison",
        )
        if news := ", ".join(change for change in changes if isinstance(change, str)):
            table.set_health(person, health)
            table.set_counter(person, WOUNDS, left)
            table.set_counter(person, POISON, 0)
            table.rule(f"{capital(person.short)}: {news}")

    def wake(self, table: Table, person: Person) -> None:
        health = max(1, table.now(person).health)
        table.set_health(person, health)
        table.rule(f"{capital(person.short)} comes round with {health} health")

    def steal(self, table: Table, thief: Person, victim: Person) -> None:
        if letter := finds.best_to_take(table.now(thief), table.now(victim)):
            finds.take(table, thief, victim, letter, "stolen")
        else:
            super().steal(table, thief, victim)

    def scene_moves(self, world: World, trade: bool) -> Sequence[Move]:
        return [*(dealings.purchases(world) if trade else ()), *dealings.thefts(world, trade)]
