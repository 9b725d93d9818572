"""One roll outside any game, for `lonehand odds v6` and `lonehand roll v6`."""

from engine.events import Rolled
from engine.systems.seam.calculator import Calculator, Flag, Given, Question
from engine.systems.v6.dice import Pool, score
from engine.systems.v6.trials import Task
from engine.table import Dice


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
        task = Task(Pool(numbers["attribute"], numbers["skill"]), numbers.get("need", 1))

        def roll(dice: Dice) -> dict[str, bool | int]:
            rolled = score(dice, task.pool)
            success = rolled.successes >= task.need
            throw = rolled.throw("", task.pool.needing(task.need))
            dice.show(lambda: Rolled((throw,), task.verdict(rolled.successes), success))
            return {"success": success, "successes": rolled.successes}

        return Question(task.odds, roll, "successes")
