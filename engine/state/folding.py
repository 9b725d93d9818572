"""What the folds of events are written with."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

from engine.base.event_bases import Event
from engine.state.fight import Fight, Fighter
from engine.state.people import Person
from engine.state.world import Place, World

Part = TypeVar("Part", World, Place, Person, Fight, Fighter)
Effect = Callable[[World, Any], World]
F = TypeVar("F", bound=Effect)


class Folds(dict[type[Event], Effect]):
    """What each kind of event does to the world."""

    def on(self, effect: F) -> F:
        """A decorator for the function that folds the kinds that its `event` is annotated with."""
        kinds = effect.__annotations__["event"]
        self.update(dict.fromkeys(get_args(kinds) or [kinds], effect))
        return effect


def change(old: Part, **changes: Any) -> Part:
    """As `attrs.evolve`, but several times quicker."""
    new = object.__new__(type(old))
    new.__dict__ = old.__dict__ | changes
    return new
