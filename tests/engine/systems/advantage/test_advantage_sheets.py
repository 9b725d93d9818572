"""Creation, the builder and NPCs."""

import pytest
from attrs import evolve

from engine.base.vocabulary import Kind, Threat
from engine.state.people import Profile, Sheet, Trait
from engine.state.world import Premise, World
from engine.systems.advantage.system import SYSTEM
from engine.systems.advantage.traits import ailments, letters
from engine.systems.seam.sheets import Record
from tests.tables import ScriptedTable

SHEETS = SYSTEM.sheets


def npc(profile, faces=(), rank=0):
    table = ScriptedTable(faces, world=World(Premise(rank=rank)))
    sheet = SHEETS.npc(table, profile)
    table.finish()
    return sheet


@pytest.mark.parametrize(("face", "letter"), list(zip(range(6, 0, -1), "ABCDEF", strict=True)))
def test_creation_rolls_two_letters_and_any_roll_is_legal(face, letter):
    sheet = SHEETS.random_hero(ScriptedTable([face, face, face, face, face])).sheet
    assert letters(sheet) == letter * 2
    assert not SHEETS.review(sheet).problems


def test_an_npc_rolls_two_letters():
    assert letters(npc(Profile(), [5, 2])) == "BE"
    assert letters(npc(Profile(Threat.WEAK), [6, 3])) == "AD"


@pytest.mark.parametrize(
    ("profile", "name", "held"),
    [
        (Profile(Threat.WEAK), "average man", "EF"),
        (Profile(Threat.DEADLY, kind=Kind.VAMPIRE, villain=True), "vampire", "ABE"),
        (Profile(kind=Kind.SKELETON), "skeleton", "F"),
        (Profile(Threat.WEAK, kind=Kind.ZOMBIE), "zombie", "EE"),
    ],
)
def test_the_four_sample_sheets_are_named_kinds(someone, profile, name, held):
    person = evolve(
        someone("npc"), sheet=npc(profile, [2, 1] if name == "average man" else []), profile=profile
    )
    assert SHEETS.summary(World(), person) == f"{' '.join(held)}, {name}"
    assert not ailments(person)


@pytest.mark.parametrize(
    ("profile", "rank", "held"),
    [
        (Profile(Threat.TOUGH), 0, "DFF"),
        (Profile(Threat.TOUGH, villain=True), 0, "DEFF"),
        (Profile(Threat.DEADLY, villain=True), 0, "BEFF"),
        (Profile(), 3, "BDEFF"),
    ],
)
def test_the_dangerous_carry_extra_letters(profile, rank, held):
    assert letters(npc(profile, [1, 1], rank)) == held


def test_the_blank_and_ready_sheets_are_legal():
    for sheet in (SHEETS.blank, *(hero.sheet for hero in SHEETS.ready)):
        assert not SHEETS.review(sheet).problems


def test_the_builder_prices_letters_by_their_points():
    dials = [dial for dial in SHEETS.dials(Sheet()) if dial.trait.kind == "Advantage"]
    spent = {d.trait.name: SHEETS.review(Sheet((evolve(d.trait, level=1),))).spent for d in dials}
    assert spent == {"A": 6, "B": 5, "C": 4, "D": 3, "E": 2, "F": 1}


def test_every_dial_can_be_turned_up_in_the_order_listed():
    sheet = Sheet(earned=14)
    for dial in SHEETS.dials(sheet):
        sheet = sheet.set(evolve(dial.trait, level=1))
        assert not SHEETS.review(sheet).problems


FIND = Trait("Find", "A", source="a tomb")


@pytest.mark.parametrize(
    ("traits", "reason"),
    [
        ([Trait("Advantage", "A"), Trait("Advantage", "E")], "8 points, and there are 7"),
        ([Trait("Rolled", "F", 2), Trait("Advantage", "F")], "rolled letters count as 7"),
        ([Trait("Rolled", "A", 3)], "only two letters"),
        ([Trait("Advantage", "G")], "no advantage 'G'"),
        ([Trait("Advantage", "F", -1)], "1 to 3 times"),
        ([Trait("Advantage", "E", 10**12)], "1 to 3 times"),
        ([Trait("Advantage", "F"), Trait("Advantage", "F")], "listed twice"),
        ([Trait("Skill", "Shoot")], "no skill called 'Shoot'"),
        ([Trait("Find", "A")], "where it came from"),
        ([evolve(FIND, detail="juggling")], "cannot be kept for"),
        ([FIND] * 9, "more than 8 finds"),
        ([Trait("Quirk", "Weapon", detail="tank")], "weapon must be one of"),
        ([Trait("Quirk", "Knack", detail="lore")], "needs a flaw"),
        ([Trait("Quirk", name, detail="lore") for name in ("Knack", "Flaw")], "must be different"),
    ],
)
def test_an_illegal_sheet_is_refused_with_the_reason(traits, reason):
    assert reason in " ".join(SHEETS.review(Sheet(tuple(traits))).problems)


def test_a_survivor_keeps_the_latest_lasting_find_for_free_and_earns_a_point():
    sheet = Sheet((evolve(FIND, name="F"), FIND, FIND, evolve(FIND, name="E", brief=True)))
    rewarded = SHEETS.reward(sheet, Record(won=True, goals=0, stunts=0))
    review = SHEETS.review(rewarded)
    assert (rewarded.traits, review.spent, review.budget) == ((FIND,), 0, 8)


def test_the_sheet_shows_where_a_letter_came_from(someone):
    person = evolve(someone("kit"), sheet=Sheet((FIND, Trait("Skill", "Shoot"))))
    (advantages,) = SHEETS.describe(World(), person)
    assert advantages.rows == (("A", "add a sixth die", "a tomb"),)
