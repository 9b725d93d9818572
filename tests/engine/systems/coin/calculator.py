"""The one roll, for the command line."""

from functools import partial

from engine.dice.dice import NOBODY
from engine.systems.seam.calculator import Calculator, Flag, Question
from tests.engine.systems.coin.system import odds_of, toss


class CoinCalculator(Calculator):
    flags = (Flag("need", "the lowest face that succeeds", (1, 6), required=True),)
    dice_order = "the one die"

    def pose(self, given):
        need = given.numbers["need"]
        return Question(
            partial(odds_of, need), lambda d: {"success": toss(d, NOBODY, need)}, "face"
        )


CALCULATOR = CoinCalculator()
