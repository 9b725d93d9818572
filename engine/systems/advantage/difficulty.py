"""A check: reach the difficulty, then survive the opposing roll."""

from fractions import Fraction
from functools import lru_cache

from attrs import field, frozen

from engine.dice import Dice, Roller
from engine.odds import Bar, Odds, spread
from engine.prompts import Option, Prompt, PromptKind
from engine.systems.advantage.dice import Cup, Hand, Landed, Shown, ready, throw, throws
from engine.text import counted
from engine.throws import Rolled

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


@frozen
class Checked:
    """How a check ended, and the total that stood."""

    success: bool
    total: int


@frozen
class _Unseen:
    """Throws that have been made but not yet shown."""

    shown: Shown = field(eq=False)


def check(dice: Dice, hand: Hand, task: Task) -> Checked:
    """Roll a check and show it."""
    own = dice.part(_attempt, hand, task)
    total = own.value
    if total < task.difficulty:
        shown, success, verdict = own.shown, False, "Failure: {} is short of {}"
    else:
        stopped = dice.part(_oppose, task.opposition, total)
        shown, success = own.shown + stopped.shown, not stopped.value
        verdict = "Success: {} meets {}" if success else "Stopped: {} meets {} but is outrolled"
    dice.show(lambda: Rolled(throws(shown), verdict.format(total, task.words), success))
    return Checked(success, total)


def _attempt(dice: Dice, hand: Hand, task: Task) -> Landed:
    left = dice.part(ready, hand)
    cup = Cup(left.pool, hand, f"needs {task.difficulty}")
    return dice.part(_settle, cup, left.rerolls, task, _Unseen(left.shown))


def _settle(dice: Dice, cup: Cup, rerolls: int, task: Task, unseen: _Unseen) -> Landed:
    """Throw until a total is kept or the rerolls run out."""
    landed = dice.part(throw, cup)
    total, shown = landed.value, unseen.shown + landed.shown
    if not rerolls:
        return Landed(total, shown)
    keep, again = _chance_with(total, task), _chance_afresh(cup, rerolls - 1, task)
    choice = REROLL if again > keep else KEEP
    # A total that has already failed, or that nothing can outroll, leaves nothing to ask.
    if cup.hand.by.player and 0 < keep < 1:
        so_far, default, shown = shown, choice, ()
        dice.show(lambda: Rolled(throws(so_far)))
        choice = dice.decide(
            cup.hand.by, default, lambda: _keep_or_reroll(total, rerolls, keep, again, default)
        )
    if choice == KEEP:
        return Landed(total, shown)
    return dice.part(_settle, cup.reroll(rerolls - 1, cup.note), rerolls - 1, task, _Unseen(shown))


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
    return spread(_oppose, task.opposition, total).chance(lambda stopped: not stopped.value)


@lru_cache(maxsize=20_000)
def _chance_afresh(cup: Cup, rerolls: int, task: Task) -> Fraction:
    totals = spread(_settle, cup, rerolls, task, _Unseen(())).by(lambda landed: landed.value)
    return sum((p * _chance_with(total, task) for total, p in totals.items()), Fraction(0))


def _oppose(dice: Dice, hand: Hand, total: int) -> Landed:
    """The opposing roll, whose value is whether it stops a total."""
    left = dice.part(ready, hand)
    stopped = dice.part(_outroll, Cup(left.pool, hand), left.rerolls, total)
    return Landed(stopped.value, left.shown + stopped.shown)


def _outroll(dice: Dice, cup: Cup, rerolls: int, total: int) -> Landed:
    landed = dice.part(throw, cup)
    if landed.value > total or not rerolls:
        return Landed(landed.value > total, landed.shown)
    stopped = dice.part(_outroll, cup.reroll(rerolls - 1, ""), rerolls - 1, total)
    return Landed(stopped.value, landed.shown + stopped.shown)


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
