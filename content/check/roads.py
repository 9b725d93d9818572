"""Where the story can go from each beat of an adventure."""

from collections.abc import Iterator
from typing import NamedTuple

from content.problems import closest
from engine.story.adventure import ANY, ONWARD, Adventure, Beat, Choice
from engine.story.outcomes import Effects, Way


class Spot(NamedTuple):
    """A beat about to be tried, and how far along the route the heroes are by then."""

    scene: str
    beat: int
    stop: int


Goal = Spot | str | None
"""A spot, an ending's id, or `None` for off the end of the route."""
_UNKNOWN = ""
"""A destination that does not exist, which has been reported already."""


def _may_run_dry(beat: Beat) -> bool:
    """Whether every choice that leaves a beat could be closed."""

    def free(choice: Choice) -> bool:
        return not choice.stay and not (choice.then and choice.then.money < 0)

    leaving = [choice for choice in beat.choices if free(choice)]
    if any(not choice.when and not choice.unless for choice in leaving):
        return False
    whens = {choice.when for choice in leaving if len(choice.when) == 1 and not choice.unless}
    return not any(choice.unless in whens and not choice.when for choice in leaving)


class Roads:
    """Where the story can go, taking every condition as able to fall either way."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure

    def leaving(self, spot: Spot) -> Iterator[Goal]:
        """Everywhere that one step can lead from a spot."""
        scene = self.adventure.scenes[spot.scene]
        beat = scene.beats[spot.beat]
        if beat.when or beat.unless:
            yield from self._following(spot)
        if _may_run_dry(beat):
            yield from self._default(spot)
        for choice in beat.choices:
            for outcome in choice.outcomes:
                yield from self._after(spot, outcome, choice.stay, ())
        for tweak in scene.tweaks if beat.choices else ():
            yield from self._after(spot, tweak, True, ())

    def _after(
        self, spot: Spot, outcome: Effects, stay: bool, fought: tuple[str, ...]
    ) -> Iterator[Goal]:
        fight = self.adventure.scenes[spot.scene].fights.get(outcome.fight)
        if fight and outcome.fight not in fought and len(fought) < 3:
            for sequel in (fight.won, fight.fled, fight.lost):
                heading = Effects(text="", next=sequel.next + outcome.next, fight=sequel.fight)
                yield from self._after(spot, heading, stay, (*fought, outcome.fight))
        else:
            yield from self._ways(spot, outcome.next, iter(()) if stay else self._default(spot))

    def _ways(self, spot: Spot, ways: tuple[Way, ...], otherwise: Iterator[Goal]) -> Iterator[Goal]:
        for way in ways:
            yield from self._to(spot, way.to)
            if not way.when and not way.unless:
                return
        yield from otherwise

    def _default(self, spot: Spot) -> Iterator[Goal]:
        beat = self.adventure.scenes[spot.scene].beats[spot.beat]
        yield from self._ways(spot, beat.next, self._following(spot))

    def _following(self, spot: Spot) -> Iterator[Goal]:
        beats = self.adventure.scenes[spot.scene].beats
        later = (index for index in range(spot.beat + 1, len(beats)) if not beats[index].detour)
        index = next(later, None)
        yield from self._to(spot, ONWARD) if index is None else [spot._replace(beat=index)]

    def _to(self, spot: Spot, to: str) -> Iterator[Goal]:
        adventure, scene = self.adventure, self.adventure.scenes[spot.scene]
        named = [index for index, beat in enumerate(scene.beats) if beat.id == to]
        if to == ONWARD:
            if any(way.to == ONWARD for way in scene.next):
                yield from self.along_route(spot.stop)
            ways = tuple(way for way in scene.next if way.to != ONWARD)
            yield from self._ways(spot, ways, self.along_route(spot.stop))
        elif named:
            yield spot._replace(beat=named[0])
        elif to in adventure.route[spot.stop :]:
            yield from self.along_route(adventure.route.index(to, spot.stop))
        else:
            yield self._enter(to, spot.stop)

    def _enter(self, id: str, stop: int) -> Goal:
        known = [*self.adventure.scenes, *self.adventure.endings]
        # Following a misspelling to what was meant keeps one slip from being reported as many.
        id = id if id in known else closest(id, known) or id
        if id in self.adventure.endings:
            return id
        beats = self.adventure.scenes[id].beats if id in self.adventure.scenes else ()
        first = next((index for index, beat in enumerate(beats) if not beat.detour), None)
        return _UNKNOWN if first is None else Spot(id, first, stop)

    def along_route(self, stop: int) -> Iterator[Goal]:
        """Everywhere that this stop of the route can be."""
        route, scenes = self.adventure.route, self.adventure.scenes
        if stop == len(route):
            yield None
            return
        deck = [
            id for id, scene in scenes.items() if scene.kind and route[stop] in (ANY, scene.kind)
        ]
        for id in [route[stop]] if route[stop] in scenes else deck or [route[stop]]:
            yield self._enter(id, stop + 1)
