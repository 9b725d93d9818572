"""The exact odds of each roll, cached by its Check Numbers."""

from fractions import Fraction
from functools import lru_cache

from engine.dice.dice import NOBODY
from engine.dice.odds import Bar, Odds, spread
from engine.systems.statless.dice import CheckNumber, check, contest, exchange

_BAND = 10


def check_odds(number: CheckNumber, event: str = "") -> Odds:
    """The chance of rolling under a number, with a chart of the margins."""
    chance, chart = _check(number.value)
    return Odds(chance, number.working, event, chart)


def contest_odds(ours: CheckNumber, theirs: CheckNumber, event: str = "") -> Odds:
    """The chance of the higher margin."""
    chance, chart = _opposed(ours.value, theirs.value, False)
    return Odds(chance, f"{ours.working}, against {theirs.value}", event, chart)


def exchange_odds(ours: CheckNumber, theirs: CheckNumber) -> Odds:
    """The chance of landing the blow."""
    chance, chart = _opposed(ours.value, theirs.value, True)
    return Odds(chance, f"{ours.working}, against {theirs.value}", "to hit", chart)


def exchange_risk(ours: CheckNumber, theirs: CheckNumber) -> Odds:
    """The chance of taking the blow."""
    return Odds(_opposed(theirs.value, ours.value, True)[0])


@lru_cache(maxsize=1024)
def mean_gain(number: int, dice: int = 0) -> float:
    """The average of a successful check's margin plus some d6, counting a failure as 0."""
    return spread(check, NOBODY, number).mean(lambda r: r.margin + 3.5 * dice if r.success else 0)


@lru_cache(maxsize=1024)
def _check(number: int) -> tuple[Fraction, tuple[Bar, ...]]:
    readings = spread(check, NOBODY, number)
    bands = readings.by(lambda reading: (reading.margin - 1) // _BAND)
    chart = tuple(
        Bar(f"{band * _BAND + 1} to {(band + 1) * _BAND}", float(chance), band >= 0)
        for band, chance in bands.items()
    )
    return readings.chance(lambda reading: reading.success), chart


@lru_cache(maxsize=4096)
def _opposed(ours: int, theirs: int, melee: bool) -> tuple[Fraction, tuple[Bar, ...]]:
    results = spread(exchange if melee else contest, NOBODY, ours, NOBODY, theirs)
    labels = ("be hit", "no blow", "hit") if melee else ("lose", "tie", "win")
    chances = results.by(lambda result: result.winner)
    chart = tuple(
        Bar(label, float(chances.get(winner, 0)), winner == 1)
        for winner, label in enumerate(labels, start=-1)
    )
    return chances.get(1, Fraction(0)), chart
