"""What every part of a saga does to its state."""

from collections.abc import Sequence

from engine.base.text import capital
from engine.base.vocabulary import Result
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.people import Person
from engine.state.saga import Fate, Saga
from engine.state.saga_events import SagaSet
from engine.state.world import World

FATES = {Result.TRIUMPH: Fate.SAVED, Result.PRICE: Fate.SCARRED, Result.DEFEAT: Fate.LOST}
"""What an ending does to its place."""


def saga_of(world: World) -> Saga:
    """The saga, for what only runs in one."""
    assert world.saga is not None
    return world.saga


def update(table: Table, saga: Saga) -> None:
    """Record how the saga now stands."""
    table.record(SagaSet(saga, table.world.stop))


def befall(table: Table, place: str, fate: Fate) -> None:
    """Change a place, and say so."""
    saga = saga_of(table.world)
    update(table, saga.with_fate(place, fate))
    table.rule(f"{capital(saga.region[place].name)} is {fate}")


def as_it_stands(script: Script, world: World, place: str) -> str:
    """What is told of a place now."""
    assert script.adventure.region
    return str(getattr(script.adventure.region.places[place], saga_of(world).region[place].fate))


def acquaintances(world: World) -> list[Person]:
    """The living friends and enemies from earlier tales, the latest first."""
    return [
        person
        for person in world.latest_first
        if person.home and person.standing and not person.lost and person.id not in world.party
    ]


def in_turn(world: World, wordings: Sequence[str], **words: str) -> str:
    """The wording whose turn it is, so that two tales running never have the same."""
    turn = world.premise.seed + len(saga_of(world).chapters)
    return capital(wordings[turn % len(wordings)].format(**words))
