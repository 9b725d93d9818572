"""Plays out an adventure's outcomes, and the fights that they start."""

from functools import partial

from attrs import evolve

from engine.gm.fights import turns
from engine.gm.rulings import attempts, effects
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.narration import label, tell
from engine.gm.rulings.stakes import stakes
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.events import TalkTried
from engine.state.fight import Field, Upshot
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Effects, Encounter, Talk
from engine.systems.seam.checks import Check

_UNHEARD = (
    "It has gone too far for that.",
    "For a moment you think that it has worked. The moment passes.",
    "All it does is show them where you are standing.",
    "A minute ago, that might have done it.",
)


def play_out(
    script: Script, table: Table, outcome: Effects, actor: Person, about: str = "", then: str = ""
) -> None:
    """Apply an outcome, then start its fight or move on: to its `next`, or else to `then`."""
    effects.apply(script, table, outcome, actor, about)
    to = journey.heading(script, table.world, outcome.next) or then
    if not outcome.fight:
        journey.go(script, table, to)
    elif not journey.cut_short(script, table, ""):
        _begin_fight(script, table, outcome.fight, to)


def _begin_fight(script: Script, table: Table, id: str, then: str) -> None:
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
    if upshot := turns.begin(script, table, field, named, kinds, id, then):
        _after_fight(script, table, fight, upshot, then)


def fight_turn(script: Script, table: Table) -> None:
    """Play one turn of the scene's fight, and its outcome if that ends it."""
    world = table.world
    fight, then = script.scene(world).fights[world.battle.id], world.battle.then
    ours = world.battle.acting in world.party
    talk = _talk(script, world, fight.talk) if ours and fight.talk else []
    beaten = stakes(script, world, fight.lost) if ours else ()
    if upshot := turns.turn(script, table, talk, beaten):
        _after_fight(script, table, fight, upshot, then)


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


def _after_fight(script: Script, table: Table, fight: Encounter, upshot: Upshot, then: str) -> None:
    if table.world.heroes_dead:
        journey.cut_short(script, table, "")
        return
    outcome = {Upshot.FLED: fight.fled, Upshot.LOST: fight.lost}.get(upshot, fight.won)
    if upshot is Upshot.TALKED and fight.talk:
        outcome = evolve(outcome, text=fight.talk.text)
    play_out(script, table, outcome, table.world.lead, then=then)
