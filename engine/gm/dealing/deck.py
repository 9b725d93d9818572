"""Draws the next scene of a tale from the hand that was dealt, by the state of its story."""

from collections.abc import Callable, Collection

from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import ThingKind
from engine.gm.rulings import cast
from engine.gm.rulings.conditions import applies, has
from engine.gm.script import Script
from engine.state.world import Holding, World
from engine.story.adventure import ANY, Adventure, Scene, SceneKind
from engine.story.facts import Word

NEW_KIND, UNLOCKED, OFFERS_A_LEAD, PLANTS = 4, 3, 2, 6
"""How many times likelier each of these makes a scene."""


def draw(script: Script, world: World, kind: str, stop: int, beside: Collection[str] = ()) -> str:
    """The id of a scene for a stop of the route, other than those `beside` it, if any suits.

    A thread that is due is paid first. Otherwise each wish is met as far as the hand allows.
    """
    adventure, scenes = script.adventure, script.adventure.scenes
    hand = _playable(script, world, {*world.map, *beside})
    last = not any(_draws(adventure, name) for name in adventure.route[stop:])
    payoffs = {id: held.since for id in hand if (held := paid_by(world, scenes[id]))}
    due = [id for id in payoffs if (last or kind == ANY) and payoffs[id] < world.scene.visit]
    if due and not any(paid_by(world, scenes[id]) for id in beside):
        return min(due, key=payoffs.__getitem__)
    kinds = {kind} if kind != ANY else {scenes[id].kind for id in hand} - {*adventure.route}
    wishes: tuple[Callable[[str], bool], ...] = (
        lambda id: id not in payoffs,
        lambda id: not any(has(world, lead) for lead in leads(adventure, scenes[id])),
        lambda id: id not in adventure.dealt.stale,
        lambda id: scenes[id].kind in kinds,
    )
    for wish in wishes:
        hand = list(filter(wish, hand)) or hand
    played = {scenes[id].kind for id in (*world.visits, *beside)}
    awaited = {fact for scene in scenes.values() if scene.kind for fact in scene.when}
    tickets: list[str] = []
    for id in hand:
        scene, weight = scenes[id], 1
        if scene.kind not in played:
            weight *= NEW_KIND
        if scene.when or any(role.returns for role in scene.people.values()):
            weight *= UNLOCKED
        if leads(adventure, scene):
            weight *= OFFERS_A_LEAD
        planted = (Word(id) for id in scene.prizes if adventure.things[id].kind is ThingKind.THREAD)
        if not (last or payoffs) and not awaited.isdisjoint(planted):
            weight *= PLANTS
        tickets += [id] * weight
    chance = Stream(world.premise.seed, "story", "draw", stop, len(beside))
    return chance.pick(tickets) if tickets else ""


def leads(adventure: Adventure, scene: Scene) -> list[str]:
    """The clues and tools on offer in a scene that have something to tell."""
    kinds, things = (ThingKind.CLUE, ThingKind.ITEM), adventure.things
    return [id for id in scene.prizes if things[id].text and things[id].kind in kinds]


def paid_by(world: World, scene: Scene) -> Holding | None:
    """The open thread that a scene waits on, if there is one."""
    return next((thread for thread in world.threads if Word(thread.id) in scene.when), None)


def _playable(script: Script, world: World, behind: set[str]) -> list[str]:
    """The scenes that lie ahead. A tale comes to each landmark once, and its plot's come first."""
    scenes = script.adventure.scenes
    passed = {scene.landmark for id, scene in scenes.items() if id in behind or not scene.kind}
    return [
        id
        for id, scene in scenes.items()
        if scene.kind
        and id not in behind
        and not (scene.landmark and scene.landmark in passed)
        and _suits(script, world, scene)
    ]


def _draws(adventure: Adventure, name: str) -> bool:
    """Whether a stop of the route can draw from the hand."""
    names = adventure.forks[name].roads if name in adventure.forks else (name,)
    return any(each == ANY or each in list(SceneKind) for each in names)


def _suits(script: Script, world: World, scene: Scene) -> bool:
    returning = [role.returns for role in scene.people.values() if role.returns]
    if returning:
        # Someone from an earlier adventure will do, though no such person has been met in this one.
        met = [Word(standing) for standing in returning]
        scene = evolve(scene, when=tuple(fact for fact in scene.when if fact not in met))
    return applies(script, world, scene) and all(
        cast.comeback(script, world, standing) for standing in returning
    )
