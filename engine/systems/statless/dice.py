"""The rolls: a check, a contest, an exchange of blows, damage and initiative."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import field

from engine.base.records import record
from engine.dice.dice import Dice, Roller
from engine.dice.rolls import Rolled, Throw

PER_LEVEL = 5
"""What a level of skill, or a point of a weapon's size or accuracy, is worth."""
PER_STEP = 10
"""What a step of help or hindrance is worth."""
POINT_BLANK = 5
"""A shot from fewer metres than this is in range bracket 0."""
PER_BRACKET = -10


class Term(NamedTuple):
    """One named part of a Check Number."""

    name: str
    value: int


ROUTINE = Term("Routine", 100)
SIMPLE = Term("Simple", 50)
MODERATE = Term("Moderate", 25)
DIFFICULT = Term("Difficult", 0)
VERY_DIFFICULT = Term("Very Difficult", -25)
IMPOSSIBLE = Term("Impossible", -50)
DIFFICULTIES = (ROUTINE, SIMPLE, MODERATE, DIFFICULT, VERY_DIFFICULT, IMPOSSIBLE)


@record
class CheckNumber:
    """What a d100 must roll under: a skill and its modifiers."""

    terms: tuple[Term, ...]

    @classmethod
    def of(cls, skill: str, level: int, *modifiers: Term) -> "CheckNumber":
        """A skill with those modifiers that change it, and its difficulty even if that is 0."""
        kept = [term for term in modifiers if term.value or term == DIFFICULT]
        return cls((Term(skill, level * PER_LEVEL), *kept))

    @property
    def value(self) -> int:
        """The parts together."""
        return sum([term.value for term in self.terms])

    @property
    def working(self) -> str:
        """The sum written out: "Stealth 40 + Moderate 25 = 65"."""
        skill, *modifiers = self.terms
        parts = [f"{'-' if value < 0 else '+'} {name} {abs(value)}" for name, value in modifiers]
        return " ".join((f"{skill.name} {skill.value}", *parts, f"= {self.value}"))


@record
class Reading:
    """A d100, and how far under its Check Number it fell."""

    face: int
    margin: int

    @property
    def success(self) -> bool:
        """Whether it was under. Equalling the number is not enough."""
        return self.margin > 0

    def throw(self, who: str, number: CheckNumber) -> Throw:
        """The roll as it is shown."""
        result = f"margin {self.margin:+}" if self.margin else "margin 0"
        mark = "+" if self.success else ""
        return Throw(who, number.working, (self.face,), result, mark, sides=100)


@record
class Opposed:
    """Two checks set against each other."""

    winner: int
    """1 for the first roller, -1 for the second, 0 for neither."""
    first: Reading = field(eq=False)
    second: Reading = field(eq=False)

    @property
    def lead(self) -> int:
        """The gap between the margins: a loser's success narrows it and a failure widens it."""
        return abs(self.first.margin - self.second.margin)


def check(dice: Dice, by: Roller, number: int, splits: tuple[int, ...] = ()) -> Reading:
    """Roll a d100 against a Check Number."""
    (face,) = dice.roll(by, 1, 100, why=f"to get under {number}", splits=splits)
    return Reading(face, number - face)


def contest(dice: Dice, by: Roller, number: int, rival: Roller, against: int) -> Opposed:
    """The higher margin wins, and a tie changes nothing."""
    first = check(dice, by, number)
    tying = against - first.margin
    second = check(dice, rival, against, splits=(tying, tying + 1, against))
    return Opposed(_ahead(first, second), first, second)


def exchange(dice: Dice, by: Roller, number: int, rival: Roller, against: int) -> Opposed:
    """A contest of blows, which nobody wins unless somebody succeeds."""
    rolled = contest(dice, by, number, rival, against)
    return Opposed(lands(rolled.first, rolled.second), rolled.first, rolled.second)


def lands(first: Reading, second: Reading) -> int:
    """Whose blow lands: 1 for the first fighter's, -1 for the second's, 0 for neither."""
    return _ahead(first, second) if first.success or second.success else 0


def _ahead(first: Reading, second: Reading) -> int:
    return (first.margin > second.margin) - (first.margin < second.margin)


def damage(dice: Dice, by: Roller, margin: int, count: int) -> tuple[int, Throw]:
    """A margin plus a weapon's dice, and how that is shown."""
    faces = dice.roll(by, count, why="for damage")
    total = margin + sum(faces)
    return total, Throw("", f"Damage {margin} + {count}d6", faces, str(total))


def bracket(distance: int, increment: int) -> int:
    """The range bracket of a shot."""
    return 0 if distance < POINT_BLANK else -(-distance // increment)


def shot_terms(accuracy: int, distance: int, increment: int) -> tuple[Term, Term]:
    """What the weapon and the range do to a shot."""
    brackets = bracket(distance, increment)
    return Term("accuracy", accuracy * PER_LEVEL), Term("range", brackets * PER_BRACKET)


def initiative(dice: Dice, rollers: Sequence[Roller], again: bool = False) -> list[int]:
    """The rollers' indices in order of acting: lowest d10 first, and those tied roll again."""
    faces = [dice.roll(by, 1, 10, why="for initiative")[0] for by in rollers]
    basis = "tie-break" if again else "initiative"
    throws = [Throw(by.name, basis, (f,), sides=10) for by, f in zip(rollers, faces, strict=True)]
    dice.show(lambda: Rolled(tuple(throws)))
    order = []
    for face in sorted(set(faces)):
        tied = [index for index, rolled in enumerate(faces) if rolled == face]
        if len(tied) > 1:
            tied = [tied[i] for i in initiative(dice, [rollers[i] for i in tied], again=True)]
        order += tied
    return order
