"""A check, a shot or an exchange of blows, outside any game."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve

from engine.base.errors import RefusedError
from engine.dice.dice import NOBODY, Dice
from engine.dice.odds import Bar, Odds, spread
from engine.dice.rolls import Rolled
from engine.systems.seam.calculator import Calculator, Flag, Given, Question
from engine.systems.statless.dice import (
    SIMPLE,
    CheckNumber,
    Term,
    check,
    damage,
    exchange,
    lands,
    shot_terms,
)
from engine.systems.statless.forecasts import check_odds, exchange_odds

_SHOT_FLAGS = ("distance", "increment", "accuracy")
_BAND = 20


class StatlessCalculator(Calculator):
    """Takes a skill level, and a range or an opponent if there is one."""

    flags = (
        Flag("skill", "your skill's level", (0, 1000), required=True),
        Flag("modifier", "a difficulty, or any other modifiers together", (-1000, 1000)),
        Flag("distance", "a shot: the metres to the target", (0, 100_000)),
        Flag("increment", "a shot: the weapon's range increment in metres", (1, 100_000)),
        Flag("accuracy", "a shot: the weapon's accuracy rating", (-100, 100)),
        Flag("melee-against", "a melee: your opponent's skill level", (0, 1000)),
    )
    dice_order = "your d100, then your opponent's in a melee, then 1d6 if a shot or blow lands"

    def pose(self, given: Given) -> Question:
        numbers = given.numbers
        level, modifier = numbers["skill"], Term("modifier", numbers.get("modifier", 0))
        shooting = [name for name in _SHOT_FLAGS if name in numbers]
        if "melee-against" in numbers:
            if shooting:
                raise RefusedError(f"--{shooting[0]} is for a shot, and --melee-against is not.")
            ours = CheckNumber.of("Skill", level, SIMPLE, modifier)
            theirs = CheckNumber.of("Skill", numbers["melee-against"], SIMPLE)
            axis = "damage before the d6 (- if you take it)"
            return Question(partial(_melee_odds, ours, theirs), partial(_melee, ours, theirs), axis)
        if not shooting:
            number = CheckNumber.of("Skill", level, modifier)
            return Question(partial(check_odds, number), partial(_check, number), "margin")
        if "distance" not in numbers or "increment" not in numbers:
            raise RefusedError("A shot needs both --distance and --increment.")
        terms = shot_terms(numbers.get("accuracy", 0), numbers["distance"], numbers["increment"])
        number = CheckNumber.of("Skill", level, *terms, modifier)
        return Question(partial(check_odds, number, "to hit"), partial(_shot, number), "margin")


def _check(number: CheckNumber, dice: Dice) -> Mapping[str, bool | int]:
    reading = check(dice, NOBODY, number.value)
    verdict = "Success" if reading.success else "Failure"
    dice.show(lambda: Rolled((reading.throw("", number),), verdict, reading.success))
    return {"success": reading.success, "margin": reading.margin}


def _shot(number: CheckNumber, dice: Dice) -> Mapping[str, bool | int]:
    reading = check(dice, NOBODY, number.value)
    throws, dealt = [reading.throw("", number)], 0
    if reading.success:
        dealt, throw = damage(dice, NOBODY, reading.margin, 1)
        throws.append(throw)
    verdict = f"A hit for {dealt}" if dealt else "Miss"
    dice.show(lambda: Rolled(tuple(throws), verdict, reading.success))
    return {"success": reading.success, "margin": reading.margin, "damage": dealt}


def _melee(ours: CheckNumber, theirs: CheckNumber, dice: Dice) -> Mapping[str, bool | int]:
    rolled = exchange(dice, NOBODY, ours.value, NOBODY, theirs.value)
    throws, dealt = [rolled.first.throw("You", ours), rolled.second.throw("Foe", theirs)], 0
    if rolled.winner:
        dealt, throw = damage(dice, NOBODY, rolled.lead, 1)
        throws.append(throw)
    verdict = ("No blow lands", f"You hit for {dealt}", f"You are hit for {dealt}")[rolled.winner]
    dice.show(lambda: Rolled(tuple(throws), verdict, (None, True, False)[rolled.winner]))
    return {"success": rolled.winner == 1, "margin": rolled.first.margin, "damage": dealt}


def _melee_odds(ours: CheckNumber, theirs: CheckNumber) -> Odds:
    bands = spread(_lead_band, ours.value, theirs.value).by(int)
    chart = tuple(Bar(_band_name(band), float(p), band > 0) for band, p in bands.items())
    return evolve(exchange_odds(ours, theirs), chart=chart)


def _lead_band(dice: Dice, ours: int, theirs: int) -> int:
    """Which band the winner's lead falls in, which takes every pair of faces to chart."""
    first, second = check(dice, NOBODY, ours), check(dice, NOBODY, theirs)
    return lands(first, second) * -(-abs(first.margin - second.margin) // _BAND)


def _band_name(band: int) -> str:
    if not band:
        return "no blow"
    sign, top = "-" if band < 0 else "", abs(band) * _BAND
    return f"{sign}{top - _BAND + 1} to {sign}{top}"


CALCULATOR = StatlessCalculator()
