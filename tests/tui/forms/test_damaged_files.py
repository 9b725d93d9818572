"""A file in the data folder that cannot be used is named, with its fault, and left as it is."""

import json
from contextlib import closing

import pytest

from engine.base.errors import RefusedError
from saves.home import ELSEWHERE, remember, saved_games, saves_folder
from saves.preferences import FILE, load_preferences
from tests.games import lonehand
from tests.tui.forms.menus import Menus
from tui.forms.title import title_form


@pytest.fixture(autouse=True)
def made(home):
    home.mkdir()


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (b'{\n"hints": false,\n}', "not valid JSON at line"),
        (b'{"look": "\xe9"}', "not UTF-8"),
        (b"[]", "between { and }"),
        (b"[" * 99_999, "too deep"),
        (b'{"hints": "no"}', "hints should be true or false"),
        (b'{"look": ["pink"]}', "look should be one of dark, light"),
        (b'{"hint": false}', "no setting 'hint'"),
    ],
    ids=range(7),
)
def test_damaged_preferences_are_reported_and_never_overwritten(damage, fault, home):
    (home / FILE).write_bytes(damage)
    assert fault in lonehand("play", "--plain").out
    menus = Menus(title_form)
    assert "fault" in menus.field("Settings").about
    assert fault in menus.pick("Settings").form.intro
    with pytest.raises(RefusedError, match="Mend it"):
        menus.turn("Hints")
    menus.pick("Set the file aside").turn("Hints")
    assert (menus.form.intro, load_preferences().hints) == ("", False)
    assert (home / "settings-damaged-1.json").read_bytes() == damage


def test_the_sound_preferences_hold_beside_a_bad_one(home):
    (home / FILE).write_text('{"look": "light", "hints": 0}')
    assert load_preferences()[:3] == ("light", True, True)


def test_a_saves_folder_that_cannot_be_listed_is_given_as_the_cause():
    saves_folder().touch()
    cause = f"Cannot read {saves_folder()}: "
    assert cause in lonehand("resume", "--plain").err
    assert cause in Menus(title_form).pick("Games").form.intro
    assert cause in Menus(title_form).pick("Heroes").form.intro


@pytest.mark.parametrize("damage", [b'["a",]', b'{"a": 1}', b"[7]"])
def test_a_damaged_list_of_games_elsewhere_is_reported_and_kept(damage, home, tmp_path):
    (home / ELSEWHERE).write_bytes(damage)
    assert ELSEWHERE in lonehand("resume", "--plain").err
    assert "will not be listed" in lonehand("play", "--plain", "--save", tmp_path / "mine").out
    assert (home / ELSEWHERE).read_bytes() == damage
    lonehand("play", "--plain")
    with closing(Menus(title_form).pick("Continue").open_game) as open_game:
        assert ELSEWHERE in open_game.warning


def test_a_game_elsewhere_is_not_forgotten_while_it_is_missing_or_others_follow(home, tmp_path):
    (home / ELSEWHERE).write_text(json.dumps([str(first := tmp_path / "on a stick")]))
    for number in range(60):
        remember(tmp_path / str(number))
    first.touch()
    assert saved_games() == [first]
