"""One roll outside any game, for `lonehand odds v6` and `lonehand roll v6`."""

from engine.dice.dice import Dice
from engine.dice.rolls import Rolled
from engine.systems.seam.calculator import Calculator, Flag, Given, Question
from engine.systems.v6.dice import Pool, score, task_verdict
from engine.systems.v6.forecasts import task_odds


class V6Calculator(Calculator):
    """An attribute and a skill against a difficulty."""

    flags = (
        Flag("attribute", "the number of dice", (1, 20), required=True),
        Flag("skill", "the points that bump them", (0, 100), required=True),
        Flag("need", "the successes needed, by default 1", (1, 20)),
    )
    dice_order = "the pool"

    def pose(self, given: Given) -> Question:
        numbers = given.numbers
        pool, need = Pool(numbers["attribute"], numbers["skill"]), numbers.get("need", 1)

        def roll(dice: Dice) -> dict[str, bool | int]:
            rolled = score(dice, pool)
            success = rolled.successes >= need
            throw = rolled.throw("", pool.needing(need))
            dice.show(lambda: Rolled((throw,), task_verdict(rolled.successes, need), success))
            return {"success": success, "successes": rolled.successes}

        return Question(lambda: task_odds(pool, need), roll, "successes")


CALCULATOR = V6Calculator()
