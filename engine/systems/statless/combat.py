"""The course of a fight: taking places, initiative, nerve and the end of each round."""

from collections.abc import Sequence

from engine.base.vocabulary import Opening
from engine.play.moves import Move
from engine.play.table import Table, roller
from engine.prose.blows import tell_flight
from engine.state.fight import Layout
from engine.state.fight_events import OrderSet
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.combat import Combat
from engine.systems.statless import strip
from engine.systems.statless.attacks import FIRED, OFF_GUARD, SURPRISED
from engine.systems.statless.dice import initiative
from engine.systems.statless.npcs import fight_left
from engine.systems.statless.tactics import Turn
from engine.systems.statless.traits import HEALTH, arms
from engine.systems.statless.wounds import TENDED

CREEP = 3
"""How near an ambusher who fights hand to hand has crept."""
STRAGGLE = 2
"""The metres between one foe and the next at the start."""


class StatlessCombat(Combat):
    """A fight along a strip of ground."""

    layout = Layout.STRIP

    def reinforcements(self, world: World, foes: int) -> int:
        return (len(world.able) - 1) // 2

    def begin(self, table: Table) -> None:
        world = table.world
        fighters = world.both_sides
        for ours in (True, False):
            for index, person in enumerate(world.side(ours)):
                _take_place(table, person, index)
                table.set_counter(person, TENDED, 0)
                if not ours and person.health < HEALTH:
                    table.set_health(person, HEALTH)
        table.hint("initiative", "Everyone rolls a d10 once. Lowest acts first; ties roll again.")
        rollers = [roller(world, person) for person in fighters]
        order = [fighters[index] for index in initiative(table, rollers)]
        table.record(OrderSet(tuple(person.id for person in order)))
        table.rule(f"Order: {', '.join(person.label for person in order)}")
        if world.battle.field.opening in (Opening.AMBUSH, Opening.AMBUSHED):
            table.rule(f"The ambushed lose round 1, and melee at {OFF_GUARD} in it")

    def begin_turn(self, table: Table, actor: Person) -> bool:
        for mark in (FIRED, *(pace.mark for pace in strip.PACES)):
            table.mark(actor, mark, 0)
        fighter = table.world.fighter(actor)
        if not fighter.ours and fight_left(table.world, actor) <= 0:
            tell_flight(table, actor)
            table.withdraw(actor)
        return not fighter.mark(SURPRISED)

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        return Turn(world, actor).moves()

    def end_round(self, table: Table) -> None:
        for id in table.world.battle.order:
            table.mark(table.world.people[id], SURPRISED, 0)


def _take_place(table: Table, person: Person, index: int) -> None:
    field, ours = table.world.battle.field, table.world.fighter(person).ours
    springs, suffers = (Opening.AMBUSH, Opening.AMBUSHED)[:: 1 if ours else -1]
    shooter = bool(arms(person.sheet).main.increment)
    crept = max(field.distance - CREEP, 0) if field.opening is springs and not shooter else 0
    room = strip.room(field)
    behind = 0 if ours else min(index * STRAGGLE, room)
    table.place(person, room + crept if ours else room + field.distance - crept + behind)
    if field.opening is suffers:
        table.mark(person, SURPRISED)
    elif shooter and field.cover.rung:
        table.mark(person, strip.COVERED)
