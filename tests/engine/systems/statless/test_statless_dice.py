"""The pure rolls, against worked examples and an independent dice library."""

import json
from fractions import Fraction

import icepool
import pytest

from engine.dice.dice import NOBODY, Roller
from engine.systems.statless import dice
from engine.systems.statless.dice import CheckNumber, Term
from engine.systems.statless.forecasts import check_odds, contest_odds, exchange_odds
from tests.tables import ScriptedTable
from tui.cli.main import main

D100 = icepool.d100 - 1


def number(value):
    return CheckNumber((Term("Skill", value),))


def answer(capsys, command):
    verb, *flags = command.split()
    assert not main([verb, "statless", *flags, "--json"])
    return json.loads(capsys.readouterr().out)


def melee(ours, theirs):
    return f"--skill {ours} --melee-against {theirs}"


def shot(skill, metres, increment, accuracy=0, modifier=0):
    return (
        f"--skill {skill} --distance {metres} --increment {increment} "
        f"--accuracy {accuracy} --modifier {modifier}"
    )


@pytest.mark.parametrize(
    ("flags", "faces", "success", "margin", "damage"),
    [
        pytest.param(melee(8, 6), "55,78,4", True, 35, 37, id="a loser's success is taken off"),
        pytest.param(melee(8, 6), "22,99,3", True, 68, 90, id="a loser's failure is added"),
        pytest.param(melee(8, 6), "95,85", False, -5, 0, id="both fail"),
        pytest.param(melee(8, 6), "95,99", False, -5, 0, id="the lesser failure lands nothing"),
        pytest.param(melee(8, 6), "50,40", False, 40, 0, id="equal margins land nothing"),
        (melee(5, 5), "87,29,4", False, -12, 62),
        (melee(8, 0), "47,73,5", True, 43, 71),
        (melee(9, 11), "70,29,6", False, 25, 57),
        (melee(3, 2), "22,69,2", True, 43, 54),
        pytest.param("--skill 8", "40", False, 0, None, id="equal is not under"),
        pytest.param("--skill 8", "100", True, 40, None, id="100 is 00"),
        pytest.param("--skill 0", "0", False, 0, None, id="no critical success"),
        pytest.param("--skill 0 --modifier 100", "99", True, 1, None, id="no critical failure"),
        pytest.param(shot(10, 20, 20), "15,4", True, 25, 29, id="a shot does margin and dice"),
        (shot(5, 15, 15, 3, 25), "72", False, -17, 0),
        (shot(8, 5, 30, 3, -25), "46", False, -26, 0),
        (shot(9, 60, 30, 1, -25), "68", False, -63, 0),
        (shot(3, 15, 30, 2, 25), "48", False, -8, 0),
    ],
)
def test_a_roll_from_the_command_line(capsys, flags, faces, success, margin, damage):
    got = answer(capsys, f"roll {flags} --dice {faces}")
    assert (got["success"], got["margin"], got.get("damage")) == (success, margin, damage)


@pytest.mark.parametrize(
    ("flags", "chance"),
    [
        ("--skill 10 --distance 20 --increment 20", "2/5"),
        ("--skill 10 --distance 21 --increment 20", "3/10"),
        (melee(5, 5), "93/200"),
        (melee(8, 0), "309/400"),
        (melee(9, 11), "801/2000"),
        (melee(3, 2), "467/1000"),
        (shot(5, 15, 15, 3, 25), "11/20"),
        (shot(8, 5, 30, 3, -25), "1/5"),
        (shot(9, 60, 30, 1, -25), "1/20"),
        (shot(3, 15, 30, 2, 25), "2/5"),
    ],
)
def test_odds_from_the_command_line(capsys, flags, chance):
    assert answer(capsys, f"odds {flags}")["success"] == chance


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--skill 5 --distance 10", "both --distance and --increment"),
        ("--skill 5 --accuracy 1", "both --distance and --increment"),
        ("--skill 5 --melee-against 5 --distance 3", "--distance is for a shot"),
    ],
)
def test_flags_that_make_no_sense_together_are_refused(capsys, flags, reason):
    assert main(["odds", "statless", *flags.split()]) in (1, 2)
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize(
    ("metres", "bracket"), [(0, 0), (4, 0), (5, 1), (20, 1), (21, 2), (40, 2), (41, 3)]
)
def test_range_brackets(metres, bracket):
    assert dice.shot_terms(0, metres, 20)[1].value == -10 * bracket


def test_initiative_goes_lowest_first_and_only_the_tied_roll_again():
    table = ScriptedTable([7, 3, 7, 9, 5, 5, 8, 2])
    assert dice.initiative(table, [Roller(name) for name in "abcd"]) == [1, 2, 0, 3]
    table.finish()


@pytest.mark.parametrize(("faces", "winner"), [([60, 70], 1), ([60, 60], 0), ([20, 10], -1)])
def test_a_contest_goes_to_the_higher_margin_even_if_both_fail(faces, winner):
    assert dice.contest(ScriptedTable(faces), NOBODY, 40, NOBODY, 40).winner == winner


@pytest.mark.parametrize("value", [-20, 0, 1, 45, 100, 160])
def test_icepool_agrees_on_a_check(value):
    assert check_odds(number(value)).chance == (value > D100).probability(True)


@pytest.mark.parametrize(
    ("ours", "theirs"), [(90, 80), (30, 30), (-10, 40), (0, 0), (150, 20), (115, 125), (5, 200)]
)
def test_icepool_agrees_on_contests_and_exchanges(ours, theirs):
    def chance(event):
        return Fraction(icepool.map(event, ours - D100, theirs - D100).probability(True))

    exchange = exchange_odds(number(ours), number(theirs))
    assert contest_odds(number(ours), number(theirs)).chance == chance(lambda a, b: a > b)
    assert exchange.chance == chance(lambda a, b: a > max(b, 0))
    assert exchange.chart[0].chance == float(chance(lambda a, b: b > max(a, 0)))
