"""Finds where an adventure can run out of road.

The map shows where it might, but a loop can be sound for handing out its own key. So the games that
lead there are played out: roughly at first, which clears most, and then in full.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from attrs import evolve

from content.check.graphs import backwards, components, explore
from content.check.roads import START, Point, Roads, taking
from content.problems import MOST_LISTED, Place, Problem, Weight
from engine.base.vocabulary import ThingKind
from engine.story.adventure import ANY, Choice
from engine.story.facts import AtLeast, Fact, Measure, OfPerson, Relation, Word
from engine.story.outcomes import Conditional, Effects, Words
from engine.story.own_ways import own_way
from engine.story.routes import Leg, Spot

SPARE_MOVES, MOVES_A_POINT = 100_000, 8
"""How much is played out, which keeps the time linear in the file."""
_MOST_MONEY = 50
_PRIZES = (ThingKind.ITEM, ThingKind.CLUE, ThingKind.DEED)


class _State(NamedTuple):
    """What a game has come to, as far as its roads depend on it."""

    point: Point
    money: int | None
    clock: int = 0
    marks: int = 0
    """A bit for each fact that is known to hold, each scene drawn and each option used."""
    assumed: frozenset[tuple[Fact, bool]] = frozenset()
    """Facts that the file does not settle, which keep their value until the next outcome."""


class _UnsettledError(Exception):
    """The way on depends on a fact that could go either way."""


def dead_ends(roads: Roads) -> Iterator[Problem]:
    """Each place where a game can be left with no ending in reach."""
    if not (doubtful := roads.doubtful()):
        return
    worth_playing = set(explore(doubtful, backwards(roads.graph).__getitem__))
    if _Games(roads, worth_playing, rough=True).search() == []:
        return
    if (problems := _Games(roads, worth_playing, rough=False).search()) is not None:
        yield from problems
        return
    spots = (point.spot for point in doubtful if point.spot.leg is Leg.LEAVE)
    last = max(spots, key=lambda spot: (spot.stop, spot.name, spot.beat), default=Spot())
    fault = "The story may run out here, but there are too many ways to play it to be sure."
    yield Problem(_place(last), fault, "Add a way on that has no condition.", Weight.ADVICE)


def _place(spot: Spot) -> Place:
    return ("scenes", spot.name, "beats", spot.beat) if spot.name else ("route",)


def _dead_end(spots: list[Spot]) -> Problem:
    place = _place(spots[0])
    if len(spots) > 1:
        scenes = sorted({spot.name for spot in spots})
        place, loop = ("scenes", scenes[0]), ", ".join(scenes[:MOST_LISTED])
        fault = f"No ending can be reached once this loop ({loop}) has no way out left open."
        fix = "Add a choice that always leaves it, or put again = true on one that can."
    elif spots[0].name:
        fault = "There is no way on from here."
        fix = "Give its outcomes, the beat or the scene a next."
    else:
        fault = "There is no way on if the deck runs out."
        fix = "End the route with a scene or an ending."
    return Problem(place, fault, fix, Weight.DEAD_END)


class _Games:
    """Every game of an adventure, with the dice falling every way.

    Rough games ignore the clock, money and most things, and count a menu's choices without telling
    them apart. They are far fewer, and have every dead end that the full ones have.
    """

    def __init__(self, roads: Roads, worth_playing: set[Point], rough: bool) -> None:
        self.roads, self.adventure = roads, roads.adventure
        self.worth_playing, self.rough = worth_playing, rough
        choices = [choice for point in roads.graph for choice in roads.choices(point)]
        self._followed = set(roads.steering)
        # Where a choice can be taken for ever, any other that stays closed can make a trap.
        if not rough or any(choice.again for choice in choices):
            parts = (*map(roads.needs, choices), *self.adventure.scenes.values())
            self._followed.update(*(part.when + part.unless for part in parts))
        self._bits: dict[Hashable, int] = {}
        self._loops = {point: n for n, group in enumerate(roads.groups) for point in group}
        self._passing = 0
        """The bits of the options that stop mattering once their loop is left."""

    def search(self) -> list[Problem] | None:
        """The dead ends, or `None` if none was found but there were too many games to play."""
        most = SPARE_MOVES + MOVES_A_POINT * len(self.roads.graph)
        start = _State(START, None if self.rough else self.adventure.money)
        games = explore([start], self._leaving, most)
        problems = [
            _dead_end([state.point.spot for state in group])
            for group in components(games)
            if (len(group) > 1 or group[0].point.spot.leg is Leg.NOWHERE)
            and {goal for state in group for goal in games[state]} <= {*group}
        ]
        return problems if problems or sum(map(len, games.values())) < most else None

    def _leaving(self, state: _State) -> list[_State]:
        """The states that can follow one. There are none once the game is sure of an ending."""
        point = state.point
        safe = point in self.roads.graph and point not in self.worth_playing
        if safe or state.clock >= self.adventure.clock.size:
            return []
        try:
            return list(self._moves(state))
        except _UnsettledError as unsettled:
            both = ({(unsettled.args[0], truth)} for truth in (False, True))
            return [state._replace(assumed=state.assumed | one) for one in both]

    def _bit(self, key: Hashable) -> int:
        return 1 << self._bits.setdefault(key, len(self._bits))

    def _facts(self, facts: Iterator[Fact]) -> int:
        return sum(map(self._bit, self._followed.intersection(facts)))

    def _of(self, relation: Relation, roles: Words) -> int:
        return self._facts(OfPerson(relation, role) for role in roles)

    def _holds(self, state: _State, fact: Fact) -> bool:
        known = bool(state.marks & self._bit(fact))
        match fact:
            case OfPerson(Relation.GONE, role) if role not in self.roads.losable:
                return False
            case _ if fact not in self._followed:
                pass
            case Word(name) if name in self.adventure.things:
                return known
            case OfPerson(Relation.GONE, role) if role not in self.roads.mortal:
                return known
            case AtLeast(Measure.MONEY, amount) if state.money is not None:
                return state.money >= amount
            case AtLeast(Measure.CLOCK, amount):
                known = state.clock >= amount
        if known or (fact, True) in state.assumed:
            return True
        if (fact, False) in state.assumed:
            return False
        raise _UnsettledError(fact)

    def _applies(self, state: _State, part: Conditional) -> bool:
        wanted = (self._holds(state, fact) for fact in part.when)
        return all(wanted) and not any(self._holds(state, fact) for fact in part.unless)

    def _moves(self, state: _State) -> Iterator[_State]:
        spot, roads = state.point.spot, self.roads
        moves = self._draws(state) if spot.leg is Leg.DRAW else self._menu(state)
        if spot.leg is Leg.FORK:
            moves = (self._arriving(state, point) for point in roads.widest[state.point])
        if first := next(moves, None):
            yield from (first, *moves)
            return
        for point in roads.unprompted(state.point, lambda part: self._applies(state, part)):
            yield self._arriving(state, point)

    def _draws(self, state: _State) -> Iterator[_State]:
        spot, scenes, route = state.point.spot, self.adventure.scenes, self.adventure.route
        fresh = (id for id in self.roads.deck if not state.marks & self._bit(id))
        deck = [id for id in fresh if self._applies(state, scenes[id])]
        kinds = (
            {scenes[id].kind for id in deck}.difference(route) if spot.name == ANY else {spot.name}
        )
        if self.rough:
            yield state._replace(point=Point(Spot(stop=spot.stop)))
            kinds = set()
        for id in [id for id in deck if scenes[id].kind in kinds] or deck:
            yield self._arriving(state, Point(Spot(Leg.ENTER, id, 0, spot.stop)))

    def _menu(self, state: _State) -> Iterator[_State]:
        spot, roads = state.point.spot, self.roads
        choices = roads.choices(state.point)
        if not choices:
            return
        keys = [(spot.name, spot.beat, index) for index in range(len(choices) + 1)]
        *bits, idea = (self._option(spot, key) for key in keys)
        offered = [
            (0 if choice.again else bit, choice)
            for bit, choice in zip(bits, choices, strict=True)
            if (choice.again or not state.marks & (idea if self.rough else bit))
            and self._applies(state, roads.needs(choice))
        ]
        if all(choice.hidden for _, choice in offered):
            return
        rolled = [
            choice for _, choice in offered if choice.what and not (choice.stay or choice.hidden)
        ]
        options = [(bit, taking(spot, choice)) for bit, choice in offered]
        options.append((idea, [Point(spot, outcome) for outcome in self._ideas(rolled)]))
        if self.rough and not roads.returning.issuperset(roads.lasting(state.point)):
            options = [(0, points) for _, points in options]
        elif self.rough:
            taken = sum(bool(state.marks & bit) for bit in bits)
            options = [(bit and (*bits, idea)[taken], points) for bit, points in options]
            if taken >= sum(not choice.again for _, choice in offered) and not state.marks & idea:
                yield state._replace(marks=state.marks | idea)
        options += [(self._option(spot, (spot.name, p.outcome)), [p]) for p in roads.tweaks(spot)]
        beat = self.adventure.scenes[spot.name].beats[spot.beat]
        if beat.trade or any(choice.against for choice in choices):
            state = state._replace(money=None)
        for bit, points in options:
            if not state.marks & bit:
                after = state._replace(marks=state.marks | bit)
                yield from (self._arriving(after, point) for point in points)

    def _option(self, spot: Spot, key: Hashable) -> int:
        bit = self._bit(key)
        later = self.roads.last_entered.get(spot.name, 0) > spot.stop
        self._passing = self._passing & ~bit if later else self._passing | bit
        return bit

    def _ideas(self, rolled: list[Choice]) -> Iterator[Effects]:
        """The player's own idea goes where a roll does, and may well miss its prizes."""
        if not rolled:
            return
        things = self.adventure.things
        win, fail = own_way(things, rolled)
        yield from (win, evolve(fail, clock=max(fail.clock, 1)))
        for gain in (choice.outcomes[0].gain for choice in rolled):
            if any(id in things and things[id].kind in _PRIZES for id in gain):
                yield evolve(win, gain=(*win.gain, *gain))

    def _arriving(self, state: _State, point: Point) -> _State:
        spot, outcome, _ = point
        marks = state.marks
        if not outcome and self._loops.get(point) != self._loops.get(Point(state.point.spot)):
            marks &= ~self._passing
        if spot.leg is Leg.ENTER and self.adventure.scenes[spot.name].kind and not self.rough:
            marks |= self._bit(spot.name)
        elif spot.leg is Leg.TELL:
            scene = self.adventure.scenes[spot.name]
            marks |= self._of(Relation.MET, scene.meet + scene.beats[spot.beat].meet)
        if not outcome:
            return state._replace(point=point, marks=marks)
        allies, enemies, gone = outcome.ally + outcome.recruit, outcome.enemy, outcome.leave
        marks |= self._facts(map(Word, outcome.gain)) | self._of(Relation.GONE, gone)
        marks |= self._of(Relation.ALLY, allies) | self._of(Relation.ENEMY, enemies)
        marks &= ~self._facts(map(Word, outcome.lose))
        marks &= ~(
            self._of(Relation.ALLY, enemies + gone) | self._of(Relation.ENEMY, allies + gone)
        )
        money = None
        if (
            state.money is not None
            and state.money <= _MOST_MONEY
            and not (outcome.fight or outcome.steal)
        ):
            money = max(state.money + outcome.money, 0)
        clock = 0 if self.rough else max(state.clock + outcome.clock, 0)
        return _State(point, money, clock, marks)
