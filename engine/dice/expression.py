"""What dice notation means: dice, numbers and the arithmetic between them."""

import operator
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.base.records import record
from engine.base.streams import Stream

ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Fall(NamedTuple):
    """How some dice fell, and what they come to."""

    faces: str
    total: int


@cache
def digit_faces(digits: int) -> tuple[int, ...]:
    """The faces of a d66 or a d666, which is a d6 for each digit."""
    return tuple(int("".join(face)) for face in product("123456", repeat=digits))


@record
class Number:
    """A number that is not left to chance."""

    value: int

    def throw(self, chance: Stream) -> Fall:
        return Fall(str(self.value), self.value)


@record
class Handful:
    """Dice of one kind, thrown together."""

    count: int
    faces: Sequence[int]
    """Those of one die, in rising order."""
    reroll: int | None = None
    """A face that never stands."""
    explodes: bool = False
    """Whether the highest face brings another die."""
    kept: slice | None = None
    """Which dice count, of all in rising order."""
    passes: range | None = None
    """The faces that pass, if the dice are counted and not added up."""

    def throw(self, chance: Stream) -> Fall:
        dice: list[int] = []
        shown: list[str] = []
        wanted = self.count
        while len(dice) < wanted:
            before = ""
            while (face := chance.pick(self.faces)) == self.reroll:
                before += f"{face} rerolled, "
            again = self.explodes and face == self.faces[-1]
            wanted += 1 if again else 0
            dice.append(face)
            shown.append(f"{before}{face}{'!' if again else ''}")
        kept = set(sorted(range(wanted), key=dice.__getitem__)[self.kept or slice(None)])
        total = 0
        for n, face in enumerate(dice):
            if n not in kept:
                shown[n] += " dropped"
            elif self.passes is None:
                total += face
            elif face in self.passes:
                total += 1
                shown[n] += " passes"
        return Fall(f"({', '.join(shown)})", total)


@record
class Sum:
    """Two things with a sign of arithmetic between them."""

    left: "Expression"
    sign: str
    right: "Expression"

    def throw(self, chance: Stream) -> Fall:
        left, right = self.left.throw(chance), self.right.throw(chance)
        total = ARITHMETIC[self.sign](left.total, right.total)
        return Fall(f"{left.faces} {self.sign} {right.faces}", total)


@record
class Bracketed:
    """Something in brackets."""

    inner: "Expression"

    def throw(self, chance: Stream) -> Fall:
        faces, total = self.inner.throw(chance)
        return Fall(faces if isinstance(self.inner, Handful) else f"({faces})", total)


@record
class Twice:
    """The higher or the lower of two throws."""

    inner: "Expression"
    higher: bool

    def throw(self, chance: Stream) -> Fall:
        falls = [self.inner.throw(chance), self.inner.throw(chance)]
        kept, dropped = sorted(falls, key=lambda fall: fall.total, reverse=self.higher)
        return Fall(f"{kept.faces} [{dropped.faces} dropped]", kept.total)


Expression = Number | Handful | Sum | Bracketed | Twice
