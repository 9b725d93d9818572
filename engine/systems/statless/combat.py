"""The course of a fight: taking places, initiative, nerve and the end of each round."""

from collections.abc import Sequence

from engine.base.vocabulary import Harm, Opening, Threat
from engine.play.moves import Move
from engine.play.table import Table, roller
from engine.prose.blows import tell_flight
from engine.state.fight import AimKind, Layout, Plan
from engine.state.fight_events import OrderSet
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Checks
from engine.systems.seam.combat import Combat
from engine.systems.seam.feats import Feat, Venture
from engine.systems.statless import aims, strip
from engine.systems.statless.attacks import FIRED, OFF_GUARD, SURPRISED
from engine.systems.statless.dice import initiative
from engine.systems.statless.npcs import fight_left
from engine.systems.statless.tactics import TAKE_AIM, Turn
from engine.systems.statless.traits import HEALTH, arms
from engine.systems.statless.wounds import TENDED

_WEAK, _ORDINARY, _TOUGH, _ = Threat
_EVEN = {
    AimKind.HOLD: (_TOUGH, _ORDINARY, _ORDINARY),
    AimKind.PROTECT: (_TOUGH, _ORDINARY, _ORDINARY),
    AimKind.REACH: (_ORDINARY, _ORDINARY),
    AimKind.GRAB: (_TOUGH, _ORDINARY),
    AimKind.STOP: (_ORDINARY, _ORDINARY, _WEAK),
    None: (_TOUGH, _ORDINARY, _ORDINARY),
}
CREEP = 3
"""How near an ambusher who fights hand to hand has crept."""
STRAGGLE = 2
"""The metres between one foe and the next at the start."""
HANG_BACK = 4
"""How far a foe who shoots starts behind any who fight hand to hand."""


class StatlessCombat(Combat):
    """A fight along a strip of ground."""

    layout = Layout.STRIP
    crushing = Harm.SERIOUS
    lineups = _EVEN
    intent = staticmethod(aims.shown)
    terms = staticmethod(aims.terms)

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
        for mark in (FIRED, strip.GUARDING, *(pace.mark for pace in strip.PACES)):
            table.mark(actor, mark, 0)
        fighter, aim = table.world.fighter(actor), table.world.battle.aim
        if fighter.ours:
            return not fighter.mark(SURPRISED)
        if self.breaking(table.world, actor):
            tell_flight(table, actor)
            table.withdraw(actor)
        elif fighter.mark(SURPRISED):
            return False
        elif aim and aim.who == actor.id and not fighter.held_up:
            aims.run_on(table, actor)
        return True

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        return Turn(world, actor).moves()

    def end_round(self, table: Table) -> None:
        for id in table.world.battle.order:
            table.mark(table.world.people[id], SURPRISED, 0)

    def foe_moves(self, world: World, foe: Person) -> Sequence[Move]:
        intent, moves = world.fighter(foe).intent, super().foe_moves(world, foe)
        if intent and intent.plan is Plan.OTHER:
            return [move for move in moves if move.option.key == TAKE_AIM] or moves
        return moves

    def breaking(self, world: World, foe: Person) -> bool:
        return fight_left(world, foe) <= 0

    def venture(self, checks: Checks, world: World, actor: Person, feat: Feat) -> Venture | None:
        if feat.check and isinstance(feat.kind, AimKind) and not feat.kind.defensive:
            return aims.dash(world, actor, feat.check)
        return super().venture(checks, world, actor, feat)


def _take_place(table: Table, person: Person, index: int) -> None:
    field, ours = table.world.battle.field, table.world.fighter(person).ours
    springs, suffers = (Opening.AMBUSH, Opening.AMBUSHED)[:: 1 if ours else -1]
    shooter = bool(arms(person.sheet).main.increment)
    crept = max(field.distance - CREEP, 0) if field.opening is springs and not shooter else 0
    room = strip.room(field)
    screened = shooter and not all(arms(p.sheet).main.increment for p in table.world.side(ours))
    behind = 0 if ours else min(max(index * STRAGGLE, HANG_BACK if screened else 0), room)
    table.place(person, room + crept if ours else room + field.distance - crept + behind)
    if field.opening is suffers:
        table.mark(person, SURPRISED)
    elif field.cover.rung and (shooter or field.opening is not Opening.SHORT):
        table.mark(person, strip.COVERED)
