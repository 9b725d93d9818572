"""One check, described on the command line."""

from collections.abc import Mapping

from engine.base.errors import RefusedError
from engine.dice.dice import Dice, Roller
from engine.systems.advantage.dice import POINTS, Hand
from engine.systems.advantage.difficulty import OBSTACLE, Task, check, check_odds
from engine.systems.seam.calculator import Calculator, Flag, Given, Question

MOST_LETTERS = 12


class AdvantageCalculator(Calculator):
    """A check against a difficulty and its opposing roll."""

    flags = (
        Flag("has", f"your advantages, such as ABE (at most {MOST_LETTERS} letters)"),
        Flag("disadvantages", "wounds, poisons and the like", (0, 10)),
        Flag("difficulty", "from 4 (trivial) to 19 (almost impossible)", (0, 30), required=True),
        Flag("against", "the advantages of a character who opposes you"),
    )
    dice_order = "two for each disadvantage, your throw and its rerolls, then the opposing roll"

    def pose(self, given: Given) -> Question:
        hand = Hand(_letters(given, "has"), given.numbers.get("disadvantages", 0), Roller("You"))
        task = Task(given.numbers["difficulty"], Hand(_letters(given, "against"), by=OBSTACLE.by))

        def roll(dice: Dice) -> Mapping[str, bool | int]:
            result = check(dice, hand, task)
            return {"success": result.success, "total": result.total}

        return Question(lambda: check_odds(hand, task), roll, "your total")


def _letters(given: Given, flag: str) -> str:
    letters = "".join(given.texts.get(flag, "").replace(",", " ").split()).upper()
    for letter in letters:
        if letter not in POINTS:
            raise RefusedError(f"--{flag} takes the letters A to F, and {letter!r} is not one.")
    if len(letters) > MOST_LETTERS:
        raise RefusedError(f"--{flag} takes at most {MOST_LETTERS} letters.")
    return letters


CALCULATOR = AdvantageCalculator()
