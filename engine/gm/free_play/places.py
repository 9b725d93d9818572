"""The places that the player names."""

from collections.abc import Iterator
from itertools import count

from engine.base.text import capital
from engine.gm.free_play.selection import Calls, Item, listing, make, pinning, titled
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.free_play_events import PlaceNamed
from engine.state.world import World


def calls(world: World, under: tuple[str, ...]) -> Calls:
    """Each place, and the adding of another."""
    yield Option("new-place", "A place heard of", under=under, asks="What is it called?"), _add
    yield from listing(world, items, "place", (*under, "Change a place…"), _tend, "Change:")


def items(world: World) -> Iterator[Item]:
    """The pinned places, and then the latest."""
    pinned = [id for id in world.books.pinned if id in world.map]
    others = (id for id in reversed([*world.map]) if id not in pinned)
    return (Item(id, world.map[id].name) for ids in (pinned, others) for id in ids)


def elsewhere(world: World) -> Iterator[Item]:
    """The same, but for where the heroes are."""
    return (place for place in items(world) if place.id != world.scene.id)


def id_for(world: World, name: str) -> str:
    """The id of the place with that name, or else one for a new place."""
    known = (id for id, site in world.map.items() if site.name.casefold() == name.casefold())
    new = (f"place#{n}" for n in count(len(world.map)))
    return next(known, "") or next(i for i in new if i not in world.map and i not in world.visits)


def _add(script: Script, table: Table) -> None:
    name = capital(titled(table.typed))
    table.record(PlaceNamed(f"On the map: {name}", id_for(table.world, name), name))


def _tend(script: Script, table: Table, id: str) -> None:
    name = table.world.map[id].name
    changes = {
        **pinning(table, id, name, id in table.world.books.pinned),
        Option("rename", "Rename it", asks="What is it called?"): lambda: table.record(
            PlaceNamed(f"{name} is now {titled(table.typed)}", id, capital(table.typed))
        ),
        Option("remove", "Strike it off"): lambda: table.record(
            PlaceNamed(f"Off the map: {name}", id)
        ),
    }
    make(table, name, changes)
