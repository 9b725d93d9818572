"""A hero as the menus handle them, on the roster or not yet."""

import secrets
from collections.abc import Callable

from attrs import evolve

from engine import systems
from engine.base.errors import RefusedError
from engine.heroes.roster import Roster, Veteran
from engine.state.people import Hero
from engine.systems.seam.system import System
from saves.heroes.away import game_of
from saves.heroes.roster import change_roster, read_roster


def new_id() -> str:
    """An id for a hero."""
    return secrets.token_hex(6)


class Recruit:
    """A hero in hand. Once they are on the roster, the roster has the last word on them."""

    def __init__(self, veteran: Veteran) -> None:
        self._veteran = veteran
        self.id, self.system = veteran.id, systems.load(veteran.system)

    @classmethod
    def of(cls, system: System, hero: Hero) -> "Recruit":
        """Someone new."""
        id = new_id()
        return cls(Veteran(id, system.id, evolve(hero, roster_id=id)))

    @property
    def kept(self) -> bool:
        """Whether they are on the roster."""
        return self.id in read_roster().roster.heroes

    @property
    def veteran(self) -> Veteran:
        """The hero as they now stand."""
        return read_roster().roster.heroes.get(self.id, self._veteran)

    def keep(self, change: Callable[[Veteran], Veteran] = lambda veteran: veteran) -> None:
        """Put them on the roster, with a change, unless they are away in a game."""

        def changed(roster: Roster) -> Roster:
            return roster.plus(change(at_home(roster.heroes.get(self.id, self._veteran))))

        change_roster(changed)

    def alter(self, change: Callable[[Hero], Hero]) -> None:
        """Change the hero, on the roster if they are on it."""

        def altered(veteran: Veteran) -> Veteran:
            return evolve(veteran, hero=change(veteran.hero))

        if self.kept:
            self.keep(altered)
        else:
            self._veteran = altered(self._veteran)


def at_home(veteran: Veteran) -> Veteran:
    """A hero who is free to change or to set out."""
    if veteran.dead:
        raise RefusedError(f"{veteran.name} is dead.")
    if veteran.errand and game_of(veteran):
        raise RefusedError(f"{veteran.name} is away in {veteran.errand.title}.")
    return evolve(veteran, errand=None)
