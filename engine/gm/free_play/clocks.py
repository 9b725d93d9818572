"""The clock in the banner, and as many more as the player starts."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from engine.base.text import capital
from engine.gm.free_play import tension
from engine.gm.free_play.selection import Calls, Changes, Item, listing, make, pick, pinning, titled
from engine.gm.rulings import effects
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import ClockSet
from engine.state.free_play import Track
from engine.state.free_play_events import ClockNamed, TrackSet
from engine.state.world import World

MAIN = ""
"""The id of the clock in the banner."""


def calls(world: World) -> Calls:
    """Each clock, and the starting of another."""
    under, name = ("Clocks…",), world.premise.clock
    yield from listing(world, _items, "clock", under, _tend)
    yield Option("new-clock", "A new clock", under=under, asks="What is coming?"), _start
    for by, possible in ((1, world.clock < world.premise.clock_size), (-1, world.clock > 0)):
        if possible:
            yield Option(f"tick{by}", f"{name} {by:+}", under=under), partial(_tick_main, by)
    yield Option("clock", f"Replace {name}", under=under, asks="What is the threat?"), _replace


def running(world: World) -> dict[str, str]:
    """The names of the pinned clocks that have yet to fill, by id."""
    books, premise = world.books, world.premise
    main = {MAIN: premise.clock} if world.clock < premise.clock_size else {}
    live = (id for id in books.clocks if books.live(id) and not books.track(id).full)
    return main | {id: books.clocks[id] for id in live}


def tick(script: Script, table: Table, id: str, by: int) -> None:
    """Move a clock, and say if that fills it."""
    world = table.world
    if id == MAIN:
        effects.move_clock(script, table, by)
        name, full = world.premise.clock, table.world.clock == world.premise.clock_size
    else:
        name, track = world.books.clocks[id], world.books.track(id).moved(by)
        table.record(TrackSet(f"{capital(name)} {by:+} ({track.words})", id, track))
        full = track.full and not world.books.track(id).full
    if full:
        table.rule(f"The clock is full, and it comes to pass: {name}")
        tension.shift(table, 1)


def _items(world: World) -> Iterator[Item]:
    books = world.books
    for id in sorted(books.clocks, key=books.live)[::-1]:
        yield Item(id, books.clocks[id], books.track(id).words)


def _size(table: Table) -> int:
    return pick(table, "How many steps?", (4, 6, 8, 10, 12), "{} steps".format)


def _tick_main(by: int, script: Script, table: Table) -> None:
    tick(script, table, MAIN, by)


def _replace(script: Script, table: Table) -> None:
    table.record(ClockSet(titled(table.typed), _size(table)))


def _start(script: Script, table: Table) -> None:
    name, track = titled(table.typed), Track(0, _size(table))
    id = next(id for n in count() if (id := f"clock#{n}") not in table.world.books.clocks)
    table.record(ClockNamed(f"A new clock: {name}", id, name))
    table.record(TrackSet(f"It stands at {track.words}", id, track))


def _tend(script: Script, table: Table, id: str) -> None:
    books = table.world.books
    name, track = books.clocks[id], books.track(id)
    changes: Changes = {
        Option("on", "Move it on"): lambda: tick(script, table, id, 1),
        Option("off", "Set it back"): lambda: tick(script, table, id, -1),
        Option("rename", "Rename it", asks="What is coming?"): lambda: table.record(
            ClockNamed(f"{capital(name)} is now: {titled(table.typed)}", id, table.typed)
        ),
        **pinning(table, id, name, books.live(id)),
        Option("remove", "Take it away"): lambda: table.record(
            ClockNamed(f"The clock is gone: {name}", id)
        ),
    }
    make(table, f"{name} ({track.words})", changes)
