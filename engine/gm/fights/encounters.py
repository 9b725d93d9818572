"""Plays a fight that an author wrote."""

from functools import partial

from attrs import evolve

from engine.gm.fights import aims, turns
from engine.gm.fights.turning import kind_of
from engine.gm.rulings import attempts
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.narration import label, phrase, prose, tell
from engine.gm.rulings.stakes import stakes
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.fight import Aim, AimKind, Field, Scenery, Upshot
from engine.state.fight_events import FightSettled, TalkTried
from engine.state.people import Person
from engine.state.world import World
from engine.story.encounter import Encounter, Talk, WrittenAim
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Check

TALK = "talk"

_UNHEARD = (
    "It has gone too far for that.",
    "For a moment you think that it has worked. The moment passes.",
    "All it does is show them where you are standing.",
    "A minute ago, that might have done it.",
)


def begin(script: Script, table: Table, id: str, then: str) -> Effects | None:
    """Start one of the scene's fights, and give its outcome if it is already over."""
    world = table.world
    fight = script.scene(world).fights[id]
    tell(script, table, fight.text)
    named = [
        script.person(world, foe) for foe in dict.fromkeys(fight.foes) if script.role(world, foe)
    ]
    runner = fight.aim.who if fight.aim else ""
    nameless = [foe for foe in fight.foes if not script.role(world, foe)]
    kinds = [kind_of(script, foe) for foe in sorted(nameless, key=lambda foe: foe != runner)]
    distance = turns.DISTANCES[fight.opening] if fight.distance is None else fight.distance
    field = Field(
        fight.opening, distance, fight.cover, fight.light, fight.ground, fight.crowd, fight.cramped
    )
    aim = _aim(script, world, fight.aim) if fight.aim else None
    pieces = tuple(
        Scenery(piece.kind, phrase(script, world, piece.name), prose(script, world, piece.text))
        for piece in fight.scenery
    )
    return _outcome(fight, turns.begin(script, table, field, named, kinds, id, then, aim, pieces))


def _aim(script: Script, world: World, written: WrittenAim) -> Aim | None:
    kind, who = written.kind, written.who
    aim = Aim(
        kind,
        label(script, world, written.label),
        written.rounds or aims.ROUNDS[kind],
        written.approach or aims.APPROACHES[kind],
    )
    person = script.person(world, who) if script.role(world, who) else None
    if kind is AimKind.PROTECT:
        return evolve(aim, ward=person.short if person else phrase(script, world, who))
    if kind is AimKind.STOP and person:
        return None if person.lost else evolve(aim, who=person.id)
    return aim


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
        TALK,
        label(script, world, talk.label),
        evolve(script.system.checks.odds(world, actor, check), event="to talk them down"),
        win=(Stake("the fight ends", StakeKind.FIGHT, 1),),
        note=", ".join(filter(None, ("one try", attempts.shifts_note(check)))),
    )
    return [Move(option, partial(_try_talking, script, actor, check), worth=-10)]


def _try_talking(script: Script, actor: Person, check: Check, table: Table) -> bool:
    table.record(TalkTried())
    outcome = attempts.roll(script, table, actor, check)
    if outcome.success:
        table.record(FightSettled(Upshot.TALKED))
    else:
        table.tell(table.flavour().pick(_UNHEARD))
    return outcome.rolled_well


def _outcome(fight: Encounter, upshot: Upshot | None) -> Effects | None:
    if upshot is None:
        return None
    if upshot is Upshot.TALKED and fight.talk:
        return evolve(fight.won, text=fight.talk.text)
    if upshot is Upshot.TRUCE:
        return evolve(fight.won, text="It works. No more blows are struck, and you have your way.")
    if upshot is Upshot.ACHIEVED and fight.aim:
        return evolve(fight.won, text=fight.aim.text)
    if upshot is Upshot.MISSED and fight.aim:
        return fight.missed or (fight.lost if fight.aim.kind.defensive else fight.fled)
    return {Upshot.FLED: fight.fled, Upshot.LOST: fight.lost}.get(upshot, fight.won)
