"""Keeping free play: its notes, its lists and its exports."""

import pytest

from engine.gm import asides
from saves.export.formats import FORMATS
from saves.log.reader import read_log
from tests import games
from tests.games import lonehand
from tests.tui.forms.menus import Menus
from tui.app.drawing.colours import inks
from tui.app.drawing.pins import pins
from tui.forms.finding import find


def played(home, *lines):
    path = home / "free.jsonl"
    typed = "\n".join(lines) + "\n"
    return path, lonehand(
        "play", "sandbox", "--seed", 1, "--plain", "--save", path, typed=typed
    ).out


def test_notes_are_corrected_deleted_and_searched_and_stay_so_after_an_undo(home):
    path, out = played(
        home,
        *("/note Odo lied", "/note a slip", "", "/note Odo is dead", "/correct 3: Odo is alive"),
        *("/delete 2", "/undo", "/note the last", "/delete 2", "/notes odo"),
    )
    assert "There is no note 2." in out
    assert "Note 1: Odo lied\nNote 3: Odo is alive\n" in out
    timeline = read_log(path).timeline
    assert [timeline.story[at].words for at in timeline.notes if at] == [
        "Odo lied",
        "Odo is alive",
        "the last",
    ]
    texts = [format.render(timeline, True) for format in FORMATS.values()]
    for text in (*texts, lonehand("replay", path, "--plain").out):
        assert "Odo is alive" in text and "Odo is dead" not in text and "a slip" not in text
    assert lonehand("verify", path).status == 0


def test_a_note_on_someone_is_corrected_from_the_menus():
    game = games.game("sandbox", "v6")
    asides.note(game, "limps", game.world.lead.id)
    Menus(lambda: find(game)).pick("limps", "Correct it").type("limped")
    assert game.world.lead.notes == ("limped",)
    Menus(lambda: find(game)).pick("limped", "Delete it")
    assert game.world.lead.notes == ()


def test_a_scene_is_found_by_what_happened_in_it(home):
    _, out = played(home, "", "/note the bell rang", "", "/scenes bell rang", "/scenes 2", "/quit")
    assert out.count("\n2. ") == 2
    assert out.count("the bell rang") == 2


@pytest.mark.parametrize("format", FORMATS)
def test_free_play_exports_with_its_lists(format):
    game = games.game("sandbox", "v6")
    for answer in (("new-vow", "Ring <the> bell"), ("6",), ("new-place", "Far Tor"), ("scene",)):
        game.answer(*answer)
    lists = FORMATS[format].render(game.timeline, False).partition("Threads and vows")[2]
    assert all(words in lists for words in ("0 of 6; a vow", "Far Tor", game.world.lead.name))
    assert "<the>" not in lists


def test_live_tracks_are_pinned_until_they_are_put_aside():
    game = games.game("sandbox", "v6")
    for answer in (("new-vow", "Ring it"), ("4",), ("thread:vow#0",), ("progress",)):
        game.answer(*answer)

    def shown():
        return [line.plain.split() for line in pins(game.world, inks("dark", ""), 22, 5)]

    assert shown() == [["Tension:", "uneasy", "3/6"], ["Ring", "it", "■□□□"]]
    game.answer("thread:vow#0")
    game.answer("pin")
    assert len(shown()) == 1
