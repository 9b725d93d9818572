"""Whether a world from a file is one that the game master can play on from."""

from engine.gm.script import Script
from engine.state.world import World
from engine.story.adventure import ONWARD
from engine.story.routes import STAY


def misfit(script: Script, world: World) -> str:
    """What is wrong with a world at the start of a command, if anything is."""
    adventure, place, scene = script.adventure, world.scene, script.scene(world)
    if world.premise.system != script.system.id:
        return f"the game began under other rules than {script.system.id!r}"
    if adventure.route and place.id not in adventure.scenes:
        return f"the adventure has no scene {place.id[:40]!r}"
    if not 0 <= place.beat < len(scene.beats):
        return f"the scene has no beat {place.beat}"
    if not 0 <= world.stop <= len(adventure.route):
        return f"the route has no stop {world.stop}"
    for role in (*adventure.people, *scene.people):
        if script.person_id(world, role) not in world.people:
            return f"nobody plays the adventure's {role!r}"
    for person in world.people.values():
        if person.up and person.max_health < 1:
            return f"{person.id[:40]!r} is on their feet with no full health"
    return _misfit_fight(script, world) if world.fight else ""


def _misfit_fight(script: Script, world: World) -> str:
    adventure, scene, fight = script.adventure, script.scene(world), world.battle
    if adventure.route and fight.id not in scene.fights:
        return f"the scene has no fight {fight.id[:40]!r}"
    beats = (beat.id for beat in scene.beats)
    if fight.then not in ("", STAY, ONWARD, *beats, *adventure.scenes, *adventure.endings):
        return f"the adventure has nowhere called {fight.then[:40]!r}"
    if fight.layout is not script.system.combat.layout:
        return f"these rules do not lay a fight out in {fight.layout}"
    if fight.acting is None:
        return "it is nobody's turn in the fight"
    if any(fighter.ours != (id in world.party) for id, fighter in fight.fighters.items()):
        return "the party is not one side of the fight"
    return ""
