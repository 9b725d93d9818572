"""The menus of free play, and their follow-up questions, any of which can be backed out of."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from engine.base.errors import RefusedError
from engine.base.text import capital
from engine.base.typed_text import checked_line
from engine.gm.script import Script
from engine.play.prompts import BACK, Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.free_play_events import Pinned
from engine.state.people import Person, State
from engine.state.world import World

T = TypeVar("T")

MOST_LISTED = 5
LONGEST_TITLE = 200

Call = Callable[[Script, Table], None]
"""Something that the player can call for."""
Calls = Iterator[tuple[Option, Call]]
Changes = dict[Option, Callable[[], object]]


class BackedOut(Exception):  # noqa: N818 (control flow, not a fault)
    """The player changed their mind before anything was done."""


class Item(NamedTuple):
    """A line of one of the player's lists."""

    id: str
    name: str
    note: str = ""


def select(table: Table, title: str, options: Mapping[Option, T], back: str = "Never mind") -> T:
    """What the chosen option stands for."""
    default = next((option.key for option in options if not option.asks), BACK)
    prompt = Prompt(PromptKind.SCENE, title, (*options, Option(BACK, back)), default)
    key = table.choose(prompt)
    if key == BACK:
        raise BackedOut
    return options[prompt.option(key)]


def pick(table: Table, title: str, values: Iterable[T], label: Callable[[T], str]) -> T:
    """One of some words or numbers, each offered under its `label`."""
    return select(table, title, {Option(str(value), label(value)): value for value in values})


def make(table: Table, title: str, changes: Changes, back: str = "Never mind") -> None:
    """Make whichever change the player picks."""
    change = select(table, capital(title), changes, back)
    change()


def titled(typed: str) -> str:
    """What was typed, as the name of a thread, a clock, a place or a thing."""
    return checked_line(typed, "name", LONGEST_TITLE)


def bare_noun(typed: str) -> str:
    """What was typed as a trade or a kind of foe, without its article."""
    first, _, rest = titled(typed).partition(" ")
    return rest if rest and first.lower() in ("a", "an", "the") else titled(typed)


def listing(
    world: World,
    items: Callable[[World], Iterable[Item]],
    what: str,
    under: tuple[str, ...],
    act: Callable[[Script, Table, str], None],
    verb: str = "",
) -> Calls:
    """Calls that `act` on the id of one of a list: the first few, or any other by its name."""

    def on(id: str, script: Script, table: Table) -> None:
        act(script, table, id or named(items(table.world), table.typed, what))

    first = list(islice(items(world), MOST_LISTED + 1))
    for id, name, note in first[:MOST_LISTED]:
        label, brief = capital(f"{verb} {name}".strip()), capital(name)
        yield Option(f"{what}:{id}", label, note=note, under=under, brief=brief), partial(on, id)
    if len(first) > MOST_LISTED:
        asks = "Which? Part of the name will do."
        yield Option(f"find-{what}", "Another, by name", under=under, asks=asks), partial(on, "")


def named(items: Iterable[Item], typed: str, what: str) -> str:
    """The id of the item with that name, or of the only one with those words in its name."""
    words = typed.casefold().split()
    found = [item for item in items if all(word in item.name.casefold() for word in words)]
    exact = [item for item in found if item.name.casefold().split() == words]
    if not found:
        raise RefusedError(f"There is no {what} with {typed!r} in the name.")
    if len(found) > 1 and not exact:
        names = "; ".join(item.name for item in found[:MOST_LISTED])
        more = "; …" if len(found) > MOST_LISTED else ""
        raise RefusedError(f"{len(found)} have {typed!r} in the name: {names}{more}.")
    return (exact or found)[0].id


def pinning(table: Table, id: str, name: str, pinned: bool) -> Changes:
    """The change that pins something on the screen, or takes it off."""
    label, done = ("Unpin", "Unpinned") if pinned else ("Pin on screen", "Pinned")
    event = Pinned(f"{done}: {name}", id, not pinned)
    return {Option("pin", label): lambda: table.record(event)}


def someone(table: Table, title: str, party: bool) -> Person:
    """One of the people most lately met, or anyone at all by name; the party too, if asked."""
    world = table.world
    others = (p for p in world.latest_first if p.id not in world.party and p.state is State.UP)
    people = [*(world.able if party else ()), *islice(others, MOST_LISTED + 2)]
    options = {Option(person.id, capital(person.name)): person.id for person in people}
    options[Option("by-name", "Someone else", asks="Who?")] = ""
    id = select(table, title, options)
    everyone = (Item(person.id, person.name) for person in (*people, *others))
    return world.people[id or named(everyone, table.typed, "person")]
