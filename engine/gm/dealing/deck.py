"""Draws the next scene of a generated adventure by the state of its story."""

from functools import lru_cache

from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import ThingKind
from engine.gm.rulings import cast
from engine.gm.rulings.conditions import applies, has
from engine.gm.script import Script
from engine.state.world import World
from engine.story.adventure import ANY, Scene
from engine.story.facts import Word

NEW_KIND, UNLOCKED, OFFERS_A_LEAD = 4, 3, 2
"""How many times likelier each of these makes a scene."""


def draw(script: Script, world: World, kind: str, stop: int) -> str | None:
    """The id of a fresh scene that suits the story, of that kind if there is one."""
    scenes = script.adventure.scenes
    played = {scene.kind for id, scene in scenes.items() if id in world.visits}
    deck = {
        id: scene
        for id, scene in scenes.items()
        if scene.kind and id not in world.visits and _suits(script, world, scene)
    }
    # A kind that the route asks for by name is kept for that stop.
    route = script.adventure.route
    wanted = [
        id for id, s in deck.items() if s.kind == kind or (kind == ANY and s.kind not in route)
    ]
    tickets: list[str] = []
    for id in wanted or deck:
        scene, weight = deck[id], 1
        if scene.kind not in played:
            weight *= NEW_KIND
        if scene.when or any(role.returns for role in scene.people.values()):
            weight *= UNLOCKED
        if any(not has(world, lead) for lead in _leads(script, id)):
            weight *= OFFERS_A_LEAD
        tickets += [id] * weight
    return Stream(world.premise.seed, "story", "draw", stop).pick(tickets) if tickets else None


def _suits(script: Script, world: World, scene: Scene) -> bool:
    returning = [role.returns for role in scene.people.values() if role.returns]
    met = [Word(standing) for standing in returning]
    if returning:
        # Someone from an earlier adventure will do, though no such person has been met in this one.
        scene = evolve(scene, when=tuple(fact for fact in scene.when if fact not in met))
    return applies(script, world, scene) and all(
        cast.comeback(script, world, standing) for standing in returning
    )


@lru_cache(maxsize=4096)
def _leads(script: Script, id: str) -> tuple[str, ...]:
    """The clues and tools on offer in a scene that have something to tell."""
    things = script.adventure.things
    return tuple(
        gain
        for beat in script.adventure.scenes[id].beats
        for choice in beat.choices
        for outcome in choice.outcomes
        for gain in outcome.gain
        if things[gain].text and things[gain].kind in (ThingKind.CLUE, ThingKind.ITEM)
    )
