"""Moves the story on: from beat to beat, scene to scene, and at last to an ending."""

from attrs import evolve

from engine.gm.dealing import deck
from engine.gm.rulings import cast
from engine.gm.rulings.attempts import UNUSED_EDGE
from engine.gm.rulings.conditions import applies, first
from engine.gm.rulings.flair import feature_name
from engine.gm.rulings.narration import label, tell
from engine.gm.scenes import endings
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.world import World
from engine.story.adventure import DEATH, ONWARD, Beat, Choice
from engine.story.outcomes import Way

STAY = "."
"""As a destination: the menu that the heroes are at, if anything is left on it."""
MOST_HOPS = 500


def choice_key(world: World, index: int) -> str:
    """The name of a choice of the current beat, which can be taken once."""
    return f"{world.scene.id}.{world.scene.beat}.{index}"


def open_choices(script: Script, world: World) -> dict[str, Choice]:
    """The choices of the current beat that can be taken now, by key."""
    return {
        key: choice
        for index, choice in enumerate(script.beat(world).choices)
        if (key := choice_key(world, index)) not in world.used
        and applies(script, world, choice)
        and not (choice.then and world.money + choice.then.money < 0)
        and not (choice.against and script.person(world, choice.against).lost)
    }


def heading(script: Script, world: World, ways: tuple[Way, ...]) -> str:
    """Where a `next` leads now, or nothing if it is silent."""
    way = first(script, world, ways)
    return way.to if way else ""


def default_ways(script: Script, world: World) -> tuple[Way, ...]:
    """The `next` that an outcome without one would follow, if it is not simply a later beat."""
    scene, beat = script.scene(world), script.beat(world)
    later = any(not other.detour for other in scene.beats[world.scene.beat + 1 :])
    return beat.next or (() if later else scene.next)


def cut_short(script: Script, table: Table, to: str) -> bool:
    """End the story if the heroes are dead, or if the clock has filled short of an ending."""
    world, adventure = table.world, script.adventure
    if world.heroes_dead:
        endings.end(script, table, DEATH)
    elif world.clock >= adventure.clock.size and not _is_ending(script, world, to):
        endings.end(script, table, adventure.clock.ending)
    return table.world.result is not None


def go(script: Script, table: Table, to: str) -> None:
    """Travel until there is a choice to make or the story is over. No `to` is the default way."""
    usual = heading(script, table.world, default_ways(script, table.world))
    if cut_short(script, table, to or usual):
        return
    for _ in range(MOST_HOPS):
        if to == STAY and open_choices(script, table.world):
            return
        if _is_ending(script, table.world, to):
            endings.end(script, table, to)
            return
        to = _hop(script, table, to)
    # Every way on has been used up, so the threat wins by default.
    endings.end(script, table, script.adventure.clock.ending)


def _is_ending(script: Script, world: World, to: str) -> bool:
    return to in script.adventure.endings and _beat_named(script, world, to) is None


def _beat_named(script: Script, world: World, id: str) -> int | None:
    return next((i for i, beat in enumerate(script.scene(world).beats) if beat.id == id), None)


def _hop(script: Script, table: Table, to: str) -> str:
    """Take one step towards a destination, and say where to go from there."""
    world = table.world
    if to in ("", STAY):
        following = heading(script, world, script.beat(world).next)
        return following or _reach(script, table, world.scene.beat + 1)
    if to == ONWARD:
        following = heading(script, world, script.scene(world).next)
        return following if following not in ("", ONWARD) else follow_route(script, table)
    if (index := _beat_named(script, world, to)) is not None:
        return _reach(script, table, index, named=True)
    route = script.adventure.route
    stop = route.index(to, world.stop) + 1 if to in route[world.stop :] else world.stop
    return _enter(script, table, to, stop)


def follow_route(script: Script, table: Table) -> str:
    """Go to the route's next stop, and say where to go from there."""
    adventure = script.adventure
    for stop in range(table.world.stop, len(adventure.route)):
        name = adventure.route[stop]
        if name in adventure.endings:
            return name
        if id := name if name in adventure.scenes else deck.draw(script, table.world, name, stop):
            return _enter(script, table, id, stop + 1)
    return adventure.clock.ending


def lapse_brief_traits(table: Table) -> None:
    """Take away what lasts one scene. What was won too late to use lasts through the next."""
    if table.world.scene.count(UNUSED_EDGE):
        return
    for person in table.world.members:
        before = table.start.people.get(person.id, person).sheet.traits
        kept = tuple(t for t in person.sheet.traits if not (t.brief and t in before))
        if kept != person.sheet.traits:
            table.set_sheet(person, evolve(person.sheet, traits=kept))


def _enter(script: Script, table: Table, id: str, stop: int) -> str:
    scene = script.adventure.scenes[id]
    lapse_brief_traits(table)
    for name, role in scene.people.items():
        cast.make(script, table, f"{id}.{name}", role)
    there = evolve(table.world, scene=evolve(table.world.scene, id=id))
    features = tuple(map(feature_name, scene.features))
    title = label(script, there, scene.title)
    table.record(e.SceneEntered(id, title, there.scene.visit + 1, features, stop))
    if table.world.visits[id].times > 1:
        tell(script, table, scene.again)
    return _reach(script, table, 0, meet=scene.meet)


def _reach(
    script: Script, table: Table, start: int, named: bool = False, meet: tuple[str, ...] = ()
) -> str:
    """Play the first beat from `start` that applies, and say where to go from there."""
    beats = script.scene(table.world).beats
    for index, beat in enumerate(beats[start:], start):
        if (not beat.detour or (named and index == start)) and applies(script, table.world, beat):
            if index != table.world.scene.beat:
                table.record(e.BeatReached(index))
            _set_out(script, table, beat, meet + beat.meet)
            return STAY
    return ONWARD


def _set_out(script: Script, table: Table, beat: Beat, meet: tuple[str, ...]) -> None:
    """Tell a beat, and bring in its people and anyone whom it has the heroes roll against."""
    world = table.world
    opponents = [c.against for c in open_choices(script, world).values() if c.against]
    people = [script.person(world, role) for role in dict.fromkeys((*meet, *opponents))]
    if world.scene.beat not in world.visits[world.scene.id].told:
        table.record(e.BeatTold())
        new = [person.id for person in people if person.id not in world.scene.present]
        tell(script, table, beat.text, beat.also, new)
    for person in people:
        cast.arrive(script, table, table.now(person))
