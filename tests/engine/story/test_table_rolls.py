"""Rolling on a table: its dice, and the further rolls that its rows call for."""

import re
from collections import Counter

import pytest

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.story.table_rolls import among, draw
from engine.story.tables import OracleTable, spans


def table(*rows, die=0, rolls=None):
    return OracleTable(title="T", rows=rows, die=die, rolls=rolls or {})


def results(first, times=300, **others):
    linked, chance = among({"t": first, **others}, "t"), Stream(1)
    return [draw(linked, chance)[1] for _ in range(times)]


def ways(table):
    found = Counter()
    for total, row in table.outcomes:
        found[row] += table.totals[total]
    return found


@pytest.mark.parametrize(
    ("die", "rolls", "expected"),
    [
        ("2d6", {"2-6": "a", "7": "b", "8+": "c"}, {"a": 15, "b": 6, "c": 15}),
        (100, {"01–95": "a", "96-00": "b"}, {"a": 95, "b": 5}),
        ("d%", {"00": "a", "1 to 99": "b"}, {"a": 1, "b": 99}),
        (100, {"00-09": "a", "10-99": "b"}, {"a": 10, "b": 90}),
        (66, {"11-26": "a", "31-66": "b"}, {"a": 12, "b": 24}),
        (66, {"1-26": "a", "27-66": "b"}, {"a": 26, "b": 40}),
        ("2dF", {"-1 or less": "a", "0, 1, 2": "b"}, {"a": 3, "b": 6}),
        (6, {"1-4": "first", "3-5": "second"}, {"first": 4, "second": 1}),
    ],
)
def test_each_row_has_the_ways_that_its_dice_give_it(die, rolls, expected):
    assert ways(table(die=die, rolls=rolls)) == expected


def test_rows_come_up_as_often_as_their_ways_and_a_gap_never_does():
    counts = Counter(results(table(die="2d6", rolls={"2": "rare", "7": "common"}), 3500))
    assert counts.keys() == {"rare", "common"}
    assert 430 < counts["rare"] < 570


@pytest.mark.parametrize("key", ["", "many", "4-Jan", "1/4/2024", "2024-01-04", "6-1", "1.5"])
def test_what_is_not_a_roll_covers_nothing(key):
    assert spans(key) == []


@pytest.mark.parametrize("row", ["{2d6} seals", "2d6 seals", "{2d6|1d6+1} seals", "d6x2 seals"])
def test_dice_in_a_row_are_thrown(row):
    numbers = {int(result.removesuffix(" seals")) for result in results(table(row))}
    assert (min(numbers), max(numbers)) == (2, 12)


@pytest.mark.parametrize(
    "row",
    [
        "An axe, 1d8+1 damage",
        "Roll 2d6 for luck",
        "Room D4 holds R2D2",
        "A d20 of bone",
        "Roll twice on the loot table",
        "Roll and tumble",
        "Roll again",
    ],
)
def test_what_only_looks_like_a_roll_is_left(row):
    assert results(table(row), 1) == [row]


def test_thrown_dice_are_shown():
    assert draw(among({"t": table("3d1+1 seals")}, "t"), Stream(1)) == ("d1 1, 3d1+1 4", "4 seals")


@pytest.mark.parametrize(
    ("row", "pattern"),
    [
        ("Roll Twice", "(a; b|b; a)"),
        ("Roll twice more on this table. Both occur.", r"(a; b|b; a) \(Both occur\.\)"),
        ("Roll again, but worse", r"[ab] \(but worse\)"),
        ("Roll twice on {u}", "(x; y|y; x)"),
        ("{t} and {t}", "(a and b|b and a)"),
    ],
)
def test_a_row_can_roll_again_and_never_repeats(row, pattern):
    again = set(results(table("a", "b", row), u=table("x", "y"))) - {"a", "b"}
    assert len(again) == 2
    assert all(re.fullmatch(pattern, result) for result in again)


def test_a_row_with_a_use_for_a_repeat_gets_one():
    row = "Roll twice. If they are the same, worse"
    assert "a; a (If they are the same, worse)" in results(table("a", "b", row))


def test_a_table_repeats_only_once_it_is_used_up():
    for result in results(table("{u} {u} {u} {u}"), u=table("x", "y", "z")):
        assert sorted(result.split()[:3]) == ["x", "y", "z"]


def test_calls_without_end_are_refused():
    with pytest.raises(RefusedError, match="without end"):
        results(table("{u}"), u=table("{t}"))
