"""Deals a scene of the setting's deck into free play, cast from the player's own people."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, Protocol

from attrs import evolve

from engine.base.text import capital, with_article
from engine.base.vocabulary import Attitude, Kind, Standing
from engine.gm.free_play import people, scenes, tension
from engine.gm.free_play.selection import MOST_LISTED, Calls, Item, named, select
from engine.gm.oracle import in_turn
from engine.gm.rulings import cast
from engine.gm.rulings.conditions import has, latest
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state import events as e
from engine.state.free_play_events import CardDealt
from engine.state.people import Person
from engine.state.world import Document, World
from engine.story.facts import Word
from engine.story.setting import Role

_PRINCIPALS = {
    "villain": (Standing.ENEMY, "Behind your troubles is"),
    "patron": (Standing.ALLY, "Counting on you is"),
}
"""The two whom any card may speak of."""


class Face(NamedTuple):
    """As much of a scene as it takes to offer it."""

    id: str
    title: str
    kind: str
    when: Sequence[str]


class Deck(Protocol):
    """The scenes of a game's setting."""

    def faces(self) -> Sequence[Face]:
        """Every scene that can be dealt."""

    def deal(self, scene: str) -> Document:
        """A small adventure that is only that scene."""

    def script(self, document: Document) -> Script:
        """What a document that was dealt is played from."""


def calls(deck: Deck) -> Calls:
    """A scene by chance, or by choice."""
    label, note = "A scene from the deck", "written, and cast from your people"
    yield Option("card", label, note=note, under=scenes.UNDER), partial(_any, deck)
    yield Option("own-card", "Pick from the deck", under=scenes.UNDER), partial(_chosen, deck)


def _fits(world: World, face: Face) -> bool:
    return all(
        latest(world, Standing(fact)) if fact in list(Standing) else has(world, fact)
        for fact in face.when
    )


def _any(deck: Deck, script: Script, table: Table) -> None:
    """One that pays off an open thread, or else the next that fits of a shuffled deck."""
    faces, world = deck.faces(), table.world
    waiting = {thread.id for thread in world.threads if thread.since < world.scene.visit}
    due = (f for f in faces if waiting.intersection(f.when) and f.id not in world.visits)
    shuffled = (faces[in_turn(table, "the deck", len(faces))] for _ in range(2 * len(faces)))
    face = next((f for some in (due, shuffled) for f in some if _fits(world, f)), None)
    _play(deck, table, (face or faces[0]).id)


def _chosen(deck: Deck, script: Script, table: Table) -> None:
    faces = sorted(deck.faces(), key=lambda face: (face.kind, face.title))
    options = {
        Option(f.id, f.title, under=(f"{capital(with_article(f.kind))}…",)): f for f in faces
    }
    _play(deck, table, select(table, "Which scene?", options).id)


def _play(deck: Deck, table: Table, id: str) -> None:
    document = deck.deal(id)
    card = deck.script(document)
    adventure = card.adventure
    # Every question comes before any event, so that backing out leaves nothing behind.
    picked = dict[str, str]()
    for name, role in adventure.scenes[id].people.items():
        picked[f"{id}.{name}"] = _asked(table, name, role, [*picked.values()])
    tension.close_scene(table)
    table.record(CardDealt("Dealt from the deck", document, tuple(adventure.scenes)))
    returning = {role.returns for role in adventure.scenes[id].people.values()}
    for standing in (s for s in Standing if Word(s) in adventure.scenes[id].when):
        if standing not in returning and not latest(table.world, standing):
            _introduce(card, table, Role(), standing, f"You have an {standing}:")
    for name, role in adventure.people.items():
        if name in _PRINCIPALS:
            _principal(card, table, name, role)
        elif name not in table.world.roles or card.person(table.world, name).lost:
            _cast(card, table, name, role, "")
    for scene_id, scene in adventure.scenes.items():
        for name, role in scene.people.items():
            part = f"{scene_id}.{name}"
            _cast(card, table, part, role, picked.get(part, ""))
    journey.go(card, table, id)


def _asked(table: Table, name: str, role: Role, busy: Sequence[str]) -> str:
    """The id of whoever the player picks for a role, or nothing for a stranger."""
    world = table.world
    free = [p for p in people.known(world) if p.up and p.id not in busy]
    if role.kind is not Kind.HUMAN or role.name or not free:
        return ""

    def suits(person: Person) -> bool:
        if role.returns:
            return person.standing is role.returns
        alike = role.trade in ("", person.trade) and role.pronoun in (None, person.pronoun)
        return alike and person.standing is None and not role.detail

    first = list(islice(filter(suits, free), MOST_LISTED))
    rest = islice((person for person in free if person not in first), MOST_LISTED - len(first))

    def offered(person: Person) -> Option:
        return Option(person.id, capital(person.name), note=person.trade)

    options = {
        **{offered(person): person.id for person in first},
        Option("stranger", "A stranger"): "",
        **{offered(person): person.id for person in rest},
        Option("by-name", "Someone else", asks="Who?"): "",
    }
    part = role.trade or (f"old {role.returns}" if role.returns else name.replace("_", " "))
    id = select(table, f"Who plays the {part}?", options)
    return named((Item(p.id, p.name) for p in free), table.typed, "person") if table.typed else id


def _cast(card: Script, table: Table, part: str, role: Role, who: str) -> None:
    if not who:
        person = people.stranger(card, table.world, role)
        table.record(e.PersonMade(_regarded(person, role.returns) if role.returns else person))
        who = person.id
    table.record(e.RoleCast(part, who))


def _regarded(person: Person, standing: Standing) -> Person:
    attitude = Attitude.HOSTILE if standing is Standing.ENEMY else Attitude.WARM
    return evolve(person, attitude=attitude, standing=standing)


def _principal(card: Script, table: Table, name: str, role: Role) -> None:
    """Whoever has the part keeps it while they can. It then goes to the latest who suits."""
    world, (standing, words) = table.world, _PRINCIPALS[name]
    held = world.people.get(world.roles.get(name, ""))
    if held and held.up and held.standing is standing:
        return
    suited = (p for p in people.known(world) if p.up and p.standing is standing)
    if person := next(suited, None):
        table.rule(f"{words} {person.name}")
    table.record(e.RoleCast(name, (person or _introduce(card, table, role, standing, words)).id))


def _introduce(card: Script, table: Table, role: Role, standing: Standing, words: str) -> Person:
    """Put someone on the list who has so far only been heard of."""
    person = _regarded(people.stranger(card, table.world, role), standing)
    person = cast.with_sheet(card, person, card.system.sheets.npc(table, person.profile))
    table.record(e.PersonMade(person))
    table.rule(f"{words} {person.introduction}")
    return person
