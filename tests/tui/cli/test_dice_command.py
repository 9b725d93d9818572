"""`lonehand dice`."""

import json

from tests.games import lonehand


def test_a_seed_fixes_the_totals():
    first, again = (lonehand("dice", "d66", "--count", "50", "--seed", "3", "--json") for _ in "ab")
    totals = json.loads(first.out)["totals"]
    assert first.out == again.out
    assert len(totals) == 50
    assert set("".join(map(str, totals))) == set("123456")


def test_two_throws_are_shown_apart_and_totalled_together():
    assert (
        lonehand("dice", "2d1+1,", "d1", "luck").out == "2d1+1: (1, 1) + 1 = 3\nd1 luck: (1) = 1\n"
    )
    both = json.loads(lonehand("dice", "2d1+1, d1", "--json").out)
    assert both == {"totals": [4], "parts": [[3, 1]]}


def test_too_many_dice_in_all_are_refused():
    ran = lonehand("dice", "1000d6", "--count", "100000")
    assert ran.status == 1
    assert "2,000,000" in ran.err
