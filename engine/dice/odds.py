"""Exact odds, found by running a rule once for every way that its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement, pairwise
from math import comb, factorial, lcm
from operator import add, mul
from typing import Any, Generic, TypeVar, TypeVarTuple

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.dice.dice import Bid, Dice, Roller, faces_of

S = TypeVar("S")
T = TypeVar("T")
Args = TypeVarTuple("Args")

MOST_DICE, MOST_THROWS = 200, 300_000
"""No legal sheet comes near these, but one from a damaged log must not hang the game."""


@record
class Bar:
    """One outcome in a chart of odds."""

    label: str
    chance: float
    good: bool


@record
class Odds:
    """An exact chance, and where it comes from."""

    chance: Fraction
    basis: str = ""
    """The dice and the target: "Nimbleness 4 + Athletics 4, needs 2"."""
    event: str = ""
    """What it is the chance of, if not of plain success: "to hit"."""
    chart: tuple[Bar, ...] = ()

    @property
    def percent(self) -> str:
        """The chance as a percentage that never rounds to a certainty."""
        whole = round(float(self.chance) * 100)
        if whole == 100 and self.chance < 1:
            return ">99%"
        return "<1%" if whole == 0 and self.chance else f"{whole}%"


@record
class Spread(Generic[T]):
    """Every result of a rule, with whole-number weights that add up to the total."""

    weights: Sequence[tuple[T, int]]
    total: int

    def chance(self, event: Callable[[T], object] = bool) -> Fraction:
        """The chance of a result for which the event is true."""
        return Fraction(sum(w for result, w in self.weights if event(result)), self.total)

    def mean(self, value: Callable[[T], float]) -> float:
        """The average of some number read from the result."""
        return sum(value(result) * (w / self.total) for result, w in self.weights)

    def by(self, value: Callable[[T], int]) -> Mapping[int, Fraction]:
        """The chance of each value of some number read from the result, in rising order."""
        weights: Counter[int] = Counter()
        for result, weight in self.weights:
            weights[value(result)] += weight
        return {number: Fraction(weights[number], self.total) for number in sorted(weights)}

    def chart(self, value: Callable[[T], int], good: Callable[[int], bool]) -> tuple[Bar, ...]:
        """A bar for each value of some number read from the result."""
        return tuple(Bar(str(n), float(p), good(n)) for n, p in self.by(value).items())


_GOES_ON: Any = object()
"""The result of a path that ends on another rule."""


def spread(rule: Callable[[Dice, *Args], T], *args: *Args) -> Spread[T]:
    """How a pure rule turns out, if every decision in it takes its default."""
    return _spread(rule, args)


@lru_cache(maxsize=50_000)
def _spread(rule: Callable[..., Hashable], args: tuple[Hashable, ...]) -> Spread[Any]:
    # Hashing a result is the dearest part of a path, so it is done once.
    ends: defaultdict[Hashable, list[tuple[int, int]]] = defaultdict(list)
    dice = _EnumeratingDice()
    while True:
        if (result := rule(dice, *args)) is not _GOES_ON:
            ends[result].append((dice.weight, dice.total))
        if not dice.next_path():
            break
    totals = {out_of for paths in ends.values() for _, out_of in paths}
    total = lcm(*totals, *[out_of for _, out_of in dice.sequels])
    weights: defaultdict[Hashable, int] = defaultdict(int)
    for result, paths in ends.items():
        weights[result] = sum([weight * (total // out_of) for weight, out_of in paths])
    for (read, out_of), results in dice.sequels.items():
        for result, weight in results.items():
            weights[read(result)] += weight * (total // out_of)
    return Spread(list(weights.items()), total)


@cache
def _pools(count: int, sides: int, splits: tuple[int, ...]) -> Spread[tuple[int, ...]]:
    """Every unordered throw, with the faces between two splits counted as the lowest of them."""
    faces = faces_of(sides)
    cuts = sorted({faces.start, *(face for face in splits if face in faces)}) if splits else faces
    if count > MOST_DICE or comb(count + len(cuts) - 1, count) > MOST_THROWS:
        raise RefusedError(f"{count:,} dice are too many to work out the odds for.")
    widths = {low: high - low for low, high in pairwise([*cuts, faces.stop])}
    weights, factorials = [], [factorial(n) for n in range(count + 1)]
    for pool in combinations_with_replacement(cuts, count):
        orders, faces_alike = factorials[count], 1
        for face in set(pool):
            copies = pool.count(face)
            orders //= factorials[copies]
            faces_alike *= widths[face] ** copies
        weights.append((pool, orders * faces_alike))
    return Spread(weights, sides**count)


@lru_cache(maxsize=10_000)
def _by_lead(bid: Bid | int, most: int) -> tuple[dict[int, list[int]], int]:
    """The weight from each lead of each result but 0, which has the rest, and their total."""
    if isinstance(bid, int):
        return {bid: [1] * (most + 1)} if bid else {}, 1
    throw = spread(bid.throw, 0)
    totals = dict(throw.weights)
    at = [totals.get(total, 0) for total in range(most + 1)]
    ways = {margin: _by_lead(bid.after(margin), most) for margin in (-1, 0, 1)}
    common = lcm(*[out_of for _, out_of in ways.values()])
    results: dict[int, list[int]] = {}
    for margin, (rows, out_of) in ways.items():
        shares = [weight * (common // out_of) for weight in at] if rows else at
        for result, row in rows.items():
            if margin > 0:
                # Each total over the lead becomes the lead, and the other side's to beat.
                so_far = list(accumulate(map(mul, shares, row)))
                result, row = -result, [so_far[-1] - not_over for not_over in so_far]
            else:
                row = list(map(mul, accumulate(shares, initial=0) if margin else shares, row))
            results[result] = list(map(add, results[result], row)) if result in results else row
    return results, common * throw.total


def _bids(bid: Bid) -> Spread[int]:
    results, total = _by_lead(bid, bid.MOST)
    weights = {result: row[0] for result, row in results.items()}
    weights[0] = total - sum(weights.values())
    return Spread([each for each in weights.items() if each[1]], total)


class _EnumeratingDice(Dice):
    """Walks the tree of a rule's rolls, one path for each run of the rule."""

    def __init__(self) -> None:
        self.weight = self.total = 1
        self.sequels: dict[tuple[Callable[[Any], Hashable], int], dict[Hashable, int]] = {}
        """The weights of what paths have ended on, by how it is read and what they are out of."""
        self._forks: list[Spread[Any]] = []
        self._path: list[int] = []
        self._depth = 0

    def next_path(self) -> bool:
        """Turn to the next path, if there is one."""
        self.weight = self.total = 1
        self._depth, path = 0, self._path
        while path:
            path[-1] += 1
            if path[-1] < len(self._forks[-1].weights):
                return True
            del path[-1], self._forks[-1]
        return False

    def _follow(self, branches: Callable[..., Spread[T]], args: tuple[object, ...]) -> T:
        depth = self._depth
        if depth == len(self._path):
            self._forks.append(branches(*args))
            self._path.append(0)
        fork: Spread[T] = self._forks[depth]
        result, weight = fork.weights[self._path[depth]]
        self._depth = depth + 1
        self.weight *= weight
        self.total *= fork.total
        return result

    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        return self._follow(_pools, (count, sides, splits))

    def part(self, rule: Callable[[Dice, *Args], T], *args: *Args) -> T:
        result: T = self._follow(_spread, (rule, args))
        return result

    def then(self, read: Callable[[S], T], rule: Callable[[Dice, *Args], S], *args: *Args) -> T:
        rest, share = _spread(rule, args), self.weight
        weights = self.sequels.setdefault((read, self.total * rest.total), {})
        for result, weight in rest.weights:
            weights[result] = weights.get(result, 0) + share * weight
        return _GOES_ON  # type: ignore[no-any-return]

    def outbid(self, bid: Bid) -> int:
        return self._follow(_bids, (bid,))

    def lay(self, throw: object) -> None:
        pass

    def show(self, event: object) -> None:
        pass
