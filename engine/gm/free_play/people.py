"""The player's list of people."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.text import capital, with_article
from engine.base.typed_text import checked_name
from engine.base.vocabulary import Pronoun, Style, Threat
from engine.gm.free_play.adjusting import adjust, regarding
from engine.gm.free_play.selection import (
    Calls,
    Changes,
    Item,
    bare_noun,
    listing,
    make,
    pinning,
    titled,
)
from engine.gm.rulings import cast, effects
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state import events as e
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.setting import Role

_CORRECT = ("Correct them…",)


def calls(world: World) -> Calls:
    """Someone new, and each of those known."""
    under = ("People…",)
    yield Option("person", "A rolled person", under=under), rolled
    asks = "Who? A trade can follow, such as: Odo Fenn, a miller"
    yield Option("own-person", "Someone you name", under=under, asks=asks), _named
    yield from listing(world, _items, "person", under, _tend)
    yield Option("adjust", "Adjust someone", note="health, sheet or money", under=under), adjust


def known(world: World) -> Iterator[Person]:
    """Everyone met who is not in the party, the latest first."""
    others = (p for p in world.latest_first if p.id not in world.party)
    return (p for p in others if p.state is not State.UNMET and not p.nameless)


def _items(world: World) -> Iterator[Item]:
    for people in (known(world), world.members):
        yield from (Item(person.id, person.name, person.trade) for person in people)


def stranger(script: Script, world: World, role: Role) -> Person:
    """Someone new to play a role."""
    return cast.identity(script.adventure.lore, world, f"person{len(world.people)}", role)


def rolled(script: Script, table: Table) -> None:
    """Bring in someone who is left wholly to chance."""
    person = stranger(script, table.world, Role(style=table.flavour().pick(list(Style))))
    table.tell(f"{capital(person.name)} has {person.detail}.")
    cast.arrive(script, table, person)


def _named(script: Script, table: Table) -> None:
    name, _, trade = (part.strip() for part in table.typed.partition(","))
    style = table.flavour().pick(list(Style))
    role = Role(name=checked_name(name), trade=trade and bare_noun(trade), style=style)
    cast.arrive(script, table, stranger(script, table.world, role))


def _tend(script: Script, table: Table, id: str) -> None:
    world = table.world
    person, changes = world.people[id], Changes()
    if person.up and id not in world.party:
        if id in world.scene.present:
            leave = partial(effects.see_off, table, person)
            changes[Option("leave", "They leave the scene")] = leave
        else:
            arrive = partial(cast.arrive, script, table, person)
            changes[Option("arrive", "They come into the scene")] = arrive
    changes |= _corrections(script, table, person)
    if not person.hero:
        changes |= regarding(table, person) if person.up else {}
        changes |= pinning(table, id, person.name, id in world.books.pinned)
        changes |= _fates(table, person)
    make(table, person.name, changes)


def _corrections(script: Script, table: Table, person: Person) -> Changes:
    who = capital(person.short)

    def correct(text: str, changed: Person) -> None:
        table.record(e.PersonMade(changed))
        table.rule(text)

    def rename() -> None:
        new = cast.renaming(table.world, person.id, checked_name(table.typed))
        correct(new.text, evolve(person, name=new.name, short=new.name, given=new.given))

    def trade() -> None:
        noun = bare_noun(table.typed)
        correct(f"{who} is {with_article(noun)}", evolve(person, trade=noun))

    def detail() -> None:
        correct(f"{who} has {titled(table.typed)}", evolve(person, detail=table.typed))

    def want() -> None:
        correct(f"{who} wants {titled(table.typed)}", evolve(person, want=table.typed, lever=None))

    def pronoun(word: Pronoun) -> None:
        correct(f"{who} is “{word}”", evolve(person, pronoun=word))

    def threat(level: Threat) -> None:
        changed = evolve(person, profile=evolve(person.profile, threat=level))
        sheet = script.system.sheets.npc(table, changed.profile)
        correct(f"{who} is {level} in a fight", cast.with_sheet(script, changed, sheet))

    changes: Changes = {
        Option("name", "Their name", under=_CORRECT, asks="What are they called?"): rename,
        Option("trade", "Their trade", under=_CORRECT, asks=f"{who} is a…"): trade,
        Option("detail", "Their look", under=_CORRECT, asks=f"{who} has…"): detail,
        Option("want", "Their want", under=_CORRECT, asks=f"{who} wants…"): want,
    }
    under = (*_CORRECT, "Their pronoun…")
    changes |= {
        Option(str(word), capital(word), under=under): partial(pronoun, word) for word in Pronoun
    }
    if person.up and not person.hero:
        under = (*_CORRECT, "How dangerous they are…")
        changes |= {Option(str(t), capital(t), under=under): partial(threat, t) for t in Threat}
    return changes


def _fates(table: Table, person: Person) -> Changes:
    def meet(state: State, told: str) -> None:
        effects.see_off(table, person)
        health = {State.UP: person.max_health, State.DEAD: 0}.get(state, person.health)
        table.set_health(person, health, state)
        table.rule(f"{capital(person.name)} {told}")

    fates = {
        State.UP: ("Back after all", "is back"),
        State.DEAD: ("Dead", "is dead"),
        State.GONE: ("Gone for good", "is gone for good"),
        State.UNMET: ("Struck off the list", "is struck off the list"),
    }
    return {
        Option(str(state), label, under=("Their fate…",)): partial(meet, state, told)
        for state, (label, told) in fates.items()
        if state is not person.state
    }
