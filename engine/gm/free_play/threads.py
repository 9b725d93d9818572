"""The player's threads and vows, and their progress."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import ThingKind
from engine.gm.free_play import tension
from engine.gm.free_play.selection import (
    Calls,
    Changes,
    Item,
    listing,
    make,
    pick,
    pinning,
    someone,
    titled,
)
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.free_play import Track
from engine.state.free_play_events import ThingChanged, ThreadClosed, TrackSet
from engine.state.world import Holding, World

SETBACK = 2

_LENGTHS = {4: "A short errand", 6: "A real task", 8: "A long haul", 12: "A life's work"}
_NEW = {ThingKind.THREAD: "What is unfinished?", ThingKind.VOW: "What do you swear to do?"}
_TAKEN = {ThingKind.THREAD: "Unfinished", ThingKind.VOW: "You swear"}


def calls(world: World) -> Calls:
    """Each open thread, and the starting of another."""
    under = ("Threads and vows…",)
    yield from listing(world, _items, "thread", under, _tend)
    for kind, asks in _NEW.items():
        yield Option(f"new-{kind}", f"A new {kind}", under=under, asks=asks), partial(_open, kind)


def _items(world: World) -> Iterator[Item]:
    books = world.books
    for thread in sorted(world.quests, key=lambda each: books.live(each.id))[::-1]:
        yield Item(thread.id, thread.name, books.track(thread.id).words)


def _length(table: Table) -> int:
    return pick(table, "How much is there to it?", _LENGTHS, lambda n: f"{_LENGTHS[n]}: {n} steps")


def _open(kind: ThingKind, script: Script, table: Table) -> None:
    world, name = table.world, titled(table.typed)
    thread = Holding(f"{kind}#{len(world.ever_had)}", name, kind, since=world.scene.visit)
    track = Track(0, _length(table))
    table.record(ThingChanged(f"{_TAKEN[kind]}: {thread.name}", thread))
    table.record(TrackSet(f"Progress: {track.words}", thread.id, track))


def advance(table: Table, thread: Holding, by: int) -> None:
    """Mark progress on a thread, or lose some."""
    track = table.world.books.track(thread.id).moved(by)
    table.record(TrackSet(f"{capital(thread.name)}: {track.words}", thread.id, track))
    tension.strain(table, -1 if by > 0 else 1)


def _tend(script: Script, table: Table, id: str) -> None:
    thread, books = table.world.things[id], table.world.books
    track, correct = books.track(id), ("Correct it…",)

    def reword() -> None:
        text = f"{capital(thread.name)} is now: {titled(table.typed)}"
        table.record(ThingChanged(text, evolve(thread, name=table.typed)))

    def tie() -> None:
        person = someone(table, "Whom does it turn on?", party=False)
        text = f"{capital(thread.name)} turns on {person.name}"
        table.record(ThingChanged(text, evolve(thread, who=person.id)))

    def resize() -> None:
        resized = Track(track.value, _length(table)).moved(0)
        table.record(TrackSet(f"{capital(thread.name)}: {resized.words}", id, resized))

    odds = f"{(track.value + 1) / (track.size + 2):.0%} to settle it; or else lose {SETBACK} steps"
    # Every line is there at either end of the track too, so that none changes its number.
    changes: Changes = {
        Option("progress", "Mark progress"): lambda: advance(table, thread, 1),
        Option("setback", "Suffer a setback"): lambda: advance(table, thread, -1),
        Option("head", "Bring it to a head", note=odds): lambda: _decide(table, thread),
        Option("settle", "Call it settled"): lambda: _close(table, thread, "Settled", -1),
        Option("abandon", "Give it up"): lambda: _close(table, thread, "Given up", 1),
        Option("rename", "Reword it", under=correct, asks="What is it now?"): reword,
        Option("tie", "Tie it to someone", under=correct): tie,
        Option("resize", "Change its length", under=correct): resize,
        **pinning(table, id, thread.name, books.live(id)),
    }
    make(table, f"{thread.name} ({track.words})", changes)


def _decide(table: Table, thread: Holding) -> None:
    """A die with two sides more than the track has steps, so that nothing is ever sure."""
    track = table.world.books.track(thread.id)
    face = table.flavour().below(track.size + 2) + 1
    table.rule(f"d{track.size + 2}, needs {track.value + 1} or less: {face}")
    if face <= track.value + 1:
        _close(table, thread, "Settled", -1)
    else:
        table.tell("It is not over. There is more to this than you knew.")
        advance(table, thread, -SETBACK)


def _close(table: Table, thread: Holding, how: str, strain: int) -> None:
    table.record(ThreadClosed(f"{how}: {thread.name}", thread.id))
    tension.strain(table, strain)
