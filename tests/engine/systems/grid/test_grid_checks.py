from fractions import Fraction

import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Harm, Hazard, Healing, Kind, Means, Threat, Tier
from engine.state.people import Profile, State, Trait
from engine.systems.grid import abilities as a
from engine.systems.grid import npcs
from engine.systems.grid import traits as t
from engine.systems.grid.system import SYSTEM
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.sheets import EDGE
from tests.engine.systems.grid.grid_tables import Played, battle, scene, someone
from tests.tables import ScriptedTable

CHECKS = SYSTEM.checks


def attempt(ann, check, faces, **fields):
    table = Played(scene(ann, **fields), faces)
    outcome = CHECKS.attempt(table, ann, check)
    table.finish()
    return outcome, table


def basis(ann, what, *shifts, using=None):
    return CHECKS.odds(scene(ann), ann, Check(what, Tier.EASY, shifts=shifts, using=using)).basis


@pytest.mark.parametrize(
    ("tier", "dice", "need"), list(zip(Tier, (5, 4, 5, 4), (1, 1, 2, 2), strict=True))
)
def test_a_check_rolls_stat_plus_skill_for_fives_and_sixes(tier, dice, need):
    ann, check = someone("ann", Mobility=3, Athletics=2), Check(Approach.AGILITY, tier)
    assert attempt(ann, check, "56"[:need].ljust(dice, "4"))[0].success
    assert not attempt(ann, check, "56"[: need - 1].ljust(dice, "4"))[0].success


@pytest.mark.parametrize(
    ("tier", "faces", "verdict"),
    [
        (Tier.EASY, "566", "Great success"),
        (Tier.EASY, "561", "Success"),
        (Tier.EASY, "423", "Near miss"),
        (Tier.EASY, "413", "Failure"),
        (Tier.HARD, "542", "Near miss"),
        (Tier.HARD, "444", "Failure"),
    ],
)
def test_margins_are_named_in_the_verdict(tier, faces, verdict):
    outcome, table = attempt(someone("ann", Labour=1), Check(Approach.FORCE, tier), faces)
    assert table.events[-1].verdict.startswith(verdict)
    assert (outcome.spare, outcome.near) == (verdict == "Great success", verdict == "Near miss")


def test_a_skill_for_the_means_is_rolled_and_any_other_is_a_stretch():
    ann = someone("ann", Athletics=3, Driving=2)
    assert basis(ann, Approach.AGILITY, using=Means.VEHICLE) == "Mobility 2 + Driving 2, needs 1"
    assert "Athletics 3 - a stretch 1," in basis(ann, Approach.AGILITY, using=Means.BOAT)


@pytest.mark.parametrize("hero", SYSTEM.sheets.ready, ids=lambda hero: hero.trade)
def test_nothing_that_a_ready_hero_attempts_is_hopeless(hero):
    ann = evolve(someone("ann"), sheet=hero.sheet)
    for approach in Approach:
        check = Check(approach, Tier.DESPERATE, shifts=(Shift("mud", -2),))
        assert CHECKS.odds(scene(ann), ann, check).chance > Fraction(1, 10)


def test_heavy_armour_hinders_speed_and_quiet():
    ann = someone("ann", armour=t.HEAVY, Sneaking=2)
    assert basis(ann, Approach.STEALTH) == "Mobility 2 + Sneaking 2 - heavy armour 2, needs 1"
    assert basis(ann, Hazard.TRAP) == "Reflex 6 - heavy armour 2, needs 1"
    assert basis(ann, Approach.FORCE) == "Strength 2, needs 1"


@pytest.mark.parametrize("seed", range(5))
def test_ordinary_people_have_stats_that_centre_on_two(seed):
    sheet = npcs.npc(ScriptedTable(seed=seed), Profile(Threat.ORDINARY), 0)
    assert sum(t.stat(sheet, name) == 2 for name in t.STATS) >= 6
    assert sheet.level(t.COMBAT, "Unarmed") < 3


def test_a_school_brings_the_spells_that_fit_it_once_there_is_skill_for_them():
    assert a.usable(someone("ann", Magic=2, Shadow=2).sheet) == (a.WARD, a.DREAD)
    assert a.usable(someone("ann", Magic=3, Flame=3).sheet) == (a.DREAD, a.BLAST)
    assert not a.usable(someone("ann", Magic=1, Flame=1).sheet)


@pytest.mark.parametrize(
    ("hazard", "save"),
    [
        (Hazard.POISON, "Body 6"),
        (Hazard.SURPRISE, "Mind 10"),
        (Hazard.FEAR, "Soul 13"),
        (Hazard.FATIGUE, "Active 8"),
        (Hazard.PROVOCATION, "Passive 9"),
        (Hazard.TRAP, "Reflex 12"),
    ],
)
def test_a_save_adds_up_a_row_or_column(hazard, save):
    ann = someone("ann", **dict(zip(t.STATS, (1, 2, 3, 2, 3, 5, 5, 4, 4), strict=True)))
    assert basis(ann, hazard) == f"{save}, needs 1"


def test_favours_pleas_and_plans_use_charisma_faith_and_wisdom():
    approaches = (Approach.FAVOUR, Approach.PLEA, Approach.REASON)
    stats = [basis(someone("ann"), approach).split()[0] for approach in approaches]
    assert stats == ["Charisma", "Faith", "Wisdom"]


@pytest.mark.parametrize(("faces", "won"), [("56 51", True), ("51 61", False), ("11 51", False)])
def test_a_contest_needs_more_successes(faces, won):
    check = Check(Approach.FORCE, against=someone("rat"))
    assert attempt(someone("ann"), check, faces)[0].success is won


def test_any_minor_skill_helps_with_what_it_covers():
    ann = someone("ann")
    ann = evolve(ann, sheet=ann.sheet.set(Trait(t.MINOR, "Accounting", 3, "lore")))
    assert basis(ann, Approach.LORE) == "Intelligence 2 + Accounting 3, needs 1"
    assert CHECKS.skilled(ann, Approach.LORE)
    assert not CHECKS.skilled(ann, Approach.CRAFT)


def test_specific_magic_stands_in_for_a_check_that_it_fits():
    ann = someone("ann", Magic=3, Shadow=2)
    assert "Shadow 2" in basis(ann, Approach.STEALTH)
    assert "Shadow 2" in basis(ann, Approach.DECEIT)
    assert "Magic 3" in basis(ann, Approach.UNCANNY)
    ann = evolve(ann, sheet=ann.sheet.set(Trait(t.USE, "Shadow", 1, "menace")))
    assert "Shadow 2" in basis(ann, Approach.MENACE)
    assert "Shadow" not in basis(ann, Approach.STEALTH)


@pytest.mark.parametrize(("kind", "seen"), [(Kind.VAMPIRE, True), (Kind.HUMAN, False)])
def test_the_magic_skill_sees_magic_once_a_scene(kind, seen):
    world = scene(someone("ann", Magic=1), others=[someone("count", kind=kind)])
    table = Played(evolve(world, scene=evolve(world.scene, present=("count",))))
    (look,) = CHECKS.scene_moves(table.world, trade=False)
    look.act(table)
    assert ("Count" in table.text) is seen
    assert bool(table.world.lead.sheet.of(EDGE)) is seen
    assert not CHECKS.scene_moves(table.world, trade=False)


def test_nobody_else_sees_magic():
    assert not CHECKS.scene_moves(scene(someone("ann")), trade=True)


def test_a_stunt_adds_its_dice_to_one_roll():
    ann = someone("ann")
    table = Played(scene(ann), "1115")
    CHECKS.reward_flair(table, 2)
    assert CHECKS.flair(table.world, 1) is None
    assert CHECKS.attempt(table, ann, Check(Approach.FORCE, Tier.EASY)).success
    assert CHECKS.flair(table.world, 2).text == "+2 dice"


def test_shifts_are_dice_and_one_die_is_always_left():
    ann = someone("ann")
    assert basis(ann, Approach.FORCE, Shift("a lever")) == "Strength 2 + help 1, needs 1"
    assert "help 1," in basis(ann, Approach.FORCE, Shift("a team of oxen", 3))
    check = Check(Approach.FORCE, Tier.EASY, shifts=(Shift("mud", -5),))
    assert CHECKS.odds(scene(ann), ann, check).chance == Fraction(1, 3)


def test_poison_costs_a_die_until_healing_cures_it():
    ann = someone("ann", hp=2)
    table = Played(scene(ann))
    CHECKS.poison(table, ann)
    assert basis(table.now(ann), Approach.FORCE) == "Strength 2 - poison 1, needs 1"
    CHECKS.heal(table, table.now(ann), Healing.MINOR)
    assert basis(table.now(ann), Approach.FORCE) == "Strength 2, needs 1"
    assert table.hp("ann") == 8


def test_a_wound_can_fell_and_the_unconscious_wake_at_one_hp():
    ann = someone("ann", hp=9)
    table = Played(scene(ann), "5")
    CHECKS.harm(table, ann, Harm.MINOR)
    assert table.hp("ann") == 6
    CHECKS.harm(table, ann, Harm.SERIOUS)
    assert table.now(ann).state is State.DOWN
    CHECKS.wake(table, ann)
    assert (table.hp("ann"), table.now(ann).state) == (1, State.UP)


@pytest.mark.parametrize(
    ("approach", "theirs", "dice"),
    [
        (Approach.STEALTH, "Mind 7", 4 + 7),
        (Approach.DECEIT, "Mind 7", 4 + 7),
        (Approach.MENACE, "Soul 5", 4 + 5),
        (Approach.UNCANNY, "Soul 5", 4 + 5),
        (Approach.FORCE, "Strength 2 + Labour 1", 3),
    ],
)
def test_an_opponent_who_only_reacts_makes_a_save(approach, theirs, dice):
    rat = someone("rat", Wits=3, Wisdom=1, Labour=1, Searching=3)
    _, table = attempt(someone("ann"), Check(approach, against=rat), "1" * (2 + dice))
    assert theirs in table.text


@pytest.mark.parametrize(("hp", "harder"), [(None, True), (5, False)])
def test_words_are_harder_in_a_fight_until_a_foe_is_hurt(hp, harder):
    ann, plea = someone("ann", **{t.STAT_FOR[Approach.PLEA]: 5}), Check(Approach.PLEA)
    fighting = CHECKS.odds(battle([ann], [someone("thug", hp=hp)]), ann, plea)
    assert (fighting.chance < CHECKS.odds(scene(ann), ann, plea).chance) == harder
