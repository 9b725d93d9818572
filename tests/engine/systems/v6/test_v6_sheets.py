from itertools import product

import pytest
from attrs import evolve

from engine.base.vocabulary import Kind, Style, Threat
from engine.state.people import Profile, Trait
from engine.systems.seam.sheets import EDGE, Record
from engine.systems.v6.fortune import FORTUNE
from engine.systems.v6.npcs import roll_sheet
from engine.systems.v6.system import SYSTEM
from engine.systems.v6.traits import skills
from tests.tables import ScriptedTable, person

SHEETS = SYSTEM.sheets
HERO = SHEETS.quick_start[0].sheet


def test_ready_and_random_heroes_are_legal_and_spend_every_point():
    rolled = [SHEETS.random_hero(ScriptedTable(seed=seed)) for seed in range(100)]
    for hero in (*SHEETS.ready, *rolled):
        review = SHEETS.review(hero.sheet)
        assert (review.problems, review.spent) == ((), review.budget)


def test_seven_of_the_twenty_skills_start_at_one():
    assert not SHEETS.review(SHEETS.blank).problems
    assert sorted(skills(SHEETS.blank).values()) == [0] * 13 + [1] * 7


def test_backgrounds_and_training_add_to_skills():
    sheet = SHEETS.blank.plus(Trait("Background", "Soldier"), Trait("Training", "Shoot", 2))
    assert (skills(sheet)["Shoot"], skills(sheet)["Survive"]) == (5, 2)


def test_every_background_is_worth_the_same():
    for dial in SHEETS.dials(SHEETS.blank):
        if dial.trait.kind == "Background":
            sheet = SHEETS.blank.set(evolve(dial.trait, level=1))
            assert sum(skills(sheet).values()) == 7 + 6


def test_health_is_twice_muscle_tenacity_and_toughness(someone):
    assert someone("jane", Muscle=1, Tenacity=3, Toughness=5, Senses=4).max_health == 18


def test_only_heroes_and_main_villains_have_fortune():
    roles = ({"hero": True}, {"profile": Profile(villain=True)}, {})
    assert [person(SYSTEM, "odo", HERO, **role).count(FORTUNE) for role in roles] == [2, 5, 0]


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (HERO.set(Trait("Attribute", "Muscle", 3)), "Attributes: 19 is over the limit of 18"),
        (HERO.set(Trait("Attribute", "Muscle", 6)), "Muscle is 6; it must be from 1 to 5"),
        (HERO.set(Trait("Attribute", "Muscle", 0)), "Muscle is missing"),
        (HERO.set(Trait("Training", "Boat", -9)), "Boat is -9"),
        (HERO.set(Trait("Training", "Boat")), "Training: 5 is over the limit of 4"),
        (HERO.set(Trait("Training", "Shoot", 2)), "Shoot comes to 6"),
        (HERO.set(Trait("Training", "Juggle")), "cannot have the training 'Juggle'"),
        (HERO.set(Trait("Background", "Medic")), "Backgrounds: 3 is over the limit of 2"),
        (HERO.set(Trait("Weapon", "Blade")), "Load: 6 is over the limit of 4"),
        (HERO.set(Trait("Weapon", "Magic")), "cannot have the weapon 'Magic'"),
        (SHEETS.blank.set(Trait("Weapon", "Heavy")), "needs Muscle 4"),
        (HERO.plus(Trait("Attribute", "Senses")), "Senses is on the sheet more than once"),
        (evolve(HERO, earned=-1), "cannot be below 0"),
    ],
)
def test_an_illegal_sheet_is_refused_with_the_reason(sheet, reason):
    assert any(reason in problem for problem in SHEETS.review(sheet).problems)


@pytest.mark.parametrize(("won", "points"), [(False, 1), (True, 2)])
def test_an_adventure_earns_training(won, points):
    sheet = SHEETS.reward(HERO, Record(won, 0, 0))
    assert not SHEETS.review(sheet.set(Trait("Training", "Boat", points))).problems
    assert SHEETS.review(sheet.set(Trait("Training", "Boat", points + 1))).problems


def test_a_survivor_keeps_the_two_latest_lasting_edges():
    edges = [Trait(EDGE, name, source="A test", brief=name == "d") for name in "abcd"]
    sheet = SHEETS.reward(HERO.plus(*edges), Record(True, 0, 0))
    assert [trait.name for trait in sheet.of(EDGE)] == ["b", "c"]
    assert not SHEETS.review(sheet).problems


def test_everyone_met_has_ratings_in_range_and_stiffens_with_rank():
    for threat, style, kind in product(Threat, Style, Kind):
        profile = Profile(threat, style, kind)
        green, veteran = (roll_sheet(ScriptedTable([1]), profile, rank) for rank in (0, 20))
        assert SHEETS.health(veteran) > SHEETS.health(green)
        for sheet in (green, veteran):
            assert all(1 <= trait.level <= 5 for trait in sheet.of("Attribute"))
            assert all(0 <= rating <= 5 for rating in skills(sheet).values())
