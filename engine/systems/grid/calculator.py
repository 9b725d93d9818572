"""A pool against a number of successes, another pool, or an armour."""

from collections.abc import Mapping
from functools import partial

from engine.base.errors import RefusedError
from engine.base.text import counted, listed
from engine.dice.dice import Dice, Roller
from engine.dice.rolls import Rolled
from engine.systems.grid import dice as rules
from engine.systems.grid import forecasts
from engine.systems.grid.dice import ARMOUR_LIMITS, SAFE, Pool
from engine.systems.seam.calculator import Calculator, Flag, Given, Question

MOST_DICE = 100

Figures = Mapping[str, bool | int]


class GridCalculator(Calculator):
    """Checks, contests and attacks."""

    flags = (
        Flag("pool", "how many dice you roll", (1, MOST_DICE), required=True),
        Flag("need", "the successes needed (1 by default)", (1, MOST_DICE)),
        Flag("against", "the other side's pool, in a contest", (1, MOST_DICE)),
        Flag("armour", "the target's armour, in an attack", ARMOUR_LIMITS),
    )
    dice_order = "yours, then theirs"

    def pose(self, given: Given) -> Question:
        numbers = given.numbers
        targets = [f"--{name}" for name in ("need", "against", "armour") if name in numbers]
        if len(targets) > 1:
            raise RefusedError(f"{listed(targets)} are different rolls. Give only one of them.")
        pool = _pool("You", numbers["pool"])
        if armour := numbers.get("armour"):
            basis = f"{pool.basis}, armour {armour}"
            return Question(
                lambda: forecasts.attack(SAFE, pool, armour, 0).odds(basis, "to hit"),
                partial(_attack, pool, armour),
                "damage",
            )
        if "against" in numbers:
            theirs = _pool("They", numbers["against"])
            return Question(
                lambda: forecasts.contest(pool, theirs).odds(f"{pool.basis} against {theirs.size}"),
                lambda dice: _figures(rules.contest(dice, pool, theirs)),
                "your successes less theirs",
            )
        need = numbers.get("need", 1)
        return Question(
            lambda: forecasts.check(pool, need).odds(f"{pool.basis}, needs {need}"),
            lambda dice: _figures(rules.check(dice, pool, need)),
            "successes",
        )


def _pool(who: str, size: int) -> Pool:
    return Pool(size, counted(size, "die", "dice"), Roller(who))


def _figures(tally: rules.Tally) -> Figures:
    return {"success": tally.over >= 0, "successes": tally.roll.successes, "damage": 0}


def _attack(pool: Pool, armour: int, dice: Dice) -> Figures:
    roll = rules.attack(dice, SAFE, pool, armour, 0).roll
    assert roll is not None
    hit = roll.damage > 0
    throw = rules.shown_against(pool, roll, armour, successes=True)
    dice.show(lambda: Rolled((throw,), "A hit" if hit else "A miss", hit))
    return {"success": hit, "successes": roll.successes, "damage": roll.damage}


CALCULATOR = GridCalculator()
