"""A check: reach the difficulty, then survive the opposing roll."""

from fractions import Fraction
from functools import lru_cache
from operator import not_

from attrs import field

from engine.base.records import record
from engine.dice.dice import Dice, Roller
from engine.dice.odds import Bar, Odds, spread
from engine.dice.rolls import Rolled
from engine.play.prompts import Option, Prompt, PromptKind
from engine.systems.advantage.dice import Cup, Hand, highest, ready, throw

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

GREAT = 17
"""The least total that is a great success."""
CLOSE_CALL = Fraction(1, 10)
"""The most chance that a player is asked to give up for a try at a great success."""

_CHART_ENDS = (5, 27)


@record(cache_hash=True)
class Task:
    """What a check is rolled against."""

    difficulty: int
    opposition: Hand = OBSTACLE

    @property
    def words(self) -> str:
        """The difficulty by name and number."""
        return f"{DIFFICULTIES.get(self.difficulty, 'difficulty')} ({self.difficulty})"

    @property
    def great(self) -> int:
        """The total from which a success is a great one."""
        return max(GREAT, self.difficulty + 2)


@record
class Checked:
    """How a check ended, and the total that stood."""

    success: bool
    total: int
    great: bool = field(default=False, eq=False)
    near: bool = field(default=False, eq=False)


def check(dice: Dice, hand: Hand, task: Task) -> Checked:
    """Roll a check and show it."""
    total = dice.part(_attempt, hand, task)
    short = task.difficulty - total
    behind = short if short > 0 else dice.part(_oppose, task.opposition, total)
    result = Checked(not behind, total, not behind and total >= task.great, behind == 1)
    dice.show(lambda: Rolled(dice.gather(), _verdict(result, task), result.success))
    return result


def _verdict(result: Checked, task: Task) -> str:
    total, words = result.total, task.words
    if result.success:
        return f"{'Great success' if result.great else 'Success'}: {total} meets {words}"
    if total < task.difficulty:
        return f"{'Near miss' if result.near else 'Failure'}: {total} is short of {words}"
    if result.near:
        return f"Near miss: {total} meets {words} but is outrolled by 1"
    return f"Stopped: {total} meets {words} but is outrolled"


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
    choice = REROLL if again > keep else KEEP
    # The one reason to take the worse chance is a great success, so nothing else is a question.
    tempting = task.difficulty <= total < task.great <= highest(cup.pool)
    if cup.hand.by.player and tempting and keep - CLOSE_CALL <= again <= keep:
        dice.show(lambda: Rolled(dice.gather()))
        choice = dice.decide(cup.hand.by, KEEP, lambda: _keep_or_reroll(total, cup, rerolls, task))
    elif choice == REROLL and total >= task.difficulty:
        dice.show(lambda: Rolled(dice.gather(), f"{total} would pass, but is easily outrolled"))
    if choice == KEEP:
        return total
    return dice.then(int, _settle, cup.reroll(rerolls - 1, cup.note), rerolls - 1, task)


def _keep_or_reroll(total: int, cup: Cup, rerolls: int, task: Task) -> Prompt:
    totals = spread(_settle, cup, rerolls - 1, task).by(int)
    great = sum(p * _chance_with(n, task) for n, p in totals.items() if n >= task.great)
    options = (
        Option(
            KEEP,
            f"Keep {total}",
            Odds(_chance_with(total, task), f"the opposition must roll over {total}"),
        ),
        Option(
            REROLL,
            "Reroll with E",
            Odds(_chance_afresh(cup, rerolls - 1, task), "the whole pool again"),
            note=f"{Odds(Fraction(great)).percent} for a great success, at {task.great} or more",
        ),
    )
    return Prompt(PromptKind.ROLL, f"{total} passes. Try for more?", options, KEEP)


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


def _oppose(dice: Dice, hand: Hand, total: int) -> int:
    """By how much the opposing roll beats a total: not at all, by 1, or by 2 for any more."""
    left = dice.part(ready, hand)
    return dice.then(int, _outroll, Cup(left.pool, hand), left.rerolls, total)


def _outroll(dice: Dice, cup: Cup, rerolls: int, total: int) -> int:
    over = dice.part(_throws_over, cup, total)
    if over or not rerolls:
        return over
    return dice.then(int, _outroll, cup.reroll(rerolls - 1), rerolls - 1, total)


def _throws_over(dice: Dice, cup: Cup, total: int) -> int:
    return min(max(dice.part(throw, cup) - total, 0), 2)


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
