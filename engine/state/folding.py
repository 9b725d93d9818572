"""What the folds of events are written with."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.base.event_bases import Event
from engine.state.fight import Fight, Fighter
from engine.state.people import Person
from engine.state.world import Place, World

E = TypeVar("E", bound=Event)
Part = TypeVar("Part", World, Place, Person, Fight, Fighter)
Effect = Callable[[World, E], World]


class Folds(dict[type[Event], Effect[Any]]):
    """What each kind of event does to the world."""

    def on(self, kind: type[E]) -> Callable[[Effect[E]], Effect[E]]:
        """A decorator for the function that folds one kind."""

        def register(effect: Effect[E]) -> Effect[E]:
            self[kind] = effect
            return effect

        return register


def change(old: Part, **changes: Any) -> Part:
    """As `attrs.evolve`, but several times quicker."""
    new = object.__new__(type(old))
    new.__dict__ = old.__dict__ | changes
    return new
