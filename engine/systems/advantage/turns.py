"""Whose turn it is: the sides alternate, and within a side nobody acts twice until all have."""

from collections.abc import Iterator
from functools import partial

from engine.base.vocabulary import Opening
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.fight_events import OrderSet
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import tactics
from engine.systems.advantage.wounds import STUNNED

_TURNS = Counter("turns")
"""The mark that counts a fighter's turns."""


def line_up(table: Table) -> None:
    """Put forward one fighter of each side for the coming round."""
    world = table.world
    sides = (False, True) if world.battle.field.opening is Opening.AMBUSHED else (True, False)
    table.record(OrderSet(tuple(_next_up(world, ours).id for ours in sides if world.side(ours))))


def count_turn(table: Table, person: Person, turns: int = 1) -> None:
    """Add to the turns that someone has had."""
    table.mark(person, _TURNS, _turns(table.world, person) + turns)


def fill_in(table: Table) -> None:
    """Give the turn of someone who has been put out of action to the next of their side."""
    world = table.world
    for id in world.battle.order[world.battle.turn + 1 :]:
        person, fighter = world.people[id], world.battle.fighters[id]
        if world.side(fighter.ours) and (fighter.mark(STUNNED) or not world.fighting(person)):
            _swap(table, person, _next_up(world, fighter.ours))


def handovers(world: World, actor: Person) -> Iterator[Move]:
    """Passing the band's turn to anyone else who is due one."""
    for friend in world.friends(actor):
        due = _turns(world, friend) < _turns(world, actor)
        if due and not world.fighter(friend).mark(STUNNED):
            option = Option(
                f"hand:{friend.id}",
                f"Let {friend.short} act instead",
                note=tactics.prospects(world, friend),
                under=("Let someone else act…",),
                brief=friend.label,
            )
            yield Move(option, partial(_hand_over, actor, friend), worth=-100, free=True)


def _hand_over(actor: Person, friend: Person, table: Table) -> None:
    count_turn(table, actor, -1)
    count_turn(table, friend)
    _swap(table, actor, friend)


def _swap(table: Table, old: Person, new: Person) -> None:
    order = table.world.battle.order
    table.record(OrderSet(tuple(new.id if id == old.id else id for id in order)))


def _turns(world: World, person: Person) -> int:
    return world.fighter(person).mark(_TURNS)


def _next_up(world: World, ours: bool) -> Person:
    """Whoever has grabbed the prize, or else has had the fewest turns and is the strongest."""
    aim = world.battle.aim
    for person in world.side(ours=True) if ours and aim else ():
        if aim and aim.who == person.id and not world.fighter(person).mark(STUNNED):
            return person
    return min(
        world.side(ours),
        key=lambda p: (
            _turns(world, p),
            world.fighter(p).mark(STUNNED),
            -tactics.strength(world, p),
        ),
    )
