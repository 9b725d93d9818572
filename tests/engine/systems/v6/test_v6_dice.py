import json
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product

import icepool
import pytest

from engine.dice.odds import spread
from engine.systems.v6.dice import Pool, bump, contest, score, strike
from engine.systems.v6.pools import graded
from engine.systems.v6.trials import Task
from tui.cli.main import main


def run(capsys, verb, attribute, skill, need, *more):
    flags = ["--attribute", attribute, "--skill", skill, *(["--need", need] if need else [])]
    assert not main([verb, "v6", *map(str, flags), *more, "--json"])
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("attribute", "skill", "need", "chance"),
    [
        (2, 2, None, "3/4"),
        (1, 1, None, "1/3"),
        (3, 0, 3, "1/216"),
        (5, 2, 2, "563/864"),
        (4, 1, 1, "65/81"),
        (2, 1, 2, "1/12"),
    ],
)
def test_odds_command(capsys, attribute, skill, need, chance):
    assert run(capsys, "odds", attribute, skill, need)["success"] == chance


@pytest.mark.parametrize(
    ("attribute", "skill", "need", "faces", "success", "successes"),
    [
        (4, 4, None, "1,2,4,4", True, 2),
        (3, 0, 3, "4,6,5", False, 1),
        (5, 2, 2, "1,6,1,1,1", False, 1),
        (4, 1, 1, "6,5,5,1", True, 2),
        (2, 1, 2, "3,1", False, 0),
    ],
)
def test_roll_command(capsys, attribute, skill, need, faces, success, successes):
    result = run(capsys, "roll", attribute, skill, need, "--dice", faces)
    assert (result["success"], result["successes"]) == (success, successes)


@pytest.mark.parametrize(
    ("faces", "points", "marks"),
    [
        ((1, 2, 4, 4), 4, "..^^"),
        ((4, 5, 5, 5), 5, "^^^^"),
        ((5, 5, 5, 5, 5), 5, "^^^^^"),
        ((1,), 5, "^"),
        ((6, 5), 0, "+."),
    ],
)
def test_skill_is_split_among_the_dice_and_each_bump_is_marked(faces, points, marks):
    assert bump(faces, points).marks == marks


def test_no_other_way_of_bumping_makes_more_successes():
    for faces, points in product(combinations_with_replacement(range(1, 7), 4), range(8)):
        raisable = [
            size
            for size in range(5)
            for chosen in combinations(faces, size)
            if 6 * size - sum(chosen) <= points
        ]
        assert bump(faces, points).successes == max(raisable)


def reference(attribute, skill):
    """The successes as a die: one for each count of highest dice that the skill can complete."""

    def count(faces):
        return sum(sum(faces[-n:]) + skill >= 6 * n for n in range(1, attribute + 1))

    return icepool.d6.pool(attribute).expand().map(count, star=False)


def chances(die):
    return {n: Fraction(weight, die.denominator()) for n, weight in die.items() if weight}


@pytest.mark.parametrize(("attribute", "skill"), list(product(range(1, 6), range(6))))
def test_icepool_agrees_on_successes(attribute, skill):
    ours = spread(score, Pool(attribute, skill)).by(lambda s: s.successes)
    assert ours == chances(reference(attribute, skill))


def test_icepool_agrees_on_contests_and_attacks():
    margin = reference(4, 3) - reference(3, 2)
    won = spread(contest, Pool(4, 3), Pool(3, 2), False).chance(lambda r: r.lead > 0)
    assert won == margin.probability(">=", 0)
    far_shot = spread(strike, Pool(4, 3), 2, Pool(3, 2), False)
    assert far_shot.by(lambda r: r.lead) == chances(margin - 1)


@pytest.mark.parametrize(("attribute", "skill"), list(product(range(1, 6), range(6))))
def test_a_hindrance_never_improves_the_odds(attribute, skill):
    for need in range(1, 6):
        tasks = (Task(*graded(Pool(attribute, skill), need, steps)) for steps in range(-10, 11))
        ladder = [task.odds().chance for task in tasks]
        assert ladder == sorted(ladder)
