"""The six advantages, the dice that cancel them, and the pool that they leave."""

from functools import cache, lru_cache
from typing import NamedTuple

from attrs import field

from engine.base.records import record
from engine.base.text import counted
from engine.dice.dice import NOBODY, Dice, Roller
from engine.dice.odds import spread
from engine.dice.rolls import Mark, Throw

LETTERS = "ABCDEF"
"""In the order that a cancelling die reads them, from 1 to 6."""
POINTS = {letter: 6 - place for place, letter in enumerate(LETTERS)}
"""Each letter's value, which is also the face that rolls it at creation."""
EFFECTS = {
    "A": "add a sixth die",
    "B": "drop lowest",
    "C": "drop highest",
    "D": "drop 2 lowest",
    "E": "reroll",
    "F": "keep all of 3",
}
NORMAL = "drop 2 highest"

_KEPT = {"B": slice(1, None), "C": slice(-1), "D": slice(2, None), "F": slice(None), "": slice(-2)}


def in_order(letters: str) -> str:
    """Letters from A to F, so that equal hands compare equal."""
    return "".join(sorted(letters))


def spaced(letters: str) -> str:
    """Letters as they are shown: "B E E"."""
    return " ".join(sorted(letters)) or "no letters"


def created(face: int) -> str:
    """The letter that a die gives on the creation table."""
    return LETTERS[6 - face]


@record(cache_hash=True)
class Hand:
    """What someone brings to one roll."""

    letters: str = ""
    disadvantages: int = 0
    by: Roller = field(default=NOBODY, eq=False)
    lent: tuple[str, ...] = field(default=(), eq=False)
    """What each borrowed E comes from."""
    troubles: tuple[str, ...] = field(default=(), eq=False)
    """What the disadvantages come from."""

    def plus(self, letter: str) -> "Hand":
        """The hand with one more letter."""
        return Hand(in_order(self.letters + letter), self.disadvantages)

    @property
    def words(self) -> str:
        """The hand in short: "B E, 1 disadvantage"."""
        against = f", {counted(self.disadvantages, 'disadvantage')}" if self.disadvantages else ""
        return spaced(self.letters) + against


@record
class Cup:
    """The dice that someone is about to throw."""

    pool: str
    """The live letters that shape the throw."""
    hand: Hand = field(eq=False)
    note: str = field(default="", eq=False)
    """What the throw needs or answers, for the player."""
    left: int | None = field(default=None, eq=False)
    """If it is a reroll, how many more are to come."""

    def reroll(self, left: int, note: str = "") -> "Cup":
        """The same dice, picked up again."""
        return Cup(self.pool, self.hand, note, left)


class Ready(NamedTuple):
    """What is left of a hand once its disadvantages have been rolled."""

    pool: str
    rerolls: int


def pool_of(letters: str) -> str:
    """The letters that shape a throw. B never totals less than C or D, and F yields to all four."""
    extra = "A" if "A" in letters else ""
    drops = "B" if "B" in letters else "".join(letter for letter in "CD" if letter in letters)
    return extra + drops or ("F" if "F" in letters else "")


def ready(dice: Dice, hand: Hand) -> Ready:
    """Roll a hand's disadvantages, which holds for the throw and all of its rerolls."""
    live = dice.part(_cancel, in_order(hand.letters), hand.disadvantages, hand.by)
    if hand.disadvantages:
        dice.lay(lambda: _show_cancelling(hand, dice.gather(hand.disadvantages)))
    return Ready(pool_of(live), live.count("E"))


def _cancel(dice: Dice, letters: str, disadvantages: int, by: Roller) -> str:
    if not disadvantages:
        return letters
    return dice.then(str, _cancel, dice.part(_cancel_once, letters, by), disadvantages - 1, by)


def _cancel_once(dice: Dice, letters: str, by: Roller) -> str:
    faces, marks = dice.roll(by, 2, why="for a disadvantage"), ""
    for face in faces:
        marks += Mark.CANCELS if LETTERS[face - 1] in letters else Mark.PLAIN
        letters = letters.replace(LETTERS[face - 1], "", 1)
    dice.lay(lambda: Throw(by.name, "", faces, "", marks))
    return letters


def _show_cancelling(hand: Hand, pairs: tuple[Throw, ...]) -> Throw:
    faces = tuple(face for pair in pairs for face in pair.faces)
    marks = "".join(pair.marks for pair in pairs)
    dice = zip(faces, marks, strict=True)
    lost = "".join(LETTERS[face - 1] for face, mark in dice if mark == Mark.CANCELS)
    causes = ", ".join(dict.fromkeys(hand.troubles))
    basis = counted(hand.disadvantages, "disadvantage") + (f" ({causes})" if causes else "")
    result = f"loses {spaced(lost)}" if lost else "loses nothing"
    return Throw(hand.by.name, basis, faces, result, marks)


def throw(dice: Dice, cup: Cup) -> int:
    """Throw a pool once, and total the dice that it keeps."""
    why = ", ".join(filter(None, ("" if cup.left is None else "as a reroll", cup.note)))
    faces = dice.roll(cup.hand.by, _count(cup.pool), why=why and f"({why})")
    dice.lay(lambda: _show_pool(cup, faces))
    return _best(cup.pool, faces)[0]


def _count(pool: str) -> int:
    return 3 if pool == "F" else 5 + ("A" in pool)


@cache
def highest(pool: str) -> int:
    """The most that a pool can total."""
    return _best(pool, (6,) * _count(pool))[0]


def _best(pool: str, faces: tuple[int, ...]) -> tuple[int, str]:
    """The highest total that a pool can make of these faces, and the letter that makes it."""
    rising = sorted(faces)
    return max([(sum(rising[_KEPT[letter]]), letter) for letter in pool.lstrip("A") or ("",)])


def _show_pool(cup: Cup, faces: tuple[int, ...]) -> Throw:
    total, letter = _best(cup.pool, faces)
    kept = sorted(range(len(faces)), key=faces.__getitem__)[_KEPT[letter]]
    marks = "".join(Mark.PLAIN if die in kept else Mark.DROPPED for die in range(len(faces)))
    used = f"A{letter}" if "A" in cup.pool else letter
    basis = f"{spaced(used) if used else 'normal'} ({EFFECTS.get(letter, NORMAL)})"
    if cup.left is not None:
        lent = cup.hand.lent
        basis = "reroll with E" + (f" ({lent[cup.left]})" if cup.left < len(lent) else "")
    elif cup.note:
        basis += f", {cup.note}"
    return Throw(cup.hand.by.name, basis, faces, str(total), marks)


@lru_cache(maxsize=4096)
def might(hand: Hand) -> float:
    """A hand's average total if its rerolls are used well, as a quick way to rank hands."""
    return spread(ready, hand).mean(lambda left: _average(left.pool, left.rerolls))


@lru_cache(maxsize=512)
def _average(pool: str, rerolls: int) -> float:
    floor = _average(pool, rerolls - 1) if rerolls else 0
    return spread(throw, Cup(pool, Hand())).mean(lambda total: max(total, floor))
