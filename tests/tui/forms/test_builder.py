"""Choosing a party and building heroes."""

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import systems
from engine.base.errors import RefusedError
from engine.heroes.builder import Build
from engine.state.people import Trait
from tests.games import SYSTEMS, lonehand
from tests.tui.forms.menus import Menus, heroes, party_menu
from tui.forms.roster import roster


def building(system):
    return party_menu(system).pick("Build your own")


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_default_line_starts_the_quick_party(system):
    menus = party_menu(system)
    world = menus.pick(menus.labels[menus.form.default]).open_game.game.world
    quick = systems.load(system).sheets.quick_start
    assert [person.sheet for person in world.members] == [hero.sheet for hero in quick]
    assert heroes() == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_random_hero_sets_out_with_the_sheet_that_was_shown(system):
    menus = party_menu(system)
    shown = menus.field("A random hero").aside
    assert menus.pick("A random hero").form.aside == shown
    menus.pick("Name").type('Kit "Ash" [/] 龍')
    lead = menus.pick(next(x for x in menus.labels if "Set out" in x)).open_game.game.world.lead
    assert (lead.name, lead.trade.capitalize()) == ('Kit "Ash" [/] 龍', shown[0][2:])
    menus.pages.pop()
    assert menus.field("A random hero").aside != shown


def test_the_system_sends_a_companion():
    world = party_menu("grid").pick("Burglar", "Set out").open_game.game.world
    assert [person.hero for person in world.members] == [True, False]


def test_a_band_has_a_limit_and_can_be_changed():
    menus = party_menu("advantage")
    for _ in range(6):
        menus.pick("A random hero", "Add to the band")
    with pytest.raises(RefusedError, match="at most 6"):
        menus.pick("A random hero", "Add to the band")
    menus.pages.pop()
    menus.pick(menus.labels[1], "Leave behind")
    assert len(menus.pick("Set out").open_game.game.world.party) == 5


def test_a_change_shows_in_the_total_and_on_the_sheet():
    menus = building("statless").pick("Lore").type("9").turn("Lore")
    assert menus.form.intro.startswith("10 of")
    assert any("Lore" in line and "50%" in line for line in menus.form.aside)


@pytest.mark.parametrize(
    ("system", "label", "by", "reason"),
    [
        ("advantage", "Knack", 1, "needs a flaw"),
        ("v6", "Heavy", 1, "needs Muscle"),
        ("grid", "Flame", 1, "higher than Magic"),
        ("statless", "Lore", -1, "lower than 0"),
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(system, label, by, reason):
    menus = building(system)
    before = menus.form.aside
    with pytest.raises(RefusedError, match=reason):
        menus.turn(label, by)
    assert (menus.form.aside, heroes()) == (before, [])


@pytest.mark.parametrize("typed", ["lots", "-1", "13", "9" * 5000, "²"])
def test_a_typed_level_must_be_in_range(typed):
    with pytest.raises(RefusedError, match="12"):
        building("statless").pick("Lore").type(typed)


def test_an_open_skill_is_named_and_given_a_detail():
    menus = building("grid").pick("Add another…").type("bee  keeping").pick("craft")
    assert menus.field("Bee keeping").value == "1 craft"
    assert menus.pick("Bee keeping", "lore").field("Bee keeping").value == "1 lore"
    with pytest.raises(RefusedError, match="already"):
        menus.pick("Add another…").type("BEE KEEPING")
    assert "Bee keeping" not in menus.turn("Bee keeping", -1).labels


def test_backing_out_keeps_the_build():
    building("v6").turn("Muscle").pick("Name").type("Ida")
    assert Menus(roster()).pick("Ida", "Change the sheet").field("Muscle").value == "3"
    assert "Ida" in party_menu("v6").labels
    assert "Ida" not in party_menu("grid").labels


def test_what_was_bought_stays_but_what_is_free_can_be_swapped():
    rules = systems.load("grid").sheets
    proven = evolve(rules.ready[0].sheet, earned=10_000)

    def turn(sheet, name, by):
        dial = next(dial for dial in rules.dials(sheet) if dial.trait.name == name)
        return Build(rules, sheet, proven).turned(dial, by)

    with pytest.raises(RefusedError, match="sold back"):
        turn(proven, "Athletics", -1)
    with pytest.raises(RefusedError, match="sold back"):
        Build(rules, proven, proven).detailed(proven.find("Minor skill", "Athletics"), "lore")
    assert turn(turn(proven, "Athletics", 1), "Athletics", -1) == proven
    assert turn(proven, "Armour", -1) != proven


def test_an_illegal_sheet_can_be_mended_a_step_at_a_time():
    rules = systems.load("advantage").sheets
    sheet = rules.blank.plus(Trait("Advantage", "A", 3))
    for _ in range(2):
        assert rules.review(sheet).problems
        sheet = Build(rules, sheet).turned(rules.dials(sheet)[0], -1)
    assert not rules.review(sheet).problems


@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from([1, 1, 2, -1])), min_size=60))
def test_no_run_of_turns_makes_an_illegal_sheet(system, turns):
    rules = systems.load(system).sheets
    sheet = rules.blank
    for place, by in turns:
        dials = rules.dials(sheet)
        try:
            sheet = Build(rules, sheet).turned(dials[place % len(dials)], by)
        except RefusedError:
            continue
        assert not rules.review(sheet).problems


def test_plain_mode_prints_a_long_builder_once_and_then_its_changes():
    out = lonehand("--plain", typed="5\n1\n1\n4+\n4+\n").out
    assert out.count("== Building under") == 1
    assert "4) Muscle: 4\n" in out


def test_namesakes_are_told_apart_and_removed_one_at_a_time():
    for system in ("v6", "grid"):
        Menus(roster()).pick("Build a hero", systems.load(system).name, "Name").type("Tom").pick(
            "Done"
        )
    menus = Menus(roster()).pick("Tom (2)", "Remove from the roster", "Remove them")
    assert ([veteran.system for veteran in heroes()], menus.form.title) == (["v6"], "Heroes")
