"""Every change that is made to the roster, each whole or not at all."""

import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import evolve

from engine import systems
from engine.base.errors import RefusedError
from engine.heroes.homecoming import accepted, succeeded
from engine.heroes.roster import Away, Finish, Roster, Veteran
from engine.state.people import Hero
from engine.systems.seam.system import System
from saves.heroes.away import game_of
from saves.heroes.roster import change_roster, read_roster
from saves.log.writer import delete_game
from tui.games.open_game import OpenGame


def new_id() -> str:
    """An id for a hero."""
    return secrets.token_hex(6)


class ChosenHero:
    """A hero being picked or built. Once they are on the roster, it has the last word on them."""

    def __init__(self, veteran: Veteran) -> None:
        self._veteran = veteran
        self.id, self.system = veteran.id, systems.load(veteran.system)

    @classmethod
    def of(cls, system: System, hero: Hero) -> "ChosenHero":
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

    def remove(self) -> None:
        """Take them off the roster."""
        change_roster(lambda roster: roster.without(self.id))

    def release(self) -> None:
        """Free them from their game, which then no longer counts for them."""
        change_roster(lambda roster: roster.with_away([self.id], None))

    def successor(self) -> "ChosenHero":
        """Put someone new in a dead hero's place."""
        id = new_id()
        change_roster(lambda roster: succeeded(roster, self.id, id))
        return ChosenHero(read_roster().roster.heroes[id])


def at_home(veteran: Veteran) -> Veteran:
    """A hero who is free to change or to set out."""
    if veteran.dead:
        raise RefusedError(f"{veteran.name} is dead.")
    if veteran.away:
        raise RefusedError(f"{veteran.name} is away in {veteran.away.title}.")
    return veteran


def send(ids: Sequence[str], open_game: OpenGame) -> None:
    """Mark heroes as away in a new game."""
    away = Away(open_game.header.root, open_game.header.title, os.path.realpath(open_game.path))

    def sent(roster: Roster) -> Roster:
        band = [at_home(roster.heroes[id]).id for id in ids if id in roster.heroes]
        return roster.with_away(band, away)

    change_roster(sent)


def accept_ending(finish: Finish) -> None:
    """Pay an ending out to its heroes."""
    system = systems.load(finish.world.premise.system)
    if fault := held_up(finish):
        raise RefusedError(fault)
    change_roster(lambda roster: accepted(system, roster, finish))


def held_up(finish: Finish) -> str:
    """Why an ending must wait, if one of its heroes may be on a line that cannot be read."""
    reading = read_roster()
    sent = {person.roster_id for person in finish.world.members if person.roster_id}
    if (reading.damaged or reading.fault) and sent - reading.roster.heroes.keys():
        return "A hero of this game cannot be read from the roster. Mend that first: see Heroes."
    return ""


def discard_game(path: Path) -> None:
    """Delete a game, and free its heroes unless they are also in a branch of it."""
    heroes = [each for each in read_roster().roster.heroes.values() if game_of(each)]
    delete_game(path)
    if freed := [each.id for each in heroes if not game_of(each)]:
        change_roster(lambda roster: roster.with_away(freed, None))
