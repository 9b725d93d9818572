"""What the events of free play do to the world."""

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import evolve

from engine.state import free_play_events as c
from engine.state.folding import Folds, change
from engine.state.map import Site
from engine.state.world import World

T = TypeVar("T")

FOLDS = Folds()


def _kept(world: World, **changes: Any) -> World:
    return change(world, free_play=evolve(world.books, **changes))


def _without(entries: Mapping[str, T], *ids: str) -> dict[str, T]:
    return {id: entry for id, entry in entries.items() if id not in ids}


def _forgetting(world: World, id: str) -> World:
    books = world.books
    return _kept(world, tracks=_without(books.tracks, id), pins=_without(books.pins, id))


@FOLDS.on
def _tension_set(world: World, event: c.TensionSet) -> World:
    return _kept(world, tension=event.tension)


@FOLDS.on
def _track_set(world: World, event: c.TrackSet) -> World:
    return _kept(world, tracks={**world.books.tracks, event.id: event.track})


@FOLDS.on
def _clock_named(world: World, event: c.ClockNamed) -> World:
    if event.name:
        return _kept(world, clocks={**world.books.clocks, event.id: event.name})
    return _kept(_forgetting(world, event.id), clocks=_without(world.books.clocks, event.id))


@FOLDS.on
def _place_named(world: World, event: c.PlaceNamed) -> World:
    ways = world.map[event.id].reached_from if event.id in world.map else ()
    if event.name:
        return change(world, map={**world.map, event.id: Site(event.name, ways)})

    def bypassed(site: Site) -> Site:
        """A way through the place that has gone now starts where that was first reached from."""
        through = (ways[:1] if way == event.id else (way,) for way in site.reached_from)
        return Site(site.name, tuple(dict.fromkeys(way for some in through for way in some)))

    sites = {id: bypassed(site) for id, site in _without(world.map, event.id).items()}
    return change(_forgetting(world, event.id), map=sites)


@FOLDS.on
def _thread_closed(world: World, event: c.ThreadClosed) -> World:
    world = change(_forgetting(world, event.id), things=_without(world.things, event.id))
    return _kept(world, closed=(*world.books.closed, event.text))


@FOLDS.on
def _pinned(world: World, event: c.Pinned) -> World:
    return _kept(world, pins={**world.books.pins, event.id: event.on})


@FOLDS.on
def _card_dealt(world: World, event: c.CardDealt) -> World:
    # A card can come round again, and is then played afresh.
    visits = _without(world.visits, *event.scenes)
    world = change(world, adventure=event.adventure, visits=visits, used=frozenset(), stop=0)
    return _kept(world)


@FOLDS.on
def _card_played(world: World, event: c.CardPlayed) -> World:
    return change(world, adventure=None, stop=0, scene=change(world.scene, beat=0, features=()))
