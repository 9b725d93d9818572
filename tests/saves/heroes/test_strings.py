"""Character strings."""

import tomllib
from contextlib import suppress
from pathlib import Path
from textwrap import fill

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from engine import systems
from engine.base.errors import RefusedError
from engine.base.vocabulary import Pronoun
from engine.heroes.roster import Veteran
from engine.state.people import Trait
from saves.heroes.strings import MOST_BYTES, from_string, lexicon, sealed, to_string
from tests.games import SYSTEMS, lonehand
from tests.tables import ScriptedTable
from tests.tui.forms.menus import Menus, heroes, party_menu
from tui.forms.roster import roster

KEPT = tomllib.loads(Path(__file__).with_name("strings.toml").read_text("utf-8"))
STRING = KEPT["v6"]["string"]


def string_of(system, hero, rank=0):
    return to_string(Veteran("a", system, hero, rank))


@pytest.mark.parametrize("system", SYSTEMS)
def test_new_heroes_come_back_whole_from_under_200_characters(system):
    rules = systems.load(system).sheets
    for hero in (*rules.ready, *(rules.random_hero(ScriptedTable(seed=n)) for n in range(10))):
        hero = evolve(hero, name="Zoë — 龍", roster_id="b", pronoun=Pronoun.SHE)
        assert len(string := string_of(system, hero)) < 200
        assert from_string(string, "b").hero == hero


def test_a_veteran_keeps_experience_finds_and_skills_of_their_own():
    hero = systems.load("grid").sheets.ready[0]
    extras = Trait("Minor skill", "Bees", 1, "craft"), Trait("Edge", "a map", 1, "lore", "A crypt")
    sheet = evolve(hero.sheet.plus(*extras), earned=23_400)
    veteran = from_string(string_of("grid", evolve(hero, sheet=sheet), 3), "b")
    assert (veteran.hero.sheet, veteran.proven, veteran.rank) == (sheet, sheet, 3)


@pytest.mark.parametrize("system", SYSTEMS)
def test_strings_that_have_been_given_out_still_open(system):
    hero = from_string(KEPT[system]["string"], "b").hero
    lines = [f"{t.name} {t.level} {t.detail}".strip() for t in hero.sheet.traits]
    assert (hero.name, lines) == ("Odo Fenn", KEPT[system]["sheet"])


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_word_that_has_had_a_code_loses_it(system):
    """Renaming a trait, or adding one with the same code, would break strings that hold it."""
    assert set(KEPT[system]["words"]) <= set(lexicon(system).values())


@pytest.mark.parametrize(
    "text",
    [f"  {STRING}\n", fill(STRING, 17), f"```\r\n{fill(STRING, 40)}\r\n```", f"try `{STRING}` ok?"],
)
def test_blanks_breaks_and_backticks_do_no_harm(text):
    assert from_string(text, "b") == from_string(STRING, "b")


def test_a_string_cut_anywhere_is_called_cut_short():
    for end in range(len("LH1-"), len(STRING)):
        with pytest.raises(RefusedError, match="cut short"):
            from_string(STRING[:end], "b")


def test_any_one_character_changed_or_dropped_is_refused():
    for at in range(len(STRING)):
        for other in ("", "0" if STRING[at] != "0" else "1", "é"):
            with pytest.raises(RefusedError):
                from_string(STRING[:at] + other + STRING[at + 1 :], "b")


def greedy():
    hero = systems.load("v6").sheets.ready[0]
    return string_of("v6", evolve(hero, sheet=hero.sheet.set(Trait("Attribute", "Muscle", 9))))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hello", "starts with LH1-"),
        (STRING.replace("LH1", "LH2"), "newer Lonehand"),
        (STRING[:20] + STRING[24:], "checksum does not match"),
        (KEPT["grid"]["string"], "for Grid, not V6"),
        (sealed("chess", b""), "does not have: chess"),
        (sealed("v6", bytes(MOST_BYTES + 1)), "limit of 12,000 bytes"),
        (sealed("v6", bytes(6) + b"\xff" * 9), "number over the limit"),
        (sealed("v6", bytes(1000)), "limit of 150 lines"),
        (greedy(), "not allowed. Muscle is 9"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_string_is_refused_with_the_reason(text, reason, home):
    menus = party_menu("v6").pick("Paste a string")
    with pytest.raises(RefusedError, match=reason):
        menus.type(text)
    assert (len(menus.pages), heroes()) == (1, [])


@pytest.mark.parametrize("system", SYSTEMS)
@given(st.data())
def test_any_sealed_bytes_give_a_legal_hero_or_a_refusal(system, data):
    pieces = st.sampled_from(list(lexicon(system))) | st.binary(max_size=2)
    packed = bytes(8) + b"".join(data.draw(st.lists(pieces, max_size=12)))
    with suppress(RefusedError):
        sheet = from_string(sealed(system, packed), "b").hero.sheet
        assert not systems.load(system).sheets.review(sheet).problems


def test_a_string_is_shown_as_well_as_copied():
    menus = Menus(roster()).pick("Paste a string").type(STRING).pick("Character string")
    assert menus.read.copy == menus.read.lines[0] == STRING


def test_plain_mode_takes_a_string_over_several_lines():
    lonehand("--plain", typed=f"5\n2\n```\n{fill(STRING, 40)}\n```\n")
    assert [veteran.name for veteran in heroes()] == ["Odo Fenn"]
