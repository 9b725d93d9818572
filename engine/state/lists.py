"""Free play's lists, as they are shown and exported."""

from collections.abc import Iterator

from engine.base.text import capital
from engine.base.vocabulary import ThingKind
from engine.state.people import State
from engine.state.world import QUESTS, World

Rows = list[tuple[str, str]]
"""Each entry's name, and what there is to say of it."""


def lists(world: World) -> Iterator[tuple[str, Rows]]:
    """Each list that has something in it, under its title."""
    books, premise = world.books, world.premise
    clocks = [(premise.clock, f"{world.clock} of {premise.clock_size}")]
    clocks += ((name, books.track(id).words) for id, name in books.clocks.items())
    things = (thing for thing in world.things.values() if thing.kind not in QUESTS)
    for title, rows in (
        ("Threads and vows", list(_quests(world))),
        ("Clocks", clocks),
        ("People", list(_people(world))),
        ("Places", [(site.name, "") for site in world.map.values()]),
        ("Things", [(t.name, _words(t.kind, t.helps and f"helps {t.helps}")) for t in things]),
        ("Finished", [(outcome, "") for outcome in books.closed]),
    ):
        if rows:
            yield title, [(capital(name), words) for name, words in rows]


def _words(*phrases: str | None) -> str:
    return "; ".join(filter(None, phrases))


def _quests(world: World) -> Iterator[tuple[str, str]]:
    for thread in world.quests:
        vow, person = "a vow" if thread.kind is ThingKind.VOW else "", world.people.get(thread.who)
        tie = f"turns on {person.name}" if person else ""
        yield thread.name, _words(world.books.track(thread.id).words, vow, tie)


def _people(world: World) -> Iterator[tuple[str, str]]:
    for person in world.people.values():
        if person.state is not State.UNMET and not person.nameless:
            regard = "hero" if person.hero else person.standing or person.attitude
            fate = person.state if person.lost else regard
            want = person.want and f"wants {person.want}"
            yield person.name, _words(person.trade, fate, want, *person.notes)
