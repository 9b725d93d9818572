"""The player's list of things."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import ThingKind
from engine.gm.free_play.selection import Calls, Item, listing, make, pinning, select, titled
from engine.gm.ideas.approaches import APPROACHES
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.events import Gained, Lost
from engine.state.free_play_events import ThingChanged
from engine.state.world import QUESTS, Holding, World

_NEW = {
    ThingKind.ITEM: ("Something carried", "What do you have?"),
    ThingKind.CLUE: ("Something learnt", "What do you know?"),
    ThingKind.TROUBLE: ("Something against you", "What is the trouble?"),
}


def calls(world: World, under: tuple[str, ...]) -> Calls:
    """Each thing, and the adding of another."""
    for kind, (label, asks) in _NEW.items():
        yield Option(f"new-{kind}", label, under=under, asks=asks), partial(_add, kind)
    yield from listing(world, _items, "thing", (*under, "Change a thing…"), _tend, "Change:")


def _items(world: World) -> Iterator[Item]:
    things = reversed([*world.things.values()])
    return (Item(thing.id, thing.name, thing.kind) for thing in things if thing.kind not in QUESTS)


def _add(kind: ThingKind, script: Script, table: Table) -> None:
    world = table.world
    id = f"{kind}#{len(world.ever_had)}"
    table.record(Gained(Holding(id, titled(table.typed), kind, since=world.scene.visit)))


def lose(table: Table, thing: Holding) -> None:
    """Take a thing off the list."""
    table.record(Lost(f"Gone: {thing.name}", thing.id))


def _tend(script: Script, table: Table, id: str) -> None:
    thing = table.world.things[id]
    verb = "hinders" if thing.kind is ThingKind.TROUBLE else "helps"

    def rename() -> None:
        text = f"{capital(thing.name)} is now: {titled(table.typed)}"
        table.record(ThingChanged(text, evolve(thing, name=table.typed)))

    def use() -> None:
        ways = {Option(str(a), label, under=(menu,)): a for a, (menu, label) in APPROACHES.items()}
        approach = select(table, "Which checks?", {**ways, Option("none", "None"): None})
        helps, hinders = (approach, None) if verb == "helps" else (None, approach)
        text = f"{capital(thing.name)} {verb} {approach or 'nothing'}"
        table.record(ThingChanged(text, evolve(thing, helps=helps, hinders=hinders)))

    changes = {
        Option("use", f"Say what it {verb}"): use,
        Option("rename", "Rename it", asks="What is it now?"): rename,
        **pinning(table, id, thing.name, id in table.world.books.pinned),
        Option("lose", "Strike it off"): lambda: lose(table, thing),
    }
    make(table, thing.name, changes)
