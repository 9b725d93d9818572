"""What each event does to the world, whatever rules it came from."""

from collections.abc import Iterable
from typing import Any

import attrs

from engine.base.event_bases import Event
from engine.state import events as e
from engine.state import fight_fold, free_play_fold, saga_fold
from engine.state.aside_events import DiceHanded, Noted, NoteRevised, OracleAsked, Renamed
from engine.state.counters import with_count
from engine.state.folding import Folds, change
from engine.state.free_play_events import ThingChanged
from engine.state.map import with_site
from engine.state.people import Person
from engine.state.world import Place, Visits, World

_EFFECTS = Folds(free_play_fold.FOLDS | fight_fold.FOLDS | saga_fold.FOLDS)


def evolve(world: World, event: Event) -> World:
    """The world after an event. One that names somebody or something absent is a `LookupError`."""
    effect = _EFFECTS.get(type(event))
    return effect(world, event) if effect else world


def fold(world: World, events: Iterable[Event]) -> World:
    """The world after each event in turn."""
    for event in events:
        if effect := _EFFECTS.get(type(event)):
            world = effect(world, event)
    return world


def _with(world: World, person: Person) -> World:
    return change(world, people={**world.people, person.id: person})


def _person(world: World, who: str, **changes: Any) -> World:
    return _with(world, change(world.people[who], **changes))


def _scene(world: World, **changes: Any) -> World:
    return change(world, scene=change(world.scene, **changes))


@_EFFECTS.on
def _began(world: World, event: e.Began) -> World:
    return change(world, premise=event.premise, money=event.money)


@_EFFECTS.on
def _scene_entered(world: World, event: e.SceneEntered) -> World:
    scene = Place(event.id, event.title, event.visit, event.features)
    before = world.visits.get(event.id, Visits())
    visits = {**world.visits, event.id: Visits(before.times + 1, before.told)}
    if event.id:
        world = change(world, map=with_site(world.map, event.id, event.title, world.scene.id))
    return change(world, scene=scene, visits=visits, stop=event.stop, stunt=0)


@_EFFECTS.on
def _beat_reached(world: World, event: e.BeatReached) -> World:
    features = world.scene.features if event.features is None else event.features
    return _scene(world, beat=event.beat, features=features)


@_EFFECTS.on
def _beat_told(world: World, event: e.BeatTold) -> World:
    before = world.visits[world.scene.id]
    after = Visits(before.times, before.told | {world.scene.beat})
    return change(world, visits={**world.visits, world.scene.id: after})


@_EFFECTS.on
def _site_mapped(world: World, event: e.SiteMapped) -> World:
    return change(world, map=with_site(world.map, event.id, event.name, event.reached_from))


@_EFFECTS.on
def _row_dealt(world: World, event: e.RowDealt | OracleAsked) -> World:
    if not event.table:
        return world
    return change(world, draws={**world.draws, event.table: world.draws.get(event.table, 0) + 1})


@_EFFECTS.on
def _villain_moved(world: World, event: e.VillainMoved) -> World:
    return change(world, villain_moves={**world.villain_moves, event.move: world.scene.visit})


@_EFFECTS.on
def _option_used(world: World, event: e.OptionUsed) -> World:
    return change(world, used=world.used | {event.key})


@_EFFECTS.on
def _scene_counter_set(world: World, event: e.SceneCounterSet) -> World:
    return _scene(world, counters=with_count(world.scene.counters, event.counter, event.value))


@_EFFECTS.on
def _hinted(world: World, event: e.Hinted) -> World:
    return change(world, hints=world.hints | {event.topic})


@_EFFECTS.on
def _answered(world: World, event: e.Answered) -> World:
    taken = world.scene.taken
    taken = {**taken, event.key: taken.get(event.key, 0) + 1}
    return change(world, scene=change(world.scene, taken=taken))


@_EFFECTS.on
def _ended(world: World, event: e.Ended) -> World:
    return change(world, ending=event.result, result=None if world.outer else event.result)


@_EFFECTS.on
def _clock_moved(world: World, event: e.ClockMoved) -> World:
    return change(world, clock=event.value, highest_clock=max(world.highest_clock, event.value))


@_EFFECTS.on
def _clock_set(world: World, event: e.ClockSet) -> World:
    premise = attrs.evolve(world.premise, clock=event.name, clock_size=event.size)
    return change(world, premise=premise, clock=0)


@_EFFECTS.on
def _gained(world: World, event: e.Gained | ThingChanged) -> World:
    id = event.thing.id
    return change(world, things={**world.things, id: event.thing}, ever_had=world.ever_had | {id})


@_EFFECTS.on
def _brought(world: World, event: e.Brought) -> World:
    return fold(world, map(e.Gained, event.things))


@_EFFECTS.on
def _lost(world: World, event: e.Lost) -> World:
    things = dict(world.things)
    del things[event.id]
    return change(world, things=things)


@_EFFECTS.on
def _money_changed(world: World, event: e.MoneyChanged) -> World:
    return change(world, money=event.money)


@_EFFECTS.on
def _flag_set(world: World, event: e.FlagSet) -> World:
    if not event.on:
        return change(world, flags=world.flags - {event.id})
    return change(world, flags=world.flags | {event.id}, ever_had=world.ever_had | {event.id})


@_EFFECTS.on
def _flair_shown(world: World, event: e.FlairShown) -> World:
    world = change(world, flair=(*world.flair, event.said))
    if event.feature:
        return _scene(world, used_features=world.scene.used_features | {event.feature})
    return _scene(world, described=True)


@_EFFECTS.on
def _stunt_set(world: World, event: e.StuntSet) -> World:
    return change(world, stunt=event.stunt)


@_EFFECTS.on
def _person_made(world: World, event: e.PersonMade) -> World:
    return _with(world, event.person)


@_EFFECTS.on
def _role_cast(world: World, event: e.RoleCast) -> World:
    return change(world, roles={**world.roles, event.role: world.people[event.who].id})


@_EFFECTS.on
def _met(world: World, event: e.Met) -> World:
    return _scene(_with(world, event.person), present=(*world.scene.present, event.person.id))


@_EFFECTS.on
def _withdrew(world: World, event: e.Withdrew) -> World:
    present = tuple(id for id in world.scene.present if id != event.who)
    return _scene(world, present=present, departed=(*world.scene.departed, event.who))


@_EFFECTS.on
def _joined(world: World, event: e.Joined) -> World:
    return change(world, party=(*world.party, world.people[event.who].id))


@_EFFECTS.on
def _parted(world: World, event: e.Parted) -> World:
    if world.people[event.who].hero:
        raise KeyError(event.who)
    return change(world, party=tuple(id for id in world.party if id != event.who))


@_EFFECTS.on
def _regard_changed(world: World, event: e.RegardChanged) -> World:
    person = change(world.people[event.who], attitude=event.attitude, standing=event.standing)
    # They move to the end, so that the latest ally or enemy is the last one.
    people = dict(world.people)
    del people[event.who]
    people[event.who] = person
    return change(world, people=people)


@_EFFECTS.on
def _remembered(world: World, event: e.Remembered) -> World:
    return _person(world, event.who, memories=(*world.people[event.who].memories, event.memory))


@_EFFECTS.on
def _health_changed(world: World, event: e.HealthChanged) -> World:
    return _person(world, event.who, health=event.health, state=event.state)


@_EFFECTS.on
def _counter_set(world: World, event: e.CounterSet) -> World:
    counters = with_count(world.people[event.who].counters, event.counter, event.value)
    return _person(world, event.who, counters=counters)


@_EFFECTS.on
def _sheet_changed(world: World, event: e.SheetChanged) -> World:
    return _person(world, event.who, sheet=event.sheet, max_health=event.max_health)


# Undo can leave an aside standing after the person whom it names has ceased to exist.


@_EFFECTS.on
def _noted(world: World, event: Noted) -> World:
    if event.about not in world.people:
        return world
    return _person(world, event.about, notes=(*world.people[event.about].notes, event.text))


@_EFFECTS.on
def _note_revised(world: World, event: NoteRevised) -> World:
    notes = list(world.people[event.about].notes) if event.about in world.people else []
    if event.was not in notes:
        return world
    notes[notes.index(event.was)] = event.text
    return _person(world, event.about, notes=tuple(filter(None, notes)))


@_EFFECTS.on
def _renamed(world: World, event: Renamed) -> World:
    if event.who not in world.people:
        return world
    return _person(world, event.who, name=event.name, short=event.name, given=event.given)


@_EFFECTS.on
def _dice_handed(world: World, event: DiceHanded) -> World:
    return change(world, physical_dice=event.physical)
