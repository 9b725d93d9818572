"""Follows every road through an adventure, to find what is out of reach and what leads nowhere."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from content.problems import Problem, closest
from engine.adventure import ANY, DEATH, ONWARD, Adventure, Beat, Choice, Effects, Scene, Way


class _Spot(NamedTuple):
    """A beat about to be tried, and how far along the route the heroes are by then."""

    scene: str
    beat: int
    stop: int


_Goal = _Spot | str | None
"""A spot, an ending's id, or `None` for off the end of the route."""
_UNKNOWN = ""
"""A destination that does not exist, which has been reported already."""


def flow_problems(adventure: Adventure) -> Iterator[Problem]:
    """Unreachable scenes, beats and endings; dead ends; and things that nothing gives."""
    if not adventure.route:
        yield Problem(("route",), "The route is empty.", "Name the opening scene in it.")
        return
    roads = _Roads(adventure)
    leads_to: dict[_Goal, set[_Spot]] = defaultdict(set)
    seen = set(waiting := list(roads.along_route(0)))
    while waiting:
        if isinstance(spot := waiting.pop(), _Spot):
            for goal in roads.leaving(spot):
                leads_to[goal].add(spot)
                if goal not in seen:
                    seen.add(goal)
                    waiting.append(goal)
    spots = {goal for goal in seen if isinstance(goal, _Spot)}
    yield from _unreached(adventure, spots, seen)
    for spot in sorted(leads_to[None]):
        fix = "Give its outcomes, the beat or the scene a next."
        yield Problem(
            ("scenes", spot.scene, "beats", spot.beat), "There is no way on from here.", fix
        )
    waiting = [goal for goal in seen if not isinstance(goal, _Spot)]
    ending = set(waiting)
    while waiting:
        fresh = leads_to[waiting.pop()] - ending
        ending |= fresh
        waiting += fresh
    for scene in sorted({spot.scene for spot in spots - ending}):
        yield Problem(
            ("scenes", scene), "No ending can be reached from here.", "Add a way out of the loop."
        )
    yield from _never_gained(adventure)


def _unreached(adventure: Adventure, spots: set[_Spot], seen: set[_Goal]) -> Iterator[Problem]:
    beats = {(spot.scene, spot.beat) for spot in spots}
    entered = {spot.scene for spot in spots}
    for id, scene in adventure.scenes.items():
        fix = f'Add next = "{id}" somewhere, or remove it.'
        if id not in entered:
            yield Problem(("scenes", id), "This scene is unreachable.", fix)
            continue
        for index in range(len(scene.beats)):
            if (id, index) not in beats:
                fix = "Give it an id and a next that names it, or remove it."
                yield Problem(("scenes", id, "beats", index), "This beat is unreachable.", fix)
    for id in adventure.endings:
        if id not in seen and id not in (DEATH, adventure.clock.ending):
            fix = f'Add next = "{id}" somewhere, or remove it.'
            yield Problem(("endings", id), "This ending is unreachable.", fix)


def _outcomes(scene: Scene) -> Iterator[Effects]:
    yield from scene.tweaks
    for beat in scene.beats:
        for choice in beat.choices:
            yield from choice.outcomes
    for fight in scene.fights.values():
        yield from (fight.won, fight.fled, fight.lost)


def _never_gained(adventure: Adventure) -> Iterator[Problem]:
    scenes = adventure.scenes.values()
    gained = {id for scene in scenes for outcome in _outcomes(scene) for id in outcome.gain}
    for id in adventure.things:
        if id not in gained:
            yield Problem(
                ("things", id), "Nothing gives this.", f'Add gain = "{id}" to an outcome.'
            )


def _may_run_dry(beat: Beat) -> bool:
    """Whether every choice that leaves a beat could be closed."""

    def free(choice: Choice) -> bool:
        return not choice.stay and not (choice.then and choice.then.money < 0)

    leaving = [choice for choice in beat.choices if free(choice)]
    if any(not choice.when and not choice.unless for choice in leaving):
        return False
    whens = {choice.when for choice in leaving if len(choice.when) == 1 and not choice.unless}
    return not any(choice.unless in whens and not choice.when for choice in leaving)


class _Roads:
    """Where the story can go, taking every condition as able to fall either way."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure

    def leaving(self, spot: _Spot) -> Iterator[_Goal]:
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
        self, spot: _Spot, outcome: Effects, stay: bool, fought: tuple[str, ...]
    ) -> Iterator[_Goal]:
        fight = self.adventure.scenes[spot.scene].fights.get(outcome.fight)
        if fight and outcome.fight not in fought and len(fought) < 3:
            for sequel in (fight.won, fight.fled, fight.lost):
                heading = Effects(text="", next=sequel.next + outcome.next, fight=sequel.fight)
                yield from self._after(spot, heading, stay, (*fought, outcome.fight))
        else:
            yield from self._ways(spot, outcome.next, iter(()) if stay else self._default(spot))

    def _ways(
        self, spot: _Spot, ways: tuple[Way, ...], otherwise: Iterator[_Goal]
    ) -> Iterator[_Goal]:
        for way in ways:
            yield from self._to(spot, way.to)
            if not way.when and not way.unless:
                return
        yield from otherwise

    def _default(self, spot: _Spot) -> Iterator[_Goal]:
        beat = self.adventure.scenes[spot.scene].beats[spot.beat]
        yield from self._ways(spot, beat.next, self._following(spot))

    def _following(self, spot: _Spot) -> Iterator[_Goal]:
        beats = self.adventure.scenes[spot.scene].beats
        later = (index for index in range(spot.beat + 1, len(beats)) if not beats[index].detour)
        index = next(later, None)
        yield from self._to(spot, ONWARD) if index is None else [spot._replace(beat=index)]

    def _to(self, spot: _Spot, to: str) -> Iterator[_Goal]:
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

    def _enter(self, id: str, stop: int) -> _Goal:
        known = [*self.adventure.scenes, *self.adventure.endings]
        # Following a misspelling to what was meant keeps one slip from being reported as many.
        id = id if id in known else closest(id, known) or id
        if id in self.adventure.endings:
            return id
        beats = self.adventure.scenes[id].beats if id in self.adventure.scenes else ()
        first = next((index for index, beat in enumerate(beats) if not beat.detour), None)
        return _UNKNOWN if first is None else _Spot(id, first, stop)

    def along_route(self, stop: int) -> Iterator[_Goal]:
        route, scenes = self.adventure.route, self.adventure.scenes
        if stop == len(route):
            yield None
            return
        deck = [
            id for id, scene in scenes.items() if scene.kind and route[stop] in (ANY, scene.kind)
        ]
        for id in [route[stop]] if route[stop] in scenes else deck or [route[stop]]:
            yield self._enter(id, stop + 1)
