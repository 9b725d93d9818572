"""Checks, injuries and first aid between fights."""

import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Harm, Hazard, Healing, Means, Tier
from engine.state.people import State
from engine.systems.seam.checks import Check, Shift
from engine.systems.statless.system import SYSTEM
from engine.systems.statless.wounds import hurt
from tests.tables import ScriptedTable, world

checks = SYSTEM.checks


def at_table(hero, faces=(), **fields):
    return ScriptedTable(faces, world=world(SYSTEM, [hero], **fields))


@pytest.mark.parametrize(
    ("tier", "steps", "working"),
    [
        (Tier.EASY, 1, "+ Routine 100 = 140"),
        (Tier.EASY, 0, "+ Simple 50 = 90"),
        (Tier.FAIR, 0, "+ Moderate 25 = 65"),
        (Tier.HARD, 0, "+ Difficult 0 = 40"),
        (Tier.DESPERATE, 0, "- Very Difficult 25 = 15"),
        (Tier.DESPERATE, -3, "- Impossible 50 = -10"),
        (Tier.FAIR, 1, "+ Moderate 25 + help 10 = 75"),
        (Tier.HARD, 2, "+ Difficult 0 + help 20 = 60"),
        (Tier.HARD, 3, "+ Moderate 25 = 65"),
        (Tier.EASY, -4, "+ Moderate 25 - hindrance 10 = 55"),
        (Tier.HARD, -7, "- Impossible 50 - hindrance 10 = -20"),
    ],
)
def test_all_six_difficulties_are_met_and_named(someone, tier, steps, working):
    hero = someone("dorian", Stealth=8)
    table = at_table(hero, [50])
    checks.attempt(table, hero, Check(Approach.STEALTH, tier, shifts=(Shift("luck", steps),)))
    assert table.events[-1].throws[0].basis == f"Stealth 40 {working}"


@pytest.mark.parametrize(
    ("face", "verdict"),
    [
        (5, "Great success, by 60"),
        (6, "Success"),
        (65, "Near miss, level"),
        (74, "Near miss, by 9"),
        (75, "Failure"),
    ],
)
def test_margins_are_named_in_the_verdict(someone, face, verdict):
    hero = someone("dorian", Stealth=8)
    table = at_table(hero, [face])
    outcome = checks.attempt(table, hero, Check(Approach.STEALTH))
    assert table.events[-1].verdict == verdict
    assert (outcome.spare, outcome.near) == ("Great" in verdict, "Near" in verdict)


def test_the_means_pick_the_skill(someone):
    hero = someone("dorian", Athletics=12, Mechanics=4)
    check = Check(Approach.AGILITY, using=Means.VEHICLE)
    assert checks.odds(world(SYSTEM, [hero]), hero, check).basis.startswith("Mechanics 20 +")


def test_a_trait_counts_only_in_its_situation(someone):
    hero = someone("dorian", Athletics=8, traits=["Strong Back"])
    here = world(SYSTEM, [hero])
    assert checks.odds(here, hero, Check(Approach.FORCE)).percent == "75%"
    assert checks.odds(here, hero, Check(Approach.AGILITY)).percent == "65%"


@pytest.mark.parametrize(("faces", "success"), [([30, 21], True), ([30, 20], False)])
def test_a_person_opposes_with_the_matching_skill_and_a_tie_fails(someone, faces, success):
    hero, guard = someone("dorian", Stealth=8), someone("guard", Observation=6, Stealth=20)
    outcome = checks.attempt(at_table(hero, faces), hero, Check(Approach.STEALTH, against=guard))
    assert outcome.success is success


def test_wounds_accumulate_and_give_no_penalty(someone):
    hero = someone("dorian", Command=8)
    table = at_table(hero, [1, 2, 3, *[6] * 6])
    checks.harm(table, hero, Harm.MINOR)
    checks.harm(table, hero, Harm.SERIOUS)
    assert table.now(hero).health == 58
    assert checks.odds(table.world, table.now(hero), Check(Hazard.FEAR)).percent == "65%"


@pytest.mark.parametrize(
    ("damage", "state"), [(99, State.UP), (100, State.DOWN), (139, State.DOWN), (140, State.DEAD)]
)
def test_a_knockout_comes_at_0_and_death_at_minus_40(someone, damage, state):
    hero = someone("dorian")
    table = at_table(hero)
    hurt(table, hero, damage)
    assert table.now(hero).state is state


def test_poison_hinders_until_healed(someone):
    hero = someone("dorian", Lore=8)
    table = at_table(hero)
    checks.poison(table, hero)
    assert checks.odds(table.world, table.now(hero), Check(Approach.LORE)).percent == "55%"
    checks.heal(table, hero, Healing.MINOR)
    assert checks.odds(table.world, table.now(hero), Check(Approach.LORE)).percent == "65%"


@pytest.mark.parametrize(("face", "health"), [(45, 70), (65, 50), (0, 100)])
def test_first_aid_heals_its_margin_once_for_each_injury(someone, face, health):
    hero = evolve(someone("dorian", First_Aid=8), health=50)
    table = at_table(hero, [face, 1, 1, 1])
    (aid,) = checks.scene_moves(table.world, trade=False)
    aid.act(table)
    assert table.now(hero).health == health
    assert not checks.scene_moves(table.world, trade=False)
    checks.harm(table, hero, Harm.MINOR)
    assert checks.scene_moves(table.world, trade=False)


def test_dressings_are_sold_where_there_is_trade(someone):
    hero = evolve(someone("dorian"), health=20)
    table = at_table(hero, money=3)
    checks.scene_moves(table.world, trade=True)[-1].act(table)
    assert (table.now(hero).health, table.world.money) == (55, 1)
    assert [m.option.key for m in checks.scene_moves(table.world, trade=True)] == ["aid:dorian"]
