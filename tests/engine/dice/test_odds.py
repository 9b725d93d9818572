from fractions import Fraction

import pytest

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.dice.dice import NOBODY, Bid, Dice
from engine.dice.faces import typed_faces
from engine.dice.odds import Odds, spread


def total(dice, count):
    return sum(dice.roll(NOBODY, count))


def fives(dice, count, splits):
    return sum(face >= 5 for face in dice.roll(NOBODY, count, splits=splits))


def best_of_two_tries(dice):
    first = dice.part(total, 1)
    keep = dice.decide(NOBODY, "keep" if first > 3 else "again", None) == "keep"
    return first if keep else dice.part(total, 1)


def test_unordered_pools_keep_their_weights():
    assert spread(total, 2).by(int) == {n: Fraction(6 - abs(7 - n), 36) for n in range(2, 13)}


def test_splits_change_the_work_but_not_the_answer():
    assert spread(fives, 6, (5,)).by(int) == spread(fives, 6, ()).by(int)


def test_decisions_take_their_defaults_and_branches_may_roll_different_dice():
    assert spread(best_of_two_tries).mean(int) == pytest.approx(4.25)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), ("1/900", "<1%"), ("3/4", "75%"), ("899/900", ">99%"), (1, "100%")],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, shown):
    assert Odds(Fraction(chance)).percent == shown


@pytest.mark.parametrize("typed", ["1 2 4", "1,2,4", "124", " 1, 2  4 "])
def test_physical_dice_can_be_typed_in_any_usual_way(typed):
    assert typed_faces(typed, 3, 6) == (1, 2, 4)


@pytest.mark.parametrize("typed", ["00", "0", "100"])
def test_percentile_zero_has_three_spellings(typed):
    assert typed_faces(typed, 1, 100) == (0,)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("1 2", "2 dice; this roll has 3"), ("1 2 7", "cannot show 7"), ("1 x 2", "'x'")],
)
def test_impossible_dice_are_refused_with_the_reason(typed, reason):
    with pytest.raises(RefusedError, match=reason):
        typed_faces(typed, 3, 6)


@record
class Auction(Bid):
    """Goes on whatever is thrown, and has a result for each number of raises."""

    MOST = 4
    throws: int
    raised: int = 0

    def throw(self, dice, lead):
        return dice.roll(NOBODY, 1, 3 + self.throws % 2)[0]

    def after(self, margin):
        left, raised = self.throws - 1 - (margin == 0), self.raised + (margin > 0)
        return Auction(left, raised) if left > 0 else raised


@pytest.mark.parametrize("throws", [1, 2, 5])
def test_a_run_of_bids_has_the_odds_of_playing_it_out_every_way(throws):
    at_a_stroke = spread(lambda dice: dice.outbid(Auction(throws)))
    assert at_a_stroke.by(int) == spread(Dice.outbid, Auction(throws)).by(int)
