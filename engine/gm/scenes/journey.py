"""Moves the story on: from beat to beat, scene to scene, and at last to an ending."""

from functools import lru_cache, partial

from attrs import evolve

from engine.base.vocabulary import Result
from engine.gm.dealing import deck, forks, interludes
from engine.gm.rulings import cast, effects
from engine.gm.rulings.attempts import UNUSED_EDGE
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.flair import features_here
from engine.gm.rulings.narration import label, tell
from engine.gm.scenes import endings
from engine.gm.script import Script
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state import events as e
from engine.state.folding import change
from engine.state.free_play_events import CardPlayed
from engine.state.saga import Phase
from engine.state.saga_events import SagaSet
from engine.state.world import World
from engine.story.adventure import DEATH, Choice, Ending
from engine.story.outcomes import Way
from engine.story.routes import Leg, Routes, Spot, destinations

NO_WAY_ON = "no way on"
"""The id of the ending of an adventure that has run out of road, which no author's id can be."""

_IN_SCENE = (Leg.PASS, Leg.TRY, Leg.TELL, Leg.MENU, Leg.LEAVE)
_UNFINISHED = Ending(title="No way on", result=Result.DEFEAT, text="The rest was never written.")


@lru_cache(maxsize=16)
def _routes(script: Script) -> Routes:
    return Routes(script.adventure)


def _towards(script: Script, world: World, to: str) -> Spot:
    return _routes(script).towards(Spot(Leg.MENU, world.scene.id, world.scene.beat, world.stop), to)


def choice_key(world: World, index: int, beat: int | None = None) -> str:
    """The name of a choice, as an option and once used. Its beat is this one, unless given."""
    return f"{world.scene.id}.{world.scene.beat if beat is None else beat}.{index}"


def open_choices(script: Script, world: World, hidden: bool = False) -> dict[str, Choice]:
    """The current beat's choices that can be taken now, by key: the menu's, or the hidden."""
    return {
        key: choice
        for index, choice in enumerate(script.beat(world).choices)
        if choice.hidden == hidden
        and ((key := choice_key(world, index)) not in world.used or choice.again)
        and applies(script, world, choice)
        and not (choice.then and world.money + choice.then.money < 0)
        and not (choice.against and script.person(world, choice.against).lost)
    }


def heading(script: Script, world: World, ways: tuple[Way, ...]) -> str:
    """Where a `next` leads now, or nothing if it is silent."""
    return next(destinations(ways, partial(applies, script, world)))


def default_ways(script: Script, world: World) -> tuple[Way, ...]:
    """The `next` that an outcome without one would follow, if it is not simply a later beat."""
    scene, beat = script.scene(world), script.beat(world)
    later = any(not other.detour for other in scene.beats[world.scene.beat + 1 :])
    return beat.next or (() if later else scene.next)


def beats_ahead(script: Script, world: World) -> list[int]:
    """The beats of this scene that successes would lead through, as things stand."""
    routes, judge = _routes(script), partial(applies, script, world)
    beats, here = script.scene(world).beats, world.scene
    spots, seen = [Spot(Leg.MENU, here.id, here.beat, world.stop)], set[Spot]()
    while spots:
        if (spot := spots.pop()) in seen or spot.leg not in _IN_SCENE:
            continue
        seen.add(spot)
        if spot.leg is not Leg.MENU:
            spots += routes.after(spot, judge)
            continue
        for choice in beats[spot.beat].choices:
            if not (choice.hidden or choice.stay) and judge(choice):
                spots.append(routes.towards(spot, heading(script, world, choice.outcomes[0].next)))
    return sorted({spot.beat for spot in seen if spot.leg is Leg.MENU} - {here.beat})


def cut_short(script: Script, table: Table, to: str) -> bool:
    """End the story if the heroes are dead, or if the clock has filled short of an ending."""
    world, adventure = table.world, script.adventure
    if world.heroes_dead:
        endings.end(script, table, DEATH)
    elif world.clock >= adventure.clock.size and _towards(script, world, to).leg is not Leg.END:
        endings.end(script, table, adventure.clock.ending)
    return table.world.ending is not None


def go(script: Script, table: Table, to: str) -> None:
    """Travel until there is a choice to make or the story is over. No `to` is the default way."""
    usual = heading(script, table.world, default_ways(script, table.world))
    if not cut_short(script, table, to or usual):
        _travel(script, table, _towards(script, table.world, to))


def set_out(script: Script, table: Table) -> None:
    """Travel from the route's next stop, which at first is its start."""
    _travel(script, table, Spot(stop=table.world.stop))


def _travel(script: Script, table: Table, spot: Spot) -> None:
    been: set[Spot] = set()
    meet: tuple[str, ...] = ()
    while spot not in been and spot.leg is not Leg.NOWHERE:
        been.add(spot)
        world = table.world
        match spot.leg:
            case Leg.END:
                endings.end(script, table, spot.name)
                return
            case Leg.MENU if open_choices(script, world):
                return
            case Leg.ROUTE if world.free_play:
                table.record(CardPlayed("The scene is yours again"))
                return
            case Leg.ROUTE if world.scene.visit:
                interludes.play(script, table, spot.stop)
                if table.world is not world and cut_short(script, table, ""):
                    return
            case Leg.FORK if id := forks.pick_road(script, table, spot.name, spot.stop):
                if cut_short(script, table, id):
                    return
                spot = spot._replace(leg=Leg.ENTER, name=id)
                continue
            case Leg.DRAW if id := deck.draw(script, world, spot.name, spot.stop):
                spot = spot._replace(leg=Leg.ENTER, name=id)
                continue
            case Leg.TALE if world.saga:
                stage = Phase.CHORE if world.saga.chapters else Phase.VOW
                table.record(SagaSet(evolve(world.saga, stage=stage), spot.stop))
                return
            case Leg.ENTER:
                _enter(script, table, spot.name, spot.stop)
                meet = script.scene(table.world).meet
            case Leg.TELL:
                _tell_beat(script, table, spot.beat, meet)
                meet = ()
        # Meeting someone, or losing an edge, can open a way that was closed on the last lap.
        if table.world.people is not world.people and table.world.people != world.people:
            been.clear()
        spot = next(_routes(script).after(spot, partial(applies, script, table.world)))
    _run_out(script, table)


def _run_out(script: Script, table: Table) -> None:
    """Leave the player at a prompt, since the fault is the file's and not a defeat of theirs."""
    table.rule(
        "This adventure has no way on from here. Its author can see why with: lonehand check"
    )
    stop = Option("stop", "End the story here")
    title = "There is no way on. Undo to try another way."
    table.choose(Prompt(PromptKind.SCENE, title, (stop,), stop.key))
    endings.conclude(script, table, NO_WAY_ON, _UNFINISHED)


def lapse_brief_traits(table: Table) -> None:
    """Take away what lasts one scene. What was won too late to use lasts through the next."""
    if table.world.scene.count(UNUSED_EDGE):
        return
    for person in table.world.members:
        before = table.start.people.get(person.id, person).sheet.traits
        kept = tuple(t for t in person.sheet.traits if not (t.brief and t in before))
        if kept != person.sheet.traits:
            table.set_sheet(person, evolve(person.sheet, traits=kept))


def _enter(script: Script, table: Table, id: str, stop: int) -> None:
    scene = script.adventure.scenes[id]
    lapse_brief_traits(table)
    cast.make_all(script, table, id)
    there = change(table.world, scene=change(table.world.scene, id=id, beat=0))
    features = tuple(features_here(script, there))
    title = label(script, there, scene.title)
    table.record(e.SceneEntered(id, title, there.scene.visit + 1, features, stop))
    if table.world.visits[id].times > 1:
        tell(script, table, scene.again)


def _tell_beat(script: Script, table: Table, index: int, meet: tuple[str, ...]) -> None:
    """Tell a beat, and bring in its people and anyone whom it has the heroes roll against."""
    if index != (place := table.world.scene).beat:
        there = change(table.world, scene=change(place, beat=index))
        features = tuple(features_here(script, there))
        table.record(e.BeatReached(index, None if features == place.features else features))
    effects.dismiss(script, table, script.beat(table.world).part)
    world, beat = table.world, script.beat(table.world)
    opponents = [c.against for c in open_choices(script, world).values() if c.against]
    people = [script.person(world, role) for role in dict.fromkeys((*meet, *beat.meet, *opponents))]
    if world.scene.beat not in world.visits[world.scene.id].told:
        table.record(e.BeatTold())
        new = [person.id for person in people if person.id not in world.scene.present]
        tell(script, table, beat.text, beat.also, new)
    for person in people:
        cast.arrive(script, table, table.now(person))
