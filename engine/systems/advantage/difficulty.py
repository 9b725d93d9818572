"""A check: reach the difficulty, then survive the opposing roll."""

from fractions import Fraction
from functools import lru_cache
from operator import not_
from typing import NamedTuple

from attrs import frozen

from engine.base.text import counted
from engine.dice.dice import Dice, Roller
from engine.dice.odds import Bar, Odds, spread
from engine.dice.rolls import Rolled
from engine.play.prompts import Option, Prompt, PromptKind
from engine.systems.advantage.dice import Cup, Hand, ready, throw

DIFFICULTIES = {
    4: "trivial",
    6: "extremely easy",
    8: "very easy",
    10: "easy",
    12: "hard",
    14: "very hard",
    17: "extremely hard",
    19: "almost impossible",
}
OBSTACLE = Hand(by=Roller("Opposition"))
"""What opposes a check when no character does."""
KEEP, REROLL = "keep", "reroll"

_CHART_ENDS = (5, 27)


@frozen(cache_hash=True)
class Task:
    """What a check is rolled against."""

    difficulty: int
    opposition: Hand = OBSTACLE

    @property
    def words(self) -> str:
        """The difficulty by name and number."""
        return f"{DIFFICULTIES.get(self.difficulty, 'difficulty')} ({self.difficulty})"


class Checked(NamedTuple):
    """How a check ended, and the total that stood."""

    success: bool
    total: int


def check(dice: Dice, hand: Hand, task: Task) -> Checked:
    """Roll a check and show it."""
    total = dice.part(_attempt, hand, task)
    if total < task.difficulty:
        success, verdict = False, "Failure: {} is short of {}"
    else:
        success = not dice.part(_oppose, task.opposition, total)
        verdict = "Success: {} meets {}" if success else "Stopped: {} meets {} but is outrolled"
    dice.show(lambda: Rolled(dice.gather(), verdict.format(total, task.words), success))
    return Checked(success, total)


def _attempt(dice: Dice, hand: Hand, task: Task) -> int:
    left = dice.part(ready, hand)
    cup = Cup(left.pool, hand, f"needs {task.difficulty}")
    return dice.then(int, _settle, cup, left.rerolls, task)


def _settle(dice: Dice, cup: Cup, rerolls: int, task: Task) -> int:
    """Throw until a total is kept or the rerolls run out."""
    total = dice.part(throw, cup)
    if not rerolls:
        return total
    keep, again = _chance_with(total, task), _chance_afresh(cup, rerolls - 1, task)
    default = choice = REROLL if again > keep else KEEP
    # A total that has already failed, or that nothing can outroll, leaves nothing to ask.
    if cup.hand.by.player and 0 < keep < 1:
        dice.show(lambda: Rolled(dice.gather()))
        choice = dice.decide(
            cup.hand.by, default, lambda: _keep_or_reroll(total, rerolls, keep, again, default)
        )
    if choice == KEEP:
        return total
    return dice.then(int, _settle, cup.reroll(rerolls - 1, cup.note), rerolls - 1, task)


def _keep_or_reroll(
    total: int, rerolls: int, keep: Fraction, again: Fraction, default: str
) -> Prompt:
    options = (
        Option(KEEP, f"Keep {total}", Odds(keep, f"the opposition must roll over {total}")),
        Option(
            REROLL,
            "Reroll with E",
            Odds(again, "the whole pool again"),
            note=f"the new total stands; {counted(rerolls, 'reroll')} in hand",
        ),
    )
    return Prompt(
        PromptKind.ROLL, f"{total} passes, but the opposition rolls next", options, default
    )


@lru_cache(maxsize=20_000)
def _chance_with(total: int, task: Task) -> Fraction:
    if total < task.difficulty:
        return Fraction(0)
    return spread(_oppose, task.opposition, total).chance(not_)


@lru_cache(maxsize=20_000)
def _chance_afresh(cup: Cup, rerolls: int, task: Task) -> Fraction:
    return spread(_afresh, cup, rerolls, task).chance()


def _afresh(dice: Dice, cup: Cup, rerolls: int, task: Task) -> bool:
    total = dice.part(_settle, cup, rerolls, task)
    return total >= task.difficulty and dice.then(not_, _oppose, task.opposition, total)


def _oppose(dice: Dice, hand: Hand, total: int) -> bool:
    """Whether the opposing roll stops a total."""
    left = dice.part(ready, hand)
    return dice.then(bool, _outroll, Cup(left.pool, hand), left.rerolls, total)


def _outroll(dice: Dice, cup: Cup, rerolls: int, total: int) -> bool:
    higher = dice.part(_throws_over, cup, total)
    if higher or not rerolls:
        return higher
    return dice.then(bool, _outroll, cup.reroll(rerolls - 1), rerolls - 1, total)


def _throws_over(dice: Dice, cup: Cup, total: int) -> bool:
    return dice.part(throw, cup) > total


@lru_cache(maxsize=8192)
def check_odds(hand: Hand, task: Task, event: str = "") -> Odds:
    """The chance of a check, with a chart of the totals that it ends on."""
    results = spread(check, hand, task)
    low, high = min(_CHART_ENDS[0], task.difficulty - 1), max(_CHART_ENDS[1], task.difficulty)
    totals = results.by(lambda result: min(max(result.total, low), high))
    labels = {low: f"≤{low}", high: f"{high}+"}
    chart = tuple(
        Bar(labels.get(total, str(total)), float(chance), total >= task.difficulty)
        for total, chance in totals.items()
    )
    rival = f", against {task.opposition.words}" if task.opposition != OBSTACLE else ""
    basis = f"{hand.words}; {task.words}{rival}"
    return Odds(results.chance(lambda result: result.success), basis, event, chart)
