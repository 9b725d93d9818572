"""Plays a fight that an author wrote."""

from functools import partial

from attrs import evolve

from engine.gm.fights import turns
from engine.gm.rulings import attempts
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.narration import label, tell
from engine.gm.rulings.stakes import stakes
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.fight import Field, Upshot
from engine.state.fight_events import TalkTried
from engine.state.people import Person
from engine.state.world import World
from engine.story.encounter import Encounter, Talk
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Check

_UNHEARD = (
    "It has gone too far for that.",
    "For a moment you think that it has worked. The moment passes.",
    "All it does is show them where you are standing.",
    "A minute ago, that might have done it.",
)


def begin(script: Script, table: Table, id: str, then: str) -> Effects | None:
    """Start one of the scene's fights, and give its outcome if it is already over."""
    world, adventure = table.world, script.adventure
    fight = script.scene(world).fights[id]
    tell(script, table, fight.text)
    named = [
        script.person(world, foe) for foe in dict.fromkeys(fight.foes) if script.role(world, foe)
    ]
    bestiary = {**adventure.lore.foes, **adventure.foes}
    kinds = [
        evolve(bestiary[foe], name=bestiary[foe].name or foe)
        for foe in fight.foes
        if not script.role(world, foe)
    ]
    distance = turns.DISTANCES[fight.opening] if fight.distance is None else fight.distance
    field = Field(
        fight.opening, distance, fight.cover, fight.light, fight.ground, fight.crowd, fight.cramped
    )
    return _outcome(fight, turns.begin(script, table, field, named, kinds, id, then))


def turn(script: Script, table: Table) -> Effects | None:
    """Play one turn of the scene's fight, and give its outcome if that ends it."""
    world = table.world
    fight = script.scene(world).fights[world.battle.id]
    ours = world.battle.acting in world.party
    talk = _talk(script, world, fight.talk) if ours and fight.talk else []
    beaten = stakes(script, world, fight.lost) if ours else ()
    return _outcome(fight, turns.turn(script, table, talk, beaten))


def _talk(script: Script, world: World, talk: Talk) -> list[Move]:
    if world.battle.talked or not applies(script, world, talk):
        return []
    actor = turns.acting(world)
    check = attempts.personal(attempts.scripted_check(script, world, talk), actor)
    option = Option(
        "talk",
        label(script, world, talk.label),
        evolve(script.system.checks.odds(world, actor, check), event="to talk them down"),
        win=(Stake("the fight ends", StakeKind.FIGHT, 1),),
        note=", ".join(filter(None, ("one try", attempts.shifts_note(check)))),
    )
    return [Move(option, partial(_try_talking, script, actor, check), worth=-10)]


def _try_talking(script: Script, actor: Person, check: Check, table: Table, typed: str) -> bool:
    table.record(TalkTried())
    outcome = attempts.roll(script, table, actor, check)
    if outcome.success:
        turns.settle(table, Upshot.TALKED)
    else:
        table.tell(table.flavour().pick(_UNHEARD))
    return outcome.rolled_well


def _outcome(fight: Encounter, upshot: Upshot | None) -> Effects | None:
    if upshot is None:
        return None
    if upshot is Upshot.TALKED and fight.talk:
        return evolve(fight.won, text=fight.talk.text)
    return {Upshot.FLED: fight.fled, Upshot.LOST: fight.lost}.get(upshot, fight.won)
