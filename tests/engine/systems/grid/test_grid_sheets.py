from itertools import product

import pytest
from attrs import evolve

from engine.base.vocabulary import Kind, Style, Threat
from engine.state.people import Profile, Sheet, Trait
from engine.systems.grid import abilities as a
from engine.systems.grid import npcs, pools
from engine.systems.grid import traits as t
from engine.systems.grid.system import SYSTEM
from engine.systems.seam.sheets import EDGE, Record
from tests.engine.systems.grid.grid_tables import scene, sheet, someone
from tests.tables import ScriptedTable

SHEETS = SYSTEM.sheets
BLANK = SHEETS.blank


def test_a_hero_starts_with_ones_no_skills_and_seventy_thousand_xp():
    review = SHEETS.review(BLANK)
    assert (review.spent, review.budget, review.problems) == (0, 70_000, ())
    assert [trait.level for trait in BLANK.of(t.STAT)] == [1] * 9


@pytest.mark.parametrize(
    ("trait", "xp"),
    [
        (Trait(t.STAT, "Wits", 3), 5000),
        (Trait(t.MINOR, "Accounting", 3, "lore"), 3000),
        (Trait(t.COMBAT, "Blade", 3, "Strength"), 6000),
        (Trait(t.MAGIC, "Magic", 3, "Faith"), 9000),
        (Trait(t.EXTRA_HP, t.EXTRA_HP, 5), 15000),
        (Trait(t.ARMOUR, t.ARMOUR, 5), 0),
        (Trait(t.ABILITY, "Flanker"), 2000),
        (Trait(EDGE, "a lucky coin", source="The inn"), 0),
    ],
)
def test_costs(trait, xp):
    review = SHEETS.review(BLANK.set(trait))
    assert (review.spent, review.problems) == (xp, ())


def test_hp_is_twice_body_plus_purchases_up_to_forty():
    assert SHEETS.health(BLANK) == 6
    assert SHEETS.health(sheet(Strength=5, Dexterity=5, Mobility=5, extra_hp=5)) == 40


@pytest.mark.parametrize(
    ("illegal", "reason"),
    [
        (sheet(Wits=6), "Wits runs from 1 to 5"),
        (sheet(Blade=10**12), "Blade runs from 1 to 5"),
        (sheet(extra_hp=6), "Extra hp runs from 1 to 5"),
        (sheet(armour=6), "Armour runs from 2 to 5"),
        (sheet(Magic=1, Shadow=2), "Shadow cannot be higher than Magic"),
        (sheet(**dict.fromkeys(t.STATS, 4)), "81,000 XP, and you have 70,000"),
        (sheet(a.EVASION), "Evasion needs Mobility 3"),
        (sheet(a.THROW), "Throw needs Grappling 1"),
        (sheet(a.PARRY, Sidearm=3), "Parry needs a melee skill at 2"),
        (sheet(a.RIPOSTE), "Riposte needs Parry"),
        (sheet(a.DIVE, armour=4), "Dive needs light armour or less"),
        (BLANK.set(Trait(t.COMBAT, "Heavy", 1, "Charisma")), "Heavy must roll with Strength"),
        (BLANK.set(Trait(t.MINOR, "Running", 1, "everything")), "Running must cover force"),
        (BLANK.set(Trait(t.MINOR, " ", 1, "lore")), "needs a name"),
        (BLANK.set(Trait(t.ABILITY, "Flight")), "no ability called 'Flight'"),
        (BLANK.set(Trait("Letter", "B")), "no letter called 'B'"),
        (BLANK.plus(Trait(t.STAT, "Wits", 2)), "Wits is on the sheet twice"),
        (Sheet(), "Every stat is at least 1"),
        (evolve(BLANK, earned=-1), "below 0"),
    ],
)
def test_an_illegal_sheet_is_refused_with_the_reason_and_can_still_be_shown(illegal, reason):
    assert reason in " ".join(SHEETS.review(illegal).problems)
    ann = evolve(someone("ann"), sheet=illegal)
    assert SHEETS.describe(scene(ann), ann)
    assert SHEETS.dials(illegal)


@pytest.mark.parametrize("hero", SHEETS.ready, ids=lambda hero: hero.trade)
def test_a_ready_hero_is_legal_and_gets_a_companion_who_fights_the_other_way(hero):
    party = SHEETS.party([hero])
    assert [member.companion for member in party] == [False, True]
    assert [SHEETS.review(member.sheet).problems for member in party] == [(), ()]
    assert len({pools.arsenal(member.sheet).favourite.style.ranged for member in party}) == 2
    assert SHEETS.party(party) == party


@pytest.mark.parametrize("seed", range(20))
def test_a_random_hero_is_legal_and_spends_most_of_the_xp(seed):
    review = SHEETS.review(SHEETS.random_hero(ScriptedTable(seed=seed)).sheet)
    assert not review.problems
    assert review.spent > 60_000


def test_each_dial_can_be_turned_up_once_its_prerequisites_are_met():
    ranks = dict.fromkeys((*t.STATS, "Blade", "Sidearm", "Grappling", "Tactics", "Flame"), 4)
    able = sheet(a.PARRY, a.CLEAVE, a.EVASION, a.FIRST_AID, Magic=4, **ranks)
    able = evolve(able, earned=500_000)
    for dial in SHEETS.dials(able):
        level = min(dial.trait.level + 1, dial.high if dial.trait.kind != t.SCHOOL else 4)
        if dial.trait.kind != t.ARMOUR:
            assert not SHEETS.review(able.set(evolve(dial.trait, level=level))).problems


def test_the_sheet_shows_the_grid_with_its_six_saves():
    ann = someone("ann", Strength=4, Wisdom=1)
    assert SHEETS.describe(scene(ann), ann)[0].rows == (
        ("", "Body 8", "Mind 6", "Soul 5"),
        ("Active 8", "Strength 4", "Intelligence 2", "Charisma 2"),
        ("Passive 6", "Dexterity 2", "Perception 2", "Faith 2"),
        ("Reflex 5", "Mobility 2", "Wits 2", "Wisdom 1"),
    )


def test_xp_comes_from_turning_up_goals_and_stunts():
    assert SHEETS.reward(BLANK, Record(False, 0, 0)).earned == 5000
    found = BLANK.plus(Trait(EDGE, "a lucky coin"))
    assert SHEETS.reward(found, Record(True, 1, 14)) == evolve(BLANK, earned=10_000)


def test_a_successor_keeps_all_the_xp_but_the_last_five_thousand():
    dead, record = evolve(SHEETS.ready[0].sheet, earned=9000), Record(False, 2, 3)
    earned = SHEETS.reward(dead, record).earned - 5000
    assert SHEETS.successor(dead, record) == evolve(BLANK, earned=earned)


def test_foes_fight_in_their_own_style_and_stiffen_with_rank():
    for threat, style, kind in product(Threat, Style, Kind):
        green, veteran = (
            npcs.npc(ScriptedTable(), Profile(threat, style, kind), r) for r in (0, 6)
        )
        assert pools.arsenal(green).favourite.style is style
        if threat is Threat.DEADLY:
            assert set(a.usable(veteran)) > set(a.usable(green))
        else:
            assert pools.arsenal(veteran).favourite.dice > pools.arsenal(green).favourite.dice
        assert t.hit_points(veteran) > t.hit_points(green)
