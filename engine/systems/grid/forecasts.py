"""The odds of each roll, cached by what is rolled."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from engine.base.records import record
from engine.dice.odds import Bar, Odds, spread
from engine.systems.grid import dice
from engine.systems.grid.dice import Exposure, Pool

MOST_BARS = 25


@record
class Forecast:
    """The chance of an action, and the figures that tactics weigh."""

    chance: Fraction
    chart: tuple[Bar, ...] = ()
    damage: float = 0.0
    """The average damage to the target."""
    astray: Fraction = Fraction(0)
    """The chance of hitting somebody else."""
    damages: tuple[tuple[int, Fraction], ...] = ()
    """Each amount of damage to the target, with its chance."""

    def chance_of(self, least: int, enough: Callable[[int], bool]) -> Fraction:
        """The chance of at least some damage that passes a test too."""
        chances = (chance for done, chance in self.damages if done >= least and enough(done))
        return sum(chances, Fraction(0))

    def odds(self, basis: str, event: str = "") -> Odds:
        """The forecast as the player is shown it."""
        return Odds(self.chance, basis, event, self.chart)


def _trimmed(chart: tuple[Bar, ...]) -> tuple[Bar, ...]:
    """The likeliest bars of a chart, in their order."""
    likeliest = sorted(chart, key=lambda bar: -bar.chance)[:MOST_BARS]
    return tuple(bar for bar in chart if bar in likeliest)


@lru_cache(maxsize=4096)
def check(pool: Pool, need: int) -> Forecast:
    """The chance of enough successes."""
    rolls = spread(dice.check, pool, need)
    chart = rolls.chart(lambda tally: tally.roll.successes, lambda successes: successes >= need)
    return Forecast(rolls.chance(lambda tally: tally.over >= 0), _trimmed(chart))


@lru_cache(maxsize=4096)
def contest(mine: Pool, theirs: Pool) -> Forecast:
    """The chance of more successes than the other side, charted by the lead."""
    rolls = spread(dice.contest, mine, theirs)
    chart = rolls.chart(lambda tally: tally.over + 1, lambda lead: lead > 0)
    return Forecast(rolls.chance(lambda tally: tally.over >= 0), _trimmed(chart))


@lru_cache(maxsize=16384)
def attack(exposure: Exposure, pool: Pool, armour: int, bystanders: int) -> Forecast:
    """The chance of hurting the target, charted by damage."""
    actions = spread(dice.attack, exposure, pool, armour, bystanders)
    return Forecast(
        actions.chance(lambda action: action.damage),
        _trimmed(actions.chart(lambda action: action.damage, bool)),
        actions.mean(lambda action: action.damage),
        actions.chance(lambda action: action.struck),
        tuple(actions.by(lambda action: action.damage).items()),
    )


def at_least(forecast: Forecast, damage: int) -> float:
    """The chance that an attack does that much damage."""
    return sum(float(chance) for done, chance in forecast.damages if done >= damage)


@lru_cache(maxsize=4096)
def unrolled(exposure: Exposure, most: int) -> Forecast:
    """The chance that free attacks do not stop an action, charted by their damage."""
    actions = spread(dice.unrolled, exposure, most)
    limit = min(most, exposure.health - 1)
    chart = actions.chart(lambda action: action.taken, lambda taken: taken <= limit)
    return Forecast(actions.chance(lambda action: action.done), _trimmed(chart))


@lru_cache(maxsize=8192)
def opposed(
    exposure: Exposure, pool: Pool, rivals: tuple[Pool, ...], fleeing: bool, need: int = 0
) -> Forecast:
    """The chance of outrolling the rivals in spite of free attacks."""
    actions = spread(dice.opposed, exposure, pool, rivals, fleeing, need)
    chance = actions.chance(lambda action: action.done)
    return Forecast(chance, (Bar("no", float(1 - chance), False), Bar("yes", float(chance), True)))


@lru_cache(maxsize=4096)
def toll(exposure: Exposure) -> tuple[float, float]:
    """The average damage of some free attacks, and the chance that they fell their victim."""
    damage = spread(dice.free_attacks, exposure)
    return damage.mean(float), float(damage.chance(lambda taken: taken >= exposure.health))
