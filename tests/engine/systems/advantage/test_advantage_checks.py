"""Checks, injuries and the ways of gaining letters."""

from itertools import product

import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Attitude, Harm, Healing, Standing, Tier
from engine.gm.scenes.journey import lapse_brief_traits
from engine.state.people import State
from engine.systems.advantage.difficulty import DIFFICULTIES
from engine.systems.advantage.system import SYSTEM
from engine.systems.advantage.tasks import translate
from engine.systems.advantage.traits import WOUNDS, letters
from engine.systems.seam.checks import Check, Edge, Outcome, Shift
from tests import tables
from tests.tables import ScriptedTable

CHECKS = SYSTEM.checks
FORCE = Check(Approach.FORCE)


@pytest.fixture
def kit(someone):
    return someone("kit", "F", hero=True)


def table_for(party, others=(), faces=None, **fields):
    world = tables.world(SYSTEM, party, others, **fields)
    world = evolve(world, scene=evolve(world.scene, present=tuple(p.id for p in others)))
    return ScriptedTable(faces and map(int, faces.replace(" ", "")), world=world)


def posed(table, person, check=FORCE):
    return translate(table.world, table.now(person), check)


def moves(table, trade):
    return {move.option.key: move for move in CHECKS.scene_moves(table.world, trade)}


def test_tiers_and_shifts_reach_all_eight_difficulties(kit):
    table = table_for([kit])
    ways = product(Tier, (None, kit), range(-3, 5))
    checks = (Check(Approach.LORE, tier, rival, (Shift("x", n),)) for tier, rival, n in ways)
    assert {posed(table, kit, check)[1].difficulty for check in checks} == set(DIFFICULTIES)


@pytest.mark.parametrize(
    ("steps", "words", "difficulty"),
    [
        (-3, "F, 2 disadvantages", 17),
        (-1, "F, 1 disadvantage", 14),
        (1, "E F", 14),
        (3, "E E F", 12),
    ],
)
def test_two_steps_change_the_hand_and_the_rest_move_the_difficulty(kit, steps, words, difficulty):
    check = Check(Approach.LORE, Tier.HARD, shifts=(Shift("fog", steps),))
    hand, task = posed(table_for([kit]), kit, check)
    assert (hand.words, task.difficulty) == (words, difficulty)


@pytest.mark.parametrize("hero", SYSTEM.sheets.ready, ids=lambda hero: hero.trade)
def test_a_ready_hero_has_a_chance_at_even_a_desperate_task(kit, hero):
    kit = evolve(kit, sheet=hero.sheet)
    check = evolve(FORCE, tier=Tier.DESPERATE)
    assert CHECKS.odds(table_for([kit]).world, kit, check).chance > 0.1


@pytest.mark.parametrize(
    ("faces", "outcome", "verdict"),
    [
        ("443", Outcome(False, near=True), "Near miss: 11 is short"),
        ("442", Outcome(False), "Failure"),
        ("444 44566", Outcome(False, near=True), "Near miss: 12 meets"),
        ("444 45566", Outcome(False), "Stopped"),
        ("664 11111", Outcome(True), "Success"),
        ("665 11111", Outcome(True, spare=True), "Great success"),
        ("665 66666", Outcome(False, near=True), "Near miss"),
    ],
)
def test_near_misses_and_great_successes_are_named(kit, faces, outcome, verdict):
    table = table_for([kit], faces=faces)
    assert CHECKS.attempt(table, kit, FORCE) == outcome
    assert table.events[0].verdict.startswith(verdict)


def test_an_opponent_rolls_their_own_sheet_and_feels_leverage(kit, someone):
    odo = someone("odo", "BE", counters={WOUNDS: 1})
    check = evolve(FORCE, against=odo, shifts=(Shift("a secret", 3),))
    _, task = posed(table_for([kit], [odo]), kit, check)
    assert (task.difficulty, task.opposition.letters, task.opposition.disadvantages) == (6, "BE", 2)


def test_a_knack_is_an_e_and_a_flaw_is_a_disadvantage(someone):
    kit = someone("kit", quirks={"Knack": "force", "Flaw": "lore"})
    table = table_for([kit])
    assert posed(table, kit)[0].words == "E F"
    assert posed(table, kit, Check(Approach.LORE))[0].words == "F, 1 disadvantage"
    assert [a for a in Approach if CHECKS.skilled(kit, a)] == [Approach.FORCE]


def test_nobody_goes_twice_until_all_have(someone):
    band = [someone(id, hero=True) for id in "abc"]
    table, waiting = table_for(band), []
    for hero in (*band, band[1]):
        CHECKS.attempt(table, hero, FORCE)
        waiting.append("".join(p.id for p in CHECKS.volunteers(table.world)))
    assert waiting == ["bc", "c", "abc", "ac"]


def test_wounds_and_poison_are_disadvantages_until_healed(kit):
    table = table_for([kit])
    CHECKS.harm(table, kit, Harm.MINOR)
    CHECKS.harm(table, kit, Harm.MINOR)
    CHECKS.poison(table, kit)
    assert (table.now(kit).health, posed(table, kit)[0].disadvantages) == (1, 3)
    CHECKS.heal(table, kit, Healing.MINOR)
    assert (table.now(kit).health, posed(table, kit)[0].disadvantages) == (2, 1)
    CHECKS.heal(table, kit, Healing.FULL)
    assert (table.now(kit).health, posed(table, kit)[0].disadvantages) == (3, 0)


def test_no_health_is_a_knockout_not_death(kit):
    table = table_for([kit])
    CHECKS.harm(table, kit, Harm.SERIOUS)
    CHECKS.harm(table, kit, Harm.SERIOUS)
    assert table.now(kit).state is State.DOWN
    CHECKS.wake(table, kit)
    assert (table.now(kit).up, table.now(kit).health) == (True, 1)


@pytest.mark.parametrize(("face", "held"), [("5", "BF"), ("1", "FF")])
def test_treasure_is_rolled_and_remembers_its_source(kit, face, held):
    table = table_for([kit], faces=face)
    CHECKS.grant_edge(table, kit, Edge("a giant's belt"))
    assert letters(table.now(kit).sheet) == held
    assert table.now(kit).sheet.traits[-1].source == "a giant's belt"


def test_an_edge_for_one_approach_serves_no_other(kit):
    table = table_for([kit], faces="5")
    CHECKS.grant_edge(table, kit, Edge("a strong back", Approach.FORCE))
    assert posed(table, kit)[0].letters == "BF"
    assert posed(table, kit, Check(Approach.LORE))[0].letters == "F"


def test_a_temporary_advantage_lapses(kit):
    table = table_for([kit])
    CHECKS.grant_edge(table, kit, Edge("a run-up", brief=True))
    assert posed(table, kit)[0].letters == "EF"
    later = ScriptedTable(world=table.world)
    lapse_brief_traits(later)
    assert later.now(kit).sheet == kit.sheet


def test_a_ninth_find_pushes_out_the_cheapest(kit):
    table = table_for([kit], faces="5" + "2" * 8)
    for number in range(9):
        CHECKS.grant_edge(table, kit, Edge(f"relic {number}"))
    assert letters(table.now(kit).sheet) == "B" + "E" * 7 + "F"
    assert not SYSTEM.sheets.review(table.now(kit).sheet).problems


def test_buying_costs_the_point_value_and_uses_up_the_stock(kit):
    table = table_for([kit], money=5)
    assert not moves(table, trade=False)
    assert list(moves(table, trade=True)) == [f"buy:{letter}/kit" for letter in "BCDEF"]
    moves(table, trade=True)["buy:E/kit"].act(table)
    assert (table.world.money, letters(table.now(kit).sheet)) == (3, "EF")
    assert list(moves(table, trade=True)) == ["buy:D/kit", "buy:F/kit"]


def test_stealing_is_opposed_by_the_owner_who_loses_the_letter(kit, someone):
    odo = someone("odo", "BF", attitude=Attitude.HOSTILE)
    table = table_for([kit], [odo], "666 11111")
    assert moves(table, trade=False)["steal:odo/kit"].act(table)
    assert (letters(table.now(kit).sheet), letters(table.now(odo).sheet)) == ("BF", "F")
    assert table.now(kit).sheet.traits[-1].source == "stolen from Odo"
    assert not moves(table, trade=False)


def test_a_thief_who_is_caught_is_hurt_and_hated(kit, someone):
    odo = someone("odo", "B")
    table = table_for([kit], [odo], "333 66666")
    assert not moves(table, trade=False)
    assert moves(table, trade=True)["steal:odo/kit"].act(table) is False
    assert (table.now(kit).health, table.now(odo).attitude) == (1, Attitude.HOSTILE)


@pytest.mark.parametrize(
    "bond", [{"standing": Standing.ALLY}, {"attitude": Attitude.WARM}, {"attitude": Attitude.LOYAL}]
)
def test_friends_and_allies_are_not_robbed(kit, someone, bond):
    assert not moves(table_for([kit], [someone("odo", **bond)]), trade=True)


def test_a_theft_in_the_story_takes_a_letter_or_else_money(kit, someone):
    odo = someone("odo", "D")
    table = table_for([kit], [odo])
    CHECKS.steal(table, kit, odo)
    assert (letters(table.now(kit).sheet), table.world.money) == ("DF", 0)
    CHECKS.steal(table, kit, odo)
    assert (letters(table.now(kit).sheet), table.world.money) == ("DF", 2)
