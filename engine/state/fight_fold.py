"""What each event of a fight does to the world."""

from typing import Any

from engine.state import fight_events as e
from engine.state.fight import AimKind
from engine.state.folding import Folds, change
from engine.state.world import World

FOLDS = Folds()


def _fight(world: World, **changes: Any) -> World:
    return change(world, fight=change(world.battle, **changes))


@FOLDS.on
def _fight_began(world: World, event: e.FightBegan) -> World:
    fight = event.fight
    fighters = {world.people[id].id: fighter for id, fighter in fight.fighters.items()}
    world = change(world, fight=change(fight, fighters=fighters), fights=world.fights + 1)
    for id, fighter in fighters.items():
        world = _intent_shown(world, e.IntentShown(id, fighter.intent))
    world = _aim_changed(world, e.AimChanged(fight.aim)) if fight.aim else world
    return _order_set(world, e.OrderSet(fight.order))


@FOLDS.on
def _order_set(world: World, event: e.OrderSet) -> World:
    for id in event.order:
        if id not in world.battle.fighters:
            raise KeyError(id)
    return _fight(world, order=event.order)


@FOLDS.on
def _round_began(world: World, event: e.RoundBegan) -> World:
    return _fight(world, round=event.round, turn=-1)


@FOLDS.on
def _turn_passed(world: World, event: e.TurnPassed) -> World:
    return _fight(world, turn=event.turn)


@FOLDS.on
def _fighter_changed(world: World, event: e.FighterChanged) -> World:
    who = world.people[event.who].id
    return _fight(world, fighters={**world.battle.fighters, who: event.fighter})


@FOLDS.on
def _field_changed(world: World, event: e.FieldChanged) -> World:
    return _fight(world, field=event.field)


@FOLDS.on
def _intent_shown(world: World, event: e.IntentShown) -> World:
    fighters = world.battle.fighters
    if event.intent and event.intent.target and event.intent.target not in fighters:
        raise KeyError(event.intent.target)
    fighter = change(fighters[event.who], intent=event.intent)
    return _fight(world, fighters={**fighters, event.who: fighter})


@FOLDS.on
def _aim_changed(world: World, event: e.AimChanged) -> World:
    named = event.aim.who or event.aim.kind is AimKind.STOP
    if named and event.aim.who not in world.battle.fighters:
        raise KeyError(event.aim.who)
    return _fight(world, aim=event.aim)


@FOLDS.on
def _scenery_used(world: World, event: e.SceneryUsed) -> World:
    return _fight(world, scenery=tuple(s for s in world.battle.scenery if s.name != event.name))


@FOLDS.on
def _fight_turned(world: World, event: e.FightTurned) -> World:
    return _fight(world, turned=True)


@FOLDS.on
def _talk_tried(world: World, event: e.TalkTried) -> World:
    return _fight(world, talked=True)


@FOLDS.on
def _fight_settled(world: World, event: e.FightSettled) -> World:
    return _fight(world, upshot=event.upshot)


@FOLDS.on
def _fight_ended(world: World, event: e.FightEnded) -> World:
    people = dict(world.people)
    for id in world.battle.fighters:
        if people[id].nameless and id not in world.party and id not in world.scene.present:
            del people[id]
    return change(world, fight=None, people=people, stunt=0)
