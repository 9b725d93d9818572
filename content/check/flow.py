"""Follows every road through an adventure, to find what is out of reach and what leads nowhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from content.check.roads import Goal, Roads, Spot
from content.problems import Problem, closest
from engine.story.adventure import DEATH, Adventure, Choice, Clock, Scene
from engine.story.facts import AtLeast, Measure, Word
from engine.story.outcomes import Effects


def flow_problems(adventure: Adventure) -> Iterator[Problem]:
    """Unreachable scenes, beats and endings; dead ends; and things that nothing gives."""
    if not adventure.route:
        yield Problem(("route",), "The route is empty.", "Name the opening scene in it.")
        return
    roads = Roads(adventure)
    leads_to: dict[Goal, set[Spot]] = defaultdict(set)
    seen = set(waiting := list(roads.along_route(0)))
    while waiting:
        if isinstance(spot := waiting.pop(), Spot):
            for goal in roads.leaving(spot):
                leads_to[goal].add(spot)
                if goal not in seen:
                    seen.add(goal)
                    waiting.append(goal)
    spots = {goal for goal in seen if isinstance(goal, Spot)}
    yield from _unreached(adventure, spots, seen)
    for spot in sorted(leads_to[None]):
        fix = "Give its outcomes, the beat or the scene a next."
        yield Problem(
            ("scenes", spot.scene, "beats", spot.beat), "There is no way on from here.", fix
        )
    ending = _leading_to((goal for goal in seen if not isinstance(goal, Spot)), leads_to)
    for scene in sorted({spot.scene for spot in spots - ending}):
        yield Problem(
            ("scenes", scene), "No ending can be reached from here.", "Add a way out of the loop."
        )
    yield from _never_gained(adventure)
    yield from _never_open(adventure, spots, leads_to)
    yield from _never_warned(adventure.clock)
    yield from _never_fought(adventure)


def _unreached(adventure: Adventure, spots: set[Spot], seen: set[Goal]) -> Iterator[Problem]:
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


def _never_open(
    adventure: Adventure, spots: set[Spot], leads_to: dict[Goal, set[Spot]]
) -> Iterator[Problem]:
    """Choices whose conditions cannot hold by the time that they are reached."""
    gives = {
        id: {thing for outcome in _outcomes(scene) for thing in outcome.gain}
        for id, scene in adventure.scenes.items()
    }
    anywhere = set[str]().union(*gives.values())
    # A deck's scenes are written for any plot, and may well not suit this one.
    for id in sorted({spot.scene for spot in spots if not adventure.scenes[spot.scene].kind}):
        road = _leading_to((spot for spot in spots if spot.scene == id), leads_to)
        later = anywhere.difference(*(gives[spot.scene] for spot in road if isinstance(spot, Spot)))
        for number, beat in enumerate(adventure.scenes[id].beats):
            for index, choice in enumerate(beat.choices):
                place = ("scenes", id, "beats", number, "choices", index, "when")
                for fault, fix in _closed_by(choice, later, adventure.clock.size):
                    yield Problem(place, fault, fix)


def _closed_by(choice: Choice, later: set[str], clock_size: int) -> Iterator[tuple[str, str]]:
    for fact in choice.when:
        if fact in choice.unless:
            yield "Both when and unless name the same fact.", "Keep one."
        elif isinstance(fact, Word) and fact.name in later:
            fix = "Give it here or in an earlier scene."
            yield f"The heroes cannot have {fact.name!r} yet.", fix
        elif (
            isinstance(fact, AtLeast)
            and fact.measure is Measure.CLOCK
            and fact.amount >= clock_size > 1
        ):
            yield f"The game is over when the clock reaches {clock_size}.", "Ask for less."


def _never_warned(clock: Clock) -> Iterator[Problem]:
    for level in clock.warnings:
        if re.fullmatch("[0-9]{1,5}", level) and int(level) > clock.size > 1:
            fault = f"The clock stops at {clock.size}."
            yield Problem(("clock", "warnings", level), fault, "Use a lower level.")


def _leading_to(goals: Iterable[Goal], leads_to: dict[Goal, set[Spot]]) -> set[Goal]:
    """These goals, and every spot from which one of them can be reached."""
    found = set(waiting := list(goals))
    while waiting:
        fresh = leads_to[waiting.pop()] - found
        found |= fresh
        waiting += fresh
    return found


def _never_fought(adventure: Adventure) -> Iterator[Problem]:
    for id, scene in adventure.scenes.items():
        started = [outcome.fight for outcome in _outcomes(scene)]
        for fight in scene.fights:
            if fight not in started and not closest(fight, set(started) - {*scene.fights}):
                fix = f'Add fight = "{fight}" to an outcome.'
                yield Problem(("scenes", id, "fights", fight), "Nothing starts this fight.", fix)
