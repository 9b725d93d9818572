"""Follows every road through an adventure, to find what is out of reach and what leads nowhere."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from content.check.dead_ends import dead_ends
from content.check.roads import Roads
from content.problems import MOST_GUESSES, Problem, Weight, closest
from engine.story.adventure import DEATH, Adventure, Choice, Clock
from engine.story.facts import AtLeast, Measure, Word
from engine.story.region import KEEPSAKE, SCAR, VOW
from engine.story.routes import Leg

_FOR_THE_DECK = ("secret", "way", "tool", "alarm")
"""The things that a plot must declare for the deck, whether or not any card suits it."""


def flow_problems(adventure: Adventure, thorough: bool) -> Iterator[Problem]:
    """Unreachable parts and things that nothing gives and, if `thorough`, dead ends."""
    if not adventure.route:
        yield Problem(("route",), "The route is empty.", "Name the opening scene in it.")
        return
    roads = Roads(adventure)
    # Past that many misspellings, what seems out of reach is probably only misnamed.
    if len(roads.guesses) <= MOST_GUESSES:
        yield from _unreached(roads)
        yield from _never_open(roads)
    yield from dead_ends(roads) if thorough else ()
    yield from _never_gained(adventure)
    yield from _never_warned(adventure.clock)
    yield from _never_fought(adventure)


def _unreached(roads: Roads) -> Iterator[Problem]:
    adventure, route = roads.adventure, roads.adventure.route
    reached = {point.spot[:3] for point in roads.graph}
    for id, scene in adventure.scenes.items():
        if (Leg.ENTER, id, 0) not in reached:
            fix = f'Add next = "{id}" somewhere, or remove it.'
            yield Problem(("scenes", id), "This scene is unreachable.", fix)
            continue
        for index in range(len(scene.beats)):
            if (Leg.TRY, id, index) not in reached:
                fix = "Give it an id and a next that names it, or remove it."
                yield Problem(("scenes", id, "beats", index), "This beat is unreachable.", fix)
    for id in adventure.endings:
        if (Leg.END, id, 0) not in reached and id not in (DEATH, adventure.clock.ending):
            fix = f'Add next = "{id}" somewhere, or remove it.'
            yield Problem(("endings", id), "This ending is unreachable.", fix)
    if adventure.borrows and all(leg is not Leg.DRAW for leg, _, _ in reached):
        fault = "The story never comes to a stop that draws a borrowed scene."
        for before, stop in pairwise(route):
            if roads.routes.road(stop, 0).leg is Leg.DRAW:
                fix = f"Remove the next here, so that the route goes on to {stop!r}."
                yield Problem(("scenes", before, "next"), fault, fix)
                return
        yield Problem(("borrows",), fault, 'Add "any" to the route.')


def _never_gained(adventure: Adventure) -> Iterator[Problem]:
    gained = {id for outcome in adventure.outcomes for id in outcome.gain}
    gained |= {VOW, KEEPSAKE, SCAR} if adventure.region else set()
    for id in adventure.things:
        if id in gained:
            continue
        fix = f'Add gain = "{id}" to an outcome'
        if adventure.borrows and id in _FOR_THE_DECK:
            fault = "No card that suits this plot gives this."
            yield Problem(("things", id), fault, f"{fix}, or give the plot tags.", Weight.ADVICE)
        else:
            yield Problem(("things", id), "Nothing gives this.", f"{fix}.")


def _never_open(roads: Roads) -> Iterator[Problem]:
    """Choices whose conditions cannot hold by the time that they are reached."""
    scenes = roads.adventure.scenes
    bits: dict[str, int] = {}
    gives = {
        id: sum({1 << bits.setdefault(t, len(bits)) for t in scene.gains})
        for id, scene in scenes.items()
    }
    anytime = {id for outcome in roads.adventure.anywhere for id in outcome.gain}
    brought = dict.fromkeys(roads.widest, 0)
    had: dict[str, int] = {}
    for group in roads.groups:
        within = {point.spot.name for point in group if point.spot.leg is Leg.TRY}
        things = reduce(or_, (*map(brought.__getitem__, group), *map(gives.__getitem__, within)))
        had |= {id: had.get(id, 0) | things for id in within}
        for goal in (goal for point in group for goal in roads.widest[point]):
            brought[goal] |= things
    # A deck's scenes are written for any plot, and may well not suit this one.
    for id in (id for id in had if not scenes[id].kind):
        for number, beat in enumerate(scenes[id].beats):
            for index, choice in enumerate(beat.choices):
                place = ("scenes", id, "beats", number, "choices", index, "when")
                asked = (fact.name for fact in choice.when if isinstance(fact, Word))
                asked = (name for name in asked if name not in anytime)
                later = {name for name in asked if name in bits and not had[id] >> bits[name] & 1}
                for fault, fix in _closed_by(choice, later, roads.adventure.clock.size):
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


def _never_fought(adventure: Adventure) -> Iterator[Problem]:
    for id, scene in adventure.scenes.items():
        started = {outcome.fight for outcome in scene.outcomes}
        misspelt = sorted(started.difference(scene.fights))[:MOST_GUESSES]
        for fight in scene.fights:
            if fight not in started and not closest(fight, misspelt):
                fix = f'Add fight = "{fight}" to an outcome.'
                yield Problem(("scenes", id, "fights", fight), "Nothing starts this fight.", fix)
