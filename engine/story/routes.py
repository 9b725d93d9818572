"""Where a story goes next: the one rule that play follows and the checker explores."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.story.adventure import ONWARD, Adventure
from engine.story.outcomes import Conditional, Way
from engine.story.region import TALE

STAY = "."
"""As a destination: the menu that the heroes are at, if anything is left on it."""

Judge = Callable[[Conditional], bool | None]
"""Says whether something's conditions hold, or `None` if they might go either way."""


class Leg(Enum):
    """What is about to happen at a spot."""

    ROUTE = auto()
    """The route's next stop is looked up."""
    DRAW = auto()
    """A scene is drawn from the deck. The spot's name is the kind that is wanted."""
    FORK = auto()
    """The player picks a road. The spot's name is the fork's id."""
    TALE = auto()
    """A tale of the saga is played."""
    ENTER = auto()
    PASS = auto()
    """The beat comes up in its turn, which a detour lets go by."""
    TRY = auto()
    """The beat's conditions are judged."""
    TELL = auto()
    MENU = auto()
    LEAVE = auto()
    """The beat's `next` is followed."""
    ONWARD = auto()
    """The scene's `next` is followed."""
    END = auto()
    """An ending is played. The spot's name is its id."""
    NOWHERE = auto()
    """The route has run out."""


class Spot(NamedTuple):
    """A moment on the way through an adventure. The default is its start."""

    leg: Leg = Leg.ROUTE
    name: str = ""
    """The scene, unless the leg says otherwise."""
    beat: int = 0
    stop: int = 0
    """How many of the route's stops are behind the heroes."""


def destinations(ways: Iterable[Way], judge: Judge) -> Iterator[str]:
    """Where a `next` can lead, with "" for its being silent."""
    for way in ways:
        if (verdict := judge(way)) is not False:
            yield way.to
        if verdict:
            return
    yield ""


class Routes:
    """The ways through one adventure."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._beats = {
            (id, beat.id): index
            for id, scene in adventure.scenes.items()
            for index, beat in enumerate(scene.beats)
        }
        self._stops: dict[str, list[int]] = {}
        for stop, name in enumerate(adventure.route):
            self._stops.setdefault(name, []).append(stop)

    def towards(self, spot: Spot, to: str) -> Spot:
        """Where a destination is, as seen from a beat. No destination is the default way."""
        if leg := {"": Leg.LEAVE, STAY: Leg.MENU, ONWARD: Leg.ONWARD}.get(to):
            return spot._replace(leg=leg)
        if (beat := self._beats.get((spot.name, to))) is not None:
            return spot._replace(leg=Leg.TRY, beat=beat)
        if to not in self.adventure.scenes:
            return Spot(Leg.END, to, 0, spot.stop)
        stops = self._stops.get(to, [])
        ahead = bisect_left(stops, spot.stop)
        return Spot(Leg.ENTER, to, 0, stops[ahead] + 1 if ahead < len(stops) else spot.stop)

    def after(self, spot: Spot, judge: Judge) -> Iterator[Spot]:
        """Where the story goes by itself: past a menu, a fork or a deck with nothing open.

        A judge who is always sure gets one spot, or none once the story can go no further.
        """
        scenes = self.adventure.scenes
        match spot.leg:
            case Leg.ROUTE:
                yield from self._next_stop(spot, judge)
            case Leg.DRAW | Leg.FORK | Leg.TALE:
                yield Spot(stop=spot.stop)
            case Leg.ENTER:
                yield spot._replace(leg=Leg.PASS if scenes[spot.name].beats else Leg.ONWARD)
            case Leg.PASS:
                detour = scenes[spot.name].beats[spot.beat].detour
                yield self._following(spot) if detour else spot._replace(leg=Leg.TRY)
            case Leg.TRY:
                if (verdict := judge(scenes[spot.name].beats[spot.beat])) is not False:
                    yield spot._replace(leg=Leg.TELL)
                if not verdict:
                    yield self._following(spot)
            case Leg.TELL:
                yield spot._replace(leg=Leg.MENU)
            case Leg.MENU:
                yield spot._replace(leg=Leg.LEAVE)
            case Leg.LEAVE:
                for to in destinations(scenes[spot.name].beats[spot.beat].next, judge):
                    yield self.towards(spot, to) if to else self._following(spot)
            case Leg.ONWARD:
                for to in destinations(scenes[spot.name].next, judge):
                    silent = to in ("", ONWARD)
                    yield spot._replace(leg=Leg.ROUTE) if silent else self.towards(spot, to)

    def _following(self, spot: Spot) -> Spot:
        if spot.beat + 1 < len(self.adventure.scenes[spot.name].beats):
            return spot._replace(leg=Leg.PASS, beat=spot.beat + 1)
        return spot._replace(leg=Leg.ONWARD)

    def _next_stop(self, spot: Spot, judge: Judge) -> Iterator[Spot]:
        adventure = self.adventure
        if spot.stop == len(adventure.route):
            yield spot._replace(leg=Leg.NOWHERE)
            return
        goal = self.road(adventure.route[spot.stop], spot.stop + 1)
        scene = adventure.scenes.get(goal.name)
        verdict = judge(scene) if scene and not scene.kind else True
        if verdict is not False:
            yield goal
        if not verdict:
            yield Spot(stop=goal.stop)

    def road(self, name: str, stop: int) -> Spot:
        """What a name on the route, or in a fork, stands for."""
        adventure = self.adventure
        if adventure.region and name == TALE:
            return Spot(Leg.TALE, name, 0, stop)
        legs = {Leg.END: adventure.endings, Leg.ENTER: adventure.scenes, Leg.FORK: adventure.forks}
        return Spot(
            next((leg for leg, ids in legs.items() if name in ids), Leg.DRAW), name, 0, stop
        )
