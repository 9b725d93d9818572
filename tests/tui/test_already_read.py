"""The game remembers what has been read, and deals the rest."""

import pytest

from content.library import FIRST, plots
from engine import systems
from saves.already_read import FILE, load_reading
from saves.home import home
from tests.games import SHELF, lonehand, told
from tests.tui.forms.menus import Menus, played_out
from tui.forms.title import title_form
from tui.games.starting import NewGame, dealt


def evening(setting="gothic", seed=None):
    loaded, seed = dealt(SHELF[setting], seed)
    open_game = NewGame(loaded, systems.load("statless"), seed).quick_start()
    played_out(open_game)
    open_game.close()
    return open_game


def test_no_plot_comes_twice_until_all_have_come_and_then_it_has_another_truth():
    tales = [evening().script.adventure.dealt for _ in range(len(plots("gothic")) + 1)]
    *firsts, again = tales
    assert len({tale.id for tale in firsts}) == len(firsts)
    assert (again.id, again.truth) not in [(tale.id, tale.truth) for tale in firsts]


def test_a_seed_that_is_given_ignores_what_has_been_read():
    assert told(evening(seed=5).game) == told(evening(seed=5).game)


def test_quick_start_gives_the_first_adventure_once():
    def quick_start():
        open_game = Menus(title_form).pick("Quick start").open_game
        open_game.close()
        return open_game.game.world.premise.title

    titles = [quick_start() for _ in range(6)]
    assert titles[0] == SHELF[FIRST].title
    assert len(set(titles)) == len(titles)


def test_undoing_and_resuming_count_nothing_twice():
    path = evening().path
    before = load_reading()
    assert lonehand("resume", path, "--plain", typed="/undo\n" + "\n" * 30).status == 0
    assert load_reading() == before


@pytest.mark.parametrize("damage", ["{", "[]", '{"gothic": {"plot x": "often"}}'])
def test_a_damaged_record_is_named_and_kept_and_play_goes_on(damage):
    home().mkdir(parents=True, exist_ok=True)
    (home() / FILE).write_text(damage)
    assert FILE in evening().warning
    assert [path.read_text() for path in home().glob("read-damaged*")] == [damage]
    assert load_reading()["gothic"]
