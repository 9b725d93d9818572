"""Every road through an adventure, taking each condition as able to fall either way."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from content.check.graphs import backwards, components, explore
from content.problems import MOST_GUESSES, closest
from engine.story.adventure import ANY, Adventure, Choice, SceneKind
from engine.story.facts import AtLeast, Fact, Measure, OfPerson, Relation
from engine.story.outcomes import Conditional, Effects
from engine.story.routes import STAY, Judge, Leg, Routes, Spot, destinations

MOST_STOPS = 16
"""A spot is followed from this many stops of the route, which keeps the map linear in the file."""


class Point(NamedTuple):
    """A spot or, with an outcome, the moment at its menu when that is played."""

    spot: Spot
    outcome: Effects | None = None
    then: str = ""
    """Where the outcome leads if its `next` is silent."""


START = Point(Spot())


def taking(spot: Spot, choice: Choice) -> list[Point]:
    """Where a choice can lead."""
    return [Point(spot, outcome, STAY if choice.stay else "") for outcome in choice.outcomes]


class Roads:
    """The map of an adventure. It has every road that play can take, and some that it cannot."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.routes = adventure, Routes(adventure)
        self.deck = [id for id, scene in adventure.scenes.items() if scene.kind]
        self.steering: set[Fact] = set()
        """The facts that a `next` or a beat depends on."""
        outcomes = list(adventure.outcomes)
        fights = (f for scene in adventure.scenes.values() for f in scene.fights.values())
        self.mortal = set[str]().union(*(f.foes for f in fights), *(o.recruit for o in outcomes))
        """The roles that may be lost to a fight or a wound."""
        self.losable = self.mortal.union(*(outcome.leave for outcome in outcomes))
        self.guesses: dict[str, str | None] = {}
        """What was probably meant by each destination that does not exist."""
        self._stops = Counter[tuple[object, ...]]()
        self.widest = explore([START], self._leaving)
        """The map as it would be if any menu could be used up."""
        self.groups = components(self.widest)
        self.last_entered = self._last_entered()
        self.returning = {
            point
            for group in self.groups
            for point in group
            if point.outcome
            and (len(group) > 1 or self.last_entered.get(point.spot.name, 0) > point.spot.stop)
        }
        """The outcomes whose menu may come up again, round a loop or at a later stop."""
        self.graph = explore([START], self._leaving_what_lasts)

    def choices(self, point: Point) -> tuple[Choice, ...]:
        """The choices at a point, if it is a menu."""
        if point.outcome or point.spot.leg is not Leg.MENU:
            return ()
        return self.adventure.scenes[point.spot.name].beats[point.spot.beat].choices

    def tweaks(self, spot: Spot) -> list[Point]:
        """Where luck can lead from a menu."""
        return [Point(spot, tweak, STAY) for tweak in self.adventure.scenes[spot.name].tweaks]

    def needs(self, choice: Choice) -> Conditional:
        """A choice's conditions, with its price and its opponent's being there."""
        price = -choice.then.money if choice.then else 0
        paid = [AtLeast(Measure.MONEY, price)] if price > 0 else []
        gone = [OfPerson(Relation.GONE, choice.against)] if choice.against else []
        return Conditional(when=(*choice.when, *paid), unless=(*choice.unless, *gone))

    def unprompted(self, point: Point, judge: Judge) -> Iterator[Point]:
        """Where a point leads if the player has no say."""
        spot, outcome, then = point
        if outcome:
            fight = self.adventure.scenes[spot.name].fights.get(outcome.fight)
            for to in destinations(outcome.next, judge):
                if fight:
                    yield from (Point(spot, o, to or then) for o in fight.outcomes)
                else:
                    yield Point(self.routes.towards(spot, to or then))
        elif meant := self._meant(spot):
            yield Point(self.routes.towards(spot, meant))
        else:
            yield from map(Point, self.routes.after(spot, judge))

    def _meant(self, spot: Spot) -> str | None:
        """Following a misspelling to what was meant keeps one slip from being reported as many."""
        adventure, name = self.adventure, spot.name
        valid = {Leg.END: adventure.endings, Leg.DRAW: (ANY, *SceneKind)}.get(spot.leg)
        if valid is not None and name not in valid and name not in self.guesses:
            spare = len(self.guesses) < MOST_GUESSES
            self.guesses[name] = (
                closest(name, [*adventure.scenes, *adventure.endings]) if spare else None
            )
        return None if valid is None or name in valid else self.guesses[name]

    def _either_way(self, part: Conditional) -> bool | None:
        self.steering.update(part.when, part.unless)
        return None if part.when or part.unless else True

    def _leaving(self, point: Point) -> Iterator[Point]:
        spot = point.spot
        if spot.name and spot.leg is not Leg.END and spot.stop < len(self.adventure.route):
            self._stops[key := (*spot[:-1], *point[1:])] += 1
            if self._stops[key] > MOST_STOPS:
                yield Point(Spot(stop=spot.stop))
                return
        yield from self.unprompted(point, self._either_way)
        if spot.leg is Leg.DRAW:
            yield from (Point(Spot(Leg.ENTER, id, 0, spot.stop)) for id in self.deck)
        if spot.leg is Leg.FORK:
            roads = self.adventure.forks[spot.name].roads
            yield from (Point(self.routes.road(name, spot.stop)) for name in roads)
        if choices := self.choices(point):
            yield from self.tweaks(spot)
            for choice in choices:
                yield from taking(spot, choice)

    def _last_entered(self) -> dict[str, int]:
        """The latest stop at which each scene is entered, the deck's draws apart."""
        last: dict[str, int] = {}
        for point, goals in self.widest.items():
            for leg, name, _, stop in (goal.spot for goal in goals):
                if leg is Leg.ENTER and point.spot.leg is not Leg.DRAW:
                    last[name] = max(stop, last.get(name, 0))
        return last

    def lasting(self, point: Point) -> list[Point]:
        """The outcomes of the choices that are open whenever a menu is reached."""
        lasting = []
        for choice in self.choices(point):
            goals, needs = taking(point.spot, choice), self.needs(choice)
            closable = (
                choice.hidden or needs.when or choice.unless or choice.against in self.losable
            )
            if not closable and (choice.again or self.returning.isdisjoint(goals)):
                lasting += goals
        return lasting

    def _leaving_what_lasts(self, point: Point) -> list[Point]:
        goals = self.widest[point]
        if self.lasting(point):
            return [goal for goal in goals if goal.spot.leg is not Leg.LEAVE]
        return goals

    def doubtful(self) -> set[Point]:
        """The points from which an ending is not sure to be within reach."""
        ways, owed = {}, {}
        for point, goals in self.graph.items():
            lasting = set(self.lasting(point)).intersection(goals)
            # A choice that can be used up cannot keep the heroes at its menu for ever.
            once = [c for c in self.choices(point) if not c.again]
            spent = {goal for choice in once for goal in taking(point.spot, choice)}
            tweaks = self.tweaks(point.spot) if self.choices(point) else ()
            ways[point] = list(lasting or set(goals).difference(spent, tweaks))
            owed[point] = 1 if lasting or point.spot.leg is Leg.NOWHERE else len(ways[point])
        turned = backwards(ways)
        sure = [point for point in owed if not owed[point]]
        for point in sure:
            for earlier in turned[point]:
                owed[earlier] -= 1
                if not owed[earlier]:
                    sure.append(earlier)
        return owed.keys() - sure
