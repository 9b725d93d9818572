"""Building, judging and improving heroes."""

from importlib.resources import files

import pytest
from attrs import evolve

from engine.base.vocabulary import Kind, Style
from engine.state.people import Profile, Sheet, Trait
from engine.systems.seam.sheets import EDGE, Record
from engine.systems.statless.heroes import sheet_of
from engine.systems.statless.system import SYSTEM
from engine.systems.statless.traits import SKILL, SKILLS, TRAIT, TRAITS, WEAPON, WEAPONS
from tests.tables import ScriptedTable, person, world

sheets = SYSTEM.sheets


def test_ready_and_random_heroes_are_legal_and_spend_everything():
    rolled = [sheets.random_hero(ScriptedTable(seed=seed)) for seed in range(100)]
    for hero in (*sheets.ready, *rolled):
        review = sheets.review(hero.sheet)
        assert (review.problems, review.spent) == ((), review.budget)


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (sheet_of({"Lore": 13}), "Lore must be from level 0 to 12"),
        (evolve(sheet_of({"Lore": 21}), earned=999), "0 to 20"),
        (Sheet((Trait(SKILL, "Lore", -4),)), "not -4"),
        (sheet_of(dict.fromkeys(SKILLS, 8)), "there are only 120"),
        (sheet_of({"Strength": 3}), "no skill called 'Strength'"),
        (Sheet((Trait("Movement", "Movement", 60),)), "no movement called"),
        (sheet_of({}, ["Knife", "Knife"]), "Knife is on the sheet 2 times"),
        (sheet_of({}, ["Knife", "Blade", "Heavy"]), "at most 2 weapons"),
        (sheet_of({}, [], list(TRAITS)[:4]), "at most 3 traits"),
        (Sheet((Trait(TRAIT, "Deft", 3),)), "Deft has no levels"),
        (Sheet((Trait(SKILL, "Lore", 9, source="a book"),)), "cannot be found"),
        (Sheet(earned=-1), "below 0"),
    ],
)
def test_an_illegal_sheet_is_refused_with_the_reason(sheet, reason):
    assert reason in " ".join(sheets.review(sheet).problems)


def test_finds_cost_nothing():
    finds = Trait(EDGE, "a lucky coin"), Trait(WEAPON, "Heavy", source="the crypt")
    assert not sheets.review(sheets.ready[0].sheet.plus(*finds)).problems


def test_the_builder_offers_every_skill_weapon_and_trait():
    dials = sheets.dials(sheets.blank)
    assert [dial.trait.name for dial in dials] == [*SKILLS, *WEAPONS, *TRAITS]
    for dial in dials:
        assert not sheets.review(sheets.blank.set(evolve(dial.trait, level=dial.high))).problems


def test_levels_are_earned_by_goal_and_raise_the_cap():
    start = sheets.ready[0].sheet
    after = sheets.reward(start.plus(Trait(EDGE, "luck")), Record(won=True, goals=2, stunts=0))
    assert after == evolve(start, earned=4)
    assert sheets.review(after.set(Trait(SKILL, "Long Blade", 13))).problems
    after = sheets.reward(after, Record(won=True, goals=2, stunts=0))
    assert not sheets.review(after.set(Trait(SKILL, "Long Blade", 13))).problems


def test_a_sheet_shows_health_movement_and_traits():
    hero = person(SYSTEM, "dorian", sheets.ready[0].sheet, hero=True)
    traits = next(s for s in sheets.describe(world(SYSTEM, [hero]), hero) if s.title == "Traits")
    assert dict(traits.rows)["Health"] == "100%"
    assert dict(traits.rows)["Movement"] == "6: walk 2 m, hustle 4 m, sprint 6 m"
    assert "Scrapper" in dict(traits.rows)


def test_foes_stiffen_with_rank_and_all_have_100_health():
    table, profile = ScriptedTable(), Profile(style=Style.KNIFE, kind=Kind.VAMPIRE)
    assert sheets.npc(table, profile).level(SKILL, "Small Blade") == 7
    table.world = evolve(table.world, premise=evolve(table.world.premise, rank=3))
    sheet = sheets.npc(table, profile)
    assert (sheet.level(SKILL, "Small Blade"), sheets.health(sheet)) == (10, 100)


def test_the_rules_page_lists_the_weapons_and_traits_as_they_are():
    page = files("engine.systems.statless").joinpath("rules.md").read_text("utf-8")
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in page.splitlines()]
    for name, knack in TRAITS.items():
        assert [name, knack.when] in rows
    for name, w in WEAPONS.items():
        increment = f"{w.increment} m" if w.increment else ""
        assert [name, w.skill, f"{w.dice}d6", str(w.rating), increment, str(w.cost)] in rows
