"""The follow-up questions of free play, any of which can be backed out of."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeVar

from engine.base.errors import RefusedError
from engine.base.text import capital
from engine.play.prompts import BACK, Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.people import Person, State

T = TypeVar("T")

MOST_LISTED = 7


class BackedOut(Exception):  # noqa: N818 (control flow, not a fault)
    """The player changed their mind before anything was done."""


def select(table: Table, title: str, options: Mapping[Option, T]) -> tuple[T, str]:
    """What the chosen option stands for, and any words typed for it."""
    default = next((option.key for option in options if not option.asks), BACK)
    prompt = Prompt(PromptKind.SCENE, title, (*options, Option(BACK, "Never mind")), default)
    answer = table.choose(prompt)
    if answer.key == BACK:
        raise BackedOut
    return options[prompt.option(answer.key)], answer.typed


def pick(table: Table, title: str, values: Iterable[T], wording: str) -> T:
    """One of some words or numbers, each offered in a wording with `{}` in it."""
    options = {Option(str(value), wording.format(value)): value for value in values}
    return select(table, title, options)[0]


def someone(table: Table, title: str, party: bool) -> Person:
    """One of the people most lately met, or anyone at all by name; the party too, if asked."""
    world = table.world

    def eligible(person: Person) -> bool:
        return person.state is State.UP and (party or person.id not in world.party)

    recent = (p for p in world.latest_first if p.id not in world.party)
    people = [*(world.able if party else ()), *islice(filter(eligible, recent), MOST_LISTED)]
    options: dict[Option, Person | None] = {Option(p.id, capital(p.name)): p for p in people}
    options[Option("by-name", "Someone else", asks="Who?")] = None
    person, typed = select(table, title, options)
    if person:
        return person
    named = [p for p in world.people.values() if eligible(p) and typed.lower() in p.name.lower()]
    if not named:
        raise RefusedError(f"Nobody here is called {typed!r}.")
    return min(named, key=lambda person: len(person.name))
