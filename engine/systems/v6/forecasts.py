"""The exact odds of each roll, cached by what is rolled."""

from fractions import Fraction
from functools import cache, lru_cache

from engine.dice.odds import Bar, Odds, spread
from engine.systems.v6.dice import Pool, contest, damage, score, strike

Chances = tuple[Fraction, tuple[Bar, ...]]


def task_odds(pool: Pool, need: int, event: str = "") -> Odds:
    """The chance of enough successes."""
    chance, chart = _task(pool, need)
    return Odds(chance, pool.needing(need), event, chart)


@lru_cache(maxsize=8192)
def strike_share(
    pool: Pool, need: int, dodge: Pool | None, lucky: bool, weapon: int, armour: int, enough: int
) -> float:
    """The share of `enough` damage that an attack does on average."""
    results = spread(strike, pool, need, dodge, lucky)
    return results.mean(lambda r: min(1, damage(weapon, r.lead, armour) / enough))


@cache
def _task(pool: Pool, need: int) -> Chances:
    scores = spread(score, pool)
    chart = scores.chart(lambda s: s.successes, lambda count: count >= need)
    return scores.chance(lambda s: s.successes >= need), chart


@cache
def contest_chances(ours: Pool, theirs: Pool, lucky: bool) -> Chances:
    """The chance of prevailing, charted by the lead."""
    results = spread(contest, ours, theirs, lucky)
    chart = results.chart(lambda r: r.lead, lambda lead: lead > 0)
    return results.chance(lambda r: r.lead > 0), chart


@cache
def strike_chances(pool: Pool, need: int, dodge: Pool | None, lucky: bool) -> Chances:
    """The chance that an attack has a success left, charted by how many."""
    results = spread(strike, pool, need, dodge, lucky)
    chart = results.chart(lambda r: max(r.lead, 0), lambda left: left > 0)
    return results.chance(lambda r: r.lead > 0), chart
