"""How many ways there are for dice that are only added up to make each total."""

from collections import Counter
from collections.abc import Mapping

from engine.base.errors import RefusedError
from engine.dice.expression import ARITHMETIC, Bracketed, Expression, Handful, Number, Sum

MOST_TOTALS = 10_000
_MOST_WAYS = 10**16
_TOO_MANY = f"These dice can fall in too many ways. The limit is {MOST_TOTALS:,} totals."


def ways(dice: Expression) -> Mapping[int, int]:
    """The ways of making each total, in rising order."""
    match dice:
        case Number(value):
            return {value: 1}
        case Bracketed(inner):
            return ways(inner)
        case Sum(left, sign, right):
            return _combined(ways(left), sign, ways(right))
        case Handful(count, faces) if dice == Handful(count, faces):
            if len(faces) > MOST_TOTALS:
                raise RefusedError(_TOO_MANY)
            found: Mapping[int, int] = dict.fromkeys(faces, 1)
            for _ in range(count - 1):
                found = _combined(found, "+", dict.fromkeys(faces, 1))
            return found
    raise RefusedError("These dice cannot be kept, counted, exploded or rerolled here.")


def _combined(left: Mapping[int, int], sign: str, right: Mapping[int, int]) -> Mapping[int, int]:
    if len(left) * len(right) > 10 * MOST_TOTALS:
        raise RefusedError(_TOO_MANY)
    found: Counter[int] = Counter()
    for one, its_ways in left.items():
        for other, other_ways in right.items():
            found[ARITHMETIC[sign](one, other)] += its_ways * other_ways
    if len(found) > MOST_TOTALS or found.total() > _MOST_WAYS:
        raise RefusedError(_TOO_MANY)
    return dict(sorted(found.items()))
