"""Lonelog's tags. A detail stands until a later tag changes or removes it."""

import re
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from engine.base.event_bases import Event
from engine.base.text import capital, one_line
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.fight import Fighter
from engine.state.fold import evolve as folded
from engine.state.people import Person, State
from engine.state.saga_events import TaleClosed, TaleOpened
from engine.state.timeline import Timeline
from engine.state.world import World

_PUNCTUATION = str.maketrans("[]|", "()/")
_ARROW = re.compile(r" ?(?:->|→) ?")


def tag(kind: str, name: str, *details: str) -> str:
    """A tag for a name that may hold anything, with details that are ready as they are."""
    return f"[{kind}:{'|'.join((_inert(name), *details))}]"


def _inert(text: str) -> str:
    return _ARROW.sub(" to ", one_line(text).translate(_PUNCTUATION))


def _ends_of_tales(timeline: Timeline) -> Iterator[World]:
    """Each of a saga's tales as it ended, or as it stands."""
    world = World()
    for event in (event for step in timeline.steps for event in step.events):
        if isinstance(event, TaleClosed) and world.outer:
            yield world
        world = folded(world, event)
    yield world


class Cast:
    """Follows the people through a game, and tags whatever has changed about them."""

    def __init__(self, timeline: Timeline, mechanics: bool) -> None:
        self._last, self._mechanics = timeline.world.outermost, mechanics
        self._people = dict(self._last.people)
        """Everyone as they stand, or as they end until an event here has shown them."""
        self._party: list[str] = []
        self._tales = _ends_of_tales(timeline)
        self._at_home: tuple[World, dict[str, Person], list[str]] | None = None
        """A saga's own people, who wait while a tale uses the same ids for others."""
        self._fighters: dict[str, Fighter] = {}
        self._order: tuple[str, ...] = ()
        self._acting = ""
        self._due: dict[str, bool] = {}
        """Whose tags to write next, and whether even if nothing has changed."""
        self._written: dict[tuple[str, str], dict[str, str]] = {}

    def follow(self, event: Event) -> None:
        """Take in the next event."""
        match event:
            case TaleOpened():
                self._at_home = self._last, self._people, self._party
                self._last = next(self._tales)
                self._people, self._party = dict(self._last.people), []
            case TaleClosed() if self._at_home:  # A damaged tale is left out but for its close.
                self._last, self._people, self._party = self._at_home
                self._at_home = None
            case e.PersonMade() | e.Met():
                id = event.person.id
                self._people[id] = event.person
                if isinstance(event, e.Met) or self._entry(id) in self._written:
                    self._due[id] = isinstance(event, e.Met)
            case e.Joined():
                self._party.append(event.who)
                self._due[event.who] = True
            case e.Parted():
                self._party = [id for id in self._party if id != event.who]
                self._due[event.who] = True
            case e.RegardChanged():
                self._change(event.who, attitude=event.attitude, standing=event.standing)
            case e.HealthChanged():
                self._change(event.who, health=event.health, state=event.state)
            case e.SheetChanged():
                person = self._people[event.who]
                self._people[event.who] = evolve(person, max_health=event.max_health)
            case f.FightBegan():
                self._fighters, self._order = dict(event.fight.fighters), event.fight.order
                self._due |= dict.fromkeys(self._fighters, True)
            case f.FighterChanged():
                self._fighters[event.who] = event.fighter
                self._due.setdefault(event.who, False)
            case f.OrderSet():
                self._order = event.order
            case f.TurnPassed():
                self._acting = self._order[event.turn] if event.turn < len(self._order) else ""
            case f.FightEnded():
                for entry in map(self._entry, self._fighters):
                    if entry[0] == "F":
                        self._written.pop(entry, None)
                fought, self._fighters, self._acting = self._fighters, {}, ""
                lasting = (id for id in fought if self._entry(id) in self._written)
                self._due |= dict.fromkeys(lasting, False)

    def actor(self, answers: tuple[e.Answered, ...]) -> str | None:
        """The `@` for whoever does what was chosen, or None if it is nobody's action."""
        if self._fighters:
            who = self._acting if answers else ""
        else:
            # An option that one of the party takes on has a key that ends in their id.
            named = (answer.key.rpartition("/")[2] for answer in answers)
            who = next((id for id in named if id in self._party), "")
        if who not in self._party:
            return None
        name = re.sub(r"[()+>]", "", _inert(self._entry(who)[1]))
        return "@" if who == self._party[0] else f"@({name})"

    def allied(self, *labels: str) -> bool:
        """Whether those so labelled in a roll are all on one side of a fight."""
        sides = {self._people[id].label: fighter.ours for id, fighter in self._fighters.items()}
        return {sides.get(label) for label in labels} in ({True}, {False})

    def tags(self) -> Iterator[str]:
        """The tags that are due."""
        due, self._due = self._due, {}
        for id, anyway in due.items():
            entry = self._entry(id)
            old, new = self._written.get(entry, {}), self._details(id, foe=entry[0] == "F")
            self._written[entry] = new
            if anyway or new != old:
                # A fight's tracker shows only the latest tag, so health and state are restated.
                restated = {"health", "state"} if self._fighters else set()
                yield tag(*entry, *_changes(old, new, restated))

    def _change(self, id: str, **changes: Any) -> None:
        self._people[id] = evolve(self._people[id], **changes)
        self._due.setdefault(id, False)

    def _entry(self, id: str) -> tuple[str, str]:
        """A tag's kind and name. One name serves throughout, or a renamed person would be two."""
        person, fighter = self._people[id], self._fighters.get(id)
        kind = "PC" if person.hero else "F" if fighter and not fighter.ours else "N"
        name = person.label if person.nameless else self._last.people.get(id, person).name
        return kind, capital(name)

    def _details(self, id: str, foe: bool) -> dict[str, str]:
        person, fighter = self._people[id], self._fighters.get(id)
        measured = foe or id in self._party or person.health < person.max_health
        fled = "fled" if fighter and fighter.away else ""
        details = {
            "regard": "" if foe or person.hero else person.standing or person.attitude,
            "trade": "" if foe else _inert(person.trade).lstrip("+- "),
            "role": "companion" if id in self._party and not person.hero else "",
            "health": f"HP {max(person.health, 0)}" if measured and self._mechanics else "",
            "state": fled if person.state in (State.UP, State.UNMET) else person.state,
        }
        return {about: str(detail) for about, detail in details.items() if detail}


def _changes(old: dict[str, str], new: dict[str, str], restated: set[str]) -> Iterator[str]:
    for about, detail in new.items():
        was = old.get(about)
        if was not in (None, detail) and about != "health":
            yield f"{was}→{detail}"
        elif was != detail or about in restated:
            yield detail
    yield from (f"-{detail}" for about, detail in old.items() if about not in new)
