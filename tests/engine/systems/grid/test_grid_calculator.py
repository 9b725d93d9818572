import json
from fractions import Fraction

import icepool
import pytest

from engine.systems.grid import forecasts
from engine.systems.grid.dice import SAFE, Exposure, Pool
from tui.cli.main import main


def run(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("flags", "chance"),
    [
        ("--pool 15 --need 3", "13210219/14348907"),
        ("--pool 15 --against 2", "42252097/43046721"),
        ("--pool 7 --need 2", "179/243"),
        ("--pool 7 --against 1", "5729/6561"),
        ("--pool 11 --need 1", "175099/177147"),
        ("--pool 11 --against 7", "255556585/387420489"),
        ("--pool 6 --need 2", "473/729"),
        ("--pool 6 --against 2", "1595/2187"),
        ("--pool 2", "5/9"),
        ("--pool 2 --armour 4", "3/4"),
    ],
)
def test_odds(capsys, flags, chance):
    assert run(capsys, f"odds grid {flags}")["success"] == chance


@pytest.mark.parametrize(
    ("flags", "faces", "success", "successes", "damage"),
    [
        ("--pool 5 --armour 3", "12346", True, 1, 3),
        ("--pool 2 --armour 6", "55", False, 2, 0),
        ("--pool 15 --need 3", "266316366545623", True, 8, 0),
        ("--pool 15 --against 2", "354545142644623" + "56", True, 5, 0),
        ("--pool 7 --need 2", "5555345", True, 5, 0),
        ("--pool 7 --against 1", "1262552" + "1", True, 3, 0),
        ("--pool 11 --need 1", "65366416322", True, 5, 0),
        ("--pool 11 --against 7", "13113362453" + "2151525", False, 2, 0),
        ("--pool 6 --need 2", "325642", True, 2, 0),
        ("--pool 6 --against 2", "551314" + "14", True, 2, 0),
    ],
)
def test_rolls(capsys, flags, faces, success, successes, damage):
    got = run(capsys, f"roll grid {flags} --dice {','.join(faces)}")
    assert (got["success"], got["successes"], got["damage"]) == (success, successes, damage)


def test_two_targets_at_once_are_refused(capsys):
    assert main(["odds", "grid", "--pool", "3", "--need", "1", "--armour", "3"]) in (1, 2)
    assert "--need and --armour" in capsys.readouterr().err


def reaching(size, face):
    return size @ icepool.d6.map(lambda shown: int(shown >= face))


@pytest.mark.parametrize("size", [1, 4, 9, 15])
def test_icepool_agrees_on_checks_contests_and_damage(size):
    mine = reaching(size, 5)
    for need in range(1, 5):
        assert forecasts.check(Pool(size), need).chance == mine.probability(">=", need)
    lead = mine - reaching(5, 5)
    assert forecasts.contest(Pool(size), Pool(5)).chance == lead.probability(">", 0)
    for armour in range(2, 7):
        chart = forecasts.attack(SAFE, Pool(size), armour, 0).chart
        damage = reaching(size, armour)
        expected = {str(n): float(damage.probability(n)) for n in damage.outcomes()}
        assert {bar.label: bar.chance for bar in chart} == expected


def test_icepool_agrees_on_fleeing():
    def escapes(taken, body, first, second):
        return taken < 3 and taken <= body and max(first, second) <= body

    rolls = (reaching(5, 4), reaching(8, 5), reaching(4, 5), reaching(6, 5))
    exposure = Exposure((Pool(2), Pool(3)), armour=4, health=3)
    chance = forecasts.opposed(exposure, Pool(8), (Pool(4), Pool(6)), True).chance
    assert chance == icepool.map(escapes, *rolls).probability(True)


def test_a_stray_can_still_find_its_target():
    # One die against armour 3: a 5 or 6 hits, and a 3 or 4 does so one time in two.
    assert forecasts.attack(SAFE, Pool(1), 3, 1).chance == Fraction(1, 3) + Fraction(1, 6)
