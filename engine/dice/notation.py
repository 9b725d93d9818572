"""Reads dice as players write them, and refuses whatever it cannot be sure of."""

import re
from collections.abc import Sequence

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.base.text import one_line
from engine.dice.expression import Bracketed, Expression, Handful, Number, Sum, Twice, digit_faces

LONGEST, MOST_DICE, LARGEST_NUMBER = 100, 1_000, 1_000_000

_SIGNS = str.maketrans("−–×÷", "--*/")
_TWICE = r"(?:with )?(?:(adv)(?:antage)?|dis(?:adv(?:antage)?)?)\b"
_NEXT_THROW = r" ?[,;] ?(?=[(\d]|-[(\d]|-?d(?:[\d%]|f\b))"
# A label that holds any of these was probably meant to change the throw.
_NOT_A_LABEL = re.compile(
    rf"\b(?:{_TWICE}|\d*d(?:\d|%|f\b)|(?:k[hl]?|d[hl]|ro?|x)\d|(?:k[hl]|d[hl])\b|re-?roll"
    r"|explod(?:e|ing)$|(?:plus|minus|times) \d|(?:keep|drop) (?:the )?(?:\d|high|low|best|worst))"
    r"|(?:[+*<>=≤≥]|(?<![a-z])-) ?\d",
    re.I,
)


@record
class Notation:
    """One throw."""

    text: str
    """As it was written, with its label."""
    dice: Expression
    count: int
    """How many dice it starts with."""


def read(text: str) -> list[Notation]:
    """The throws in a line such as "4d6kh3" or "d20+3 climb, 2d6"."""
    text = one_line(text)
    if not text:
        raise RefusedError("The roll is empty. Try 3d6+2 or 4d6kh3.")
    if len(text) > LONGEST:
        raise RefusedError(f"A roll can have at most {LONGEST} characters.")
    return _Reader(text).throws()


class _Reader:
    """Reads a line from left to right, with a method for each rule of the grammar."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = text.translate(_SIGNS)
        self._at = 0
        self._handfuls: list[Handful] = []

    def throws(self) -> list[Notation]:
        throws = [self._throw()]
        while self._take(" ?[,;] ?"):
            throws.append(self._throw())
        if self._at < len(self._text):
            raise self._refusal("Try 3d6+2, 4d6kh3 or d20+3 climb the wall.")
        return throws

    def _throw(self) -> Notation:
        start, before = self._at, len(self._handfuls)
        dice = self._counted()
        if len(self._handfuls) == before:
            raise self._refusal("There are no dice in it. Try 3d6+2.", start)
        if twice := self._take(f" ?{_TWICE}"):
            if len(self._handfuls) > before + 1:
                raise self._refusal("Say which dice to double, as in 2d20kh+1d4.", twice.start())
            dice = Twice(dice, higher=bool(twice[1]))
        self._label()
        count = sum(handful.count for handful in self._handfuls[before:])
        return Notation(self._text[start : self._at], dice, count)

    def _label(self) -> None:
        label = self._take(rf"(?:( ?#)| (?=[^\W\d_])).*?(?={_NEXT_THROW}|$)")
        if label and not label[1] and (rule := _NOT_A_LABEL.search(self._plain, *label.span())):
            remedy = "Write it with the dice, as in 4d6kh3+2 or d20 adv, or put # before a label."
            raise self._refusal(remedy, rule.start())

    def _counted(self) -> Expression:
        dice = self._sum()
        if not (test := self._take(" ?(<=|>=|==|[<>=≤≥]) ?")):
            return dice
        if not isinstance(dice, Handful):
            raise self._refusal("Only dice can be counted, as in 8d6>=5.", test.start())
        target, low, high = self._number(), dice.faces[0], dice.faces[-1]
        passes = {
            "<": range(low, target),
            "<=": range(low, target + 1),
            ">": range(target + 1, high + 1),
            ">=": range(target, high + 1),
        }.get(test[1].replace("≤", "<=").replace("≥", ">="), range(target, min(target, high) + 1))
        if not passes or passes[-1] < low:
            raise self._refusal("This counts the dice that pass, and none could.", test.start())
        if sign := self._take(" ?[-+*/]"):
            raise self._refusal("Put a count in brackets, as in (8d6>=5)+1.", sign.start())
        return evolve(dice, passes=passes)

    def _sum(self) -> Expression:
        left = Sum(Number(0), "-", self._product()) if self._take("- ?") else self._product()
        while sign := self._take(" ?([-+]) ?"):
            left = Sum(left, sign[1], self._product())
        return left

    def _product(self) -> Expression:
        left = self._term()
        while sign := self._take(r" ?(\*|/|x(?= ?[\d(]| ?d[\d%])) ?"):
            if sign[1] != "/":
                left = Sum(left, "*", self._term())
            elif divisor := self._number():
                left = Sum(left, "/", Number(divisor))
            else:
                raise self._refusal("It cannot be divided by 0.", sign.start())
        return left

    def _term(self) -> Expression:
        if self._take(r"\( ?"):
            inner = self._counted()
            if not self._take(r" ?\)"):
                raise self._refusal("A closing bracket should come here.")
            return Bracketed(inner)
        if dice := self._take(r"(\d*)d(?=[\d%]|f)"):
            return self._handful(int(dice[1] or 1), dice.start())
        if self._take(r"\d*d\b"):
            raise self._refusal("Say how many sides, as in 3d6.")
        lack = "That is not dice." if self._text[self._at :] else "Something is missing."
        return Number(self._number(wanted=f"{lack} Try 3d6+2 or 4d6kh3."))

    def _handful(self, count: int, start: int) -> Handful:
        if not count:
            raise self._refusal("A throw needs at least 1 die.", start)
        if count + sum(earlier.count for earlier in self._handfuls) > MOST_DICE:
            raise self._refusal(f"One roll can throw at most {MOST_DICE:,} dice.", start)
        dice = Handful(count, self._faces())
        while True:
            at = self._at
            if not dice.explodes and self._take("!"):
                dice = evolve(dice, explodes=True)
            elif dice.reroll is None and self._take(r"r(?=\d)"):
                dice = evolve(dice, reroll=self._number())
                if dice.reroll not in dice.faces:
                    raise self._refusal("The die has no such face.", at)
            elif dice.kept is None and (keep := self._take(r"(k[hl]?|d[hl])(\d*)")):
                dice = evolve(dice, kept=self._kept(keep, count))
            else:
                break
            restless = {dice.reroll, dice.faces[-1] if dice.explodes else None}
            if all(face in restless for face in dice.faces):
                raise self._refusal("The dice would never stop.", at)
        self._handfuls.append(dice)
        return dice

    def _faces(self) -> Sequence[int]:
        if self._take(r"%|00(?!\d)"):
            return range(1, 101)
        if self._take("f"):
            return (-1, 0, 1)
        if sixes := self._take(r"6{2,4}(?!\d)"):
            return digit_faces(len(sixes[0]))
        at = self._at
        if not (sides := self._number()):
            raise self._refusal("A die needs at least 1 side.", at)
        return range(1, sides + 1)

    def _kept(self, keep: re.Match[str], count: int) -> slice:
        how, some = keep[1].lower(), int(keep[2] or 1)
        if not 1 <= some <= (count if how.startswith("k") else count - 1):
            remedy = f"That many cannot be kept or dropped, out of {count}."
            raise self._refusal(remedy, keep.start())
        others = {"kl": slice(some), "dl": slice(some, None), "dh": slice(-some)}
        return others.get(how, slice(-some, None))

    def _number(self, wanted: str = "A number should come here.") -> int:
        if not (digits := self._take(r"\d+")):
            raise self._refusal(wanted)
        if int(digits[0]) > LARGEST_NUMBER:
            raise self._refusal(f"A number can be at most {LARGEST_NUMBER:,}.", digits.start())
        if re.match(r",\d{3}(?![\dd])", self._plain[self._at :], re.I):
            raise self._refusal("Write the number without a comma.")
        return int(digits[0])

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern, re.I).match(self._plain, self._at):
            self._at = found.end()
        return found

    def _refusal(self, remedy: str, at: int | None = None) -> RefusedError:
        rest = self._text[self._at if at is None else at :].lstrip()
        if rest == self._text:
            return RefusedError(f"{self._text!r} cannot be thrown. {remedy}")
        place = f"at {rest!r}" if rest else "at its end"
        return RefusedError(f"{self._text!r} stops making sense {place}. {remedy}")
