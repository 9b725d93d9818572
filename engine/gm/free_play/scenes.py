"""Scenes that the player sets, expects or leaves to the dice."""

from engine.base.text import capital
from engine.gm.free_play import places, tension
from engine.gm.free_play.selection import Calls, listing, select, titled
from engine.gm.free_play.surprises import surprise
from engine.gm.oracle import inspiration
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.events import SceneEntered
from engine.state.world import World

UNDER = ("A scene, or a surprise…",)
ROLLED = "scene"
DIE = 10
IDLE = Counter("idle")
"""How many scenes in a row before this one were left with nothing done."""


def calls(world: World) -> Calls:
    """The ways to the next scene, and a surprise in this one."""
    asks = "Where, and what do you expect? Such as: The mill: Odo is waiting"
    note = f"{1 - tension.coming(world) / DIE:.0%} to go as you expect"
    yield Option("expect", "The scene you expect", note=note, under=UNDER, asks=asks), _expected
    yield Option(ROLLED, "A rolled scene", under=UNDER), rolled
    yield Option("own-scene", "A scene of your own", under=UNDER, asks="Where?"), _own
    yield Option("surprise", "A surprise", note="here and now", under=UNDER), surprise
    under = (*UNDER, "Go back to a place…")
    yield from listing(world, places.elsewhere, "destination", under, _return, "Go back to:")


def _enter(table: Table, name: str) -> None:
    title = capital(titled(name))
    tension.close_scene(table)
    journey.lapse_brief_traits(table)
    world = table.world
    table.record(SceneEntered(places.id_for(world, title), title, world.scene.visit + 1))


def rolled(script: Script, table: Table) -> None:
    """A place and a twist from the setting's tables."""
    tables, before = script.adventure.lore.tables, table.world.scene
    _enter(table, inspiration(tables, table, "place")[:100] or "Somewhere")
    table.mark_scene(IDLE, before.count(IDLE) + 1 if set(before.taken) == {ROLLED} else 0)
    table.tell(inspiration(tables, table, "twist"))


def _own(script: Script, table: Table) -> None:
    _enter(table, table.typed)


def _return(script: Script, table: Table, id: str) -> None:
    _test(script, table, table.world.map[id].name, "")


def _expected(script: Script, table: Table) -> None:
    world, typed = table.world, table.typed
    place, colon, expected = typed.partition(":")
    if not colon and places.id_for(world, typed) not in world.map:
        readings = {
            Option("place", "A new place, for the map"): (typed, ""),
            Option("here", "What I expect next, in this same place"): ("", typed),
        }
        place, expected = select(table, "Which is that?", readings)
    here = world.map[world.scene.id].name if world.scene.id in world.map else world.scene.title
    _test(script, table, place.strip() or here, expected.strip())


def _test(script: Script, table: Table, place: str, expected: str) -> None:
    """A die at or under the tension alters a scene if it is odd, and interrupts it if even."""
    level, face = tension.coming(table.world), table.flavour().below(DIE) + 1
    _enter(table, place)
    if expected:
        table.tell(f"You expect: {expected.rstrip('.')}.")
    verdict = "as expected" if face > level else "altered" if face % 2 else "interrupted"
    table.rule(f"d{DIE} against tension {level}: {face}, {verdict}")
    if face > level:
        return
    tension.strain(table, -1)  # What was building has broken.
    if face % 2:
        twist = inspiration(script.adventure.lore.tables, table, "twist")
        table.tell(f"It is so, with a difference. {twist}")
    else:
        surprise(script, table)
