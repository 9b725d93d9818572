"""Lets the player pick the road, from two or three places that lie ahead."""

from attrs import evolve

from engine.base.vocabulary import ThingKind
from engine.gm.dealing import deck
from engine.gm.rulings import cast, effects
from engine.gm.rulings.conditions import applies, has
from engine.gm.rulings.narration import label, tell
from engine.gm.rulings.stakes import stakes
from engine.gm.script import Script
from engine.play.prompts import Option, Prompt, PromptKind, Stake, StakeKind
from engine.play.table import Table
from engine.state.events import SiteMapped
from engine.state.world import World
from engine.story.adventure import SceneKind

_PROSPECTS: dict[SceneKind | None, Stake] = {
    SceneKind.FIGHT: Stake("likely a fight", StakeKind.FIGHT, -1),
    SceneKind.HAZARD: Stake("danger", StakeKind.HEALTH, -1),
    SceneKind.HAVEN: Stake("shelter", StakeKind.HEALTH, 1),
}


def pick_road(script: Script, table: Table, fork_id: str, stop: int) -> str:
    """The id of the scene that the heroes go to, or nothing if no road is open."""
    fork, scenes, world = script.adventure.forks[fork_id], script.adventure.scenes, table.world
    roads: list[str] = []
    for name in fork.roads:
        if name not in scenes:
            name = deck.draw(script, table.world, name, stop, roads)
        elif name in world.visits or not applies(script, world, scenes[name]):
            continue
        if name:
            # Casting each road at once keeps the next from counting on the same person.
            cast.make_all(script, table, name)
            roads.append(name)
    if len(roads) < 2:
        return next(iter(roads), "")
    tell(script, table, fork.text)
    options = []
    for id in roads:
        options.append(_option(script, table.world, id))
        table.record(SiteMapped(id, options[-1].label, world.scene.id))
    taken = table.choose(Prompt(PromptKind.ROAD, "Which way?", tuple(options), roads[0]))
    if toll := scenes[taken].toll:
        effects.apply(script, table, toll, table.world.lead)
    return taken


def _option(script: Script, world: World, id: str) -> Option:
    adventure, scene = script.adventure, script.adventure.scenes[id]
    there = evolve(world, scene=evolve(world.scene, id=id, beat=0))
    missing = (lead for lead in deck.leads(adventure, scene) if not has(world, lead))
    prospects = list(stakes(script, world, scene.toll) if scene.toll else ())
    if kinds := {adventure.things[lead].kind for lead in missing}:
        prize = "perhaps a clue" if ThingKind.CLUE in kinds else "perhaps a find"
        prospects.append(Stake(prize, StakeKind.THING, 1))
    if scene.kind in _PROSPECTS:
        prospects.append(_PROSPECTS[scene.kind])
    if thread := deck.paid_by(world, scene):
        prospects.append(Stake("an old account", StakeKind.THING, 1))
    return Option(
        id,
        label(script, there, scene.title),
        anyway=tuple(prospects),
        note=label(script, there, scene.lure),
        because=f"opened by {thread.name}" if thread else "",
    )
