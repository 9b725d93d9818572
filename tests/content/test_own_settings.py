"""A folder in the data folder is a setting like the game's own."""

import json
import re
import shutil
from contextlib import closing

import pytest

from content.library import find, nemeses, region_of
from content.lore import lore_of
from engine import systems
from saves.log.reader import read_log
from tests.games import SYSTEMS, lonehand, told
from tests.saves.logs import play_on
from tests.tui.forms.menus import Menus
from tui.app.drawing.colours import inks
from tui.forms.practice import practice
from tui.games.open_game import OpenGame
from tui.games.starting import NewGame, dealt, dealt_saga


@pytest.fixture
def fens(home):
    assert lonehand("new", "--setting", home / "Fens").out.endswith("lonehand play fens\n")
    return home / "Fens"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def start(loaded, seed):
    return NewGame(loaded, systems.load("v6"), seed).quick_start()


def test_the_starter_is_sound_and_is_listed_once(fens):
    ran = lonehand("check", fens)
    assert (ran.status, ran.out) == (
        0,
        f"{fens}: no problems (a setting with 1 plot, 3 cards, borrowed sagas).\n",
    )
    *_, before, last = json.loads(lonehand("adventures", "--json").out)
    assert (before["id"], last["id"], last["kind"]) == ("sandbox", "fens", "generated")
    assert "already exists" in lonehand("new", "--setting", fens).err


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_starter_plays_to_an_end(fens, system):
    ran = lonehand(
        "simulate", "fens", "--system", system, "--games", 5, "--bot", "random", "--json"
    )
    assert (ran.status, json.loads(ran.out)["games"]) == (0, 5)


def test_free_play_has_its_names_foes_tables_and_deck(fens, home):
    with closing(start(*dealt(find("sandbox", home), 1, "fens"))) as open_game:
        game, lore = open_game.game, open_game.script.adventure.lore
        assert game.world.lead.name.split()[1] in lore_of(fens)["names"]["family"]
        assert (list(lore.foes), "action" in lore.tables) == (["fen_wight", "fowler"], True)
        game.answer("own-card")
        assert len(game.prompt.options) == 3 + 1


def test_a_tale_does_not_keep_the_tables_of_free_play(home):
    assert "action" not in dealt(find("gothic", home), 1)[0].source["lore"]["tables"]


def test_a_few_lines_are_a_setting_that_borrows_the_rest(home):
    (home / "moor").mkdir(parents=True)
    (home / "moor" / "setting.toml").write_text(
        'borrows = "gothic"\ncoin = "groat"\ncoins = "groats"'
    )
    assert lonehand("check", home / "moor").status == 0
    with closing(start(*dealt(find("moor", home), 1))) as open_game:
        premise = open_game.game.world.premise
        assert (premise.setting, premise.coins) == ("moor", "groats")


def test_its_colours_are_worn(fens):
    assert inks("dark", "fens").colours.accent == "#7fd1b9"
    assert inks("high contrast", "fens") is inks("high contrast", "")
    assert inks("dark", "gone") is inks("dark", "")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("setting.toml", "trades = [", "trades = [] # [", "setting.toml:11: trades: This list is"),
        ("setting.toml", "he = [", 'he = ["", ', "names.he[1]: This is empty"),
        ("setting.toml", '"fantasy"', '"fantsy"', "Did you mean 'fantasy'?"),
        ("setting.toml", '"#7fd1b9"', '"teal"', "colours.dark.accent: 'teal' is not a colour"),
        ("setting.toml", "The eel market", "{market}", "There is no table 'market'"),
        ("setting.toml", "coin =", "coin", "setting.toml:9: This is not valid TOML"),
        ("setting.toml", "coins =", "# coins =", "setting.toml:9: coin: The key 'coins' is"),
        ("setting.toml", "[colours.light]", "[colors.light]", "Did you mean 'colours'?"),
        ("scenes/eel_boat.toml", '"secret"', '"secrt"', "eel_boat.toml:15: scenes.eel_boat"),
        ("scenes/work_camp.toml", "[scenes", 'needs = "wet"\n[scenes', "There is no tag 'wet'"),
        ("plots/sluice.toml", 'next = "dry"', 'next = "dri"', "sluice.toml:"),
    ],
)
def test_a_fault_is_named_and_takes_nothing_else_with_it(fens, file, old, new, said):
    edit(fens / file, old, new)
    checked = lonehand("check", fens)
    assert (checked.status, said in checked.err) == (1, True)
    if "tag" not in said:
        assert said in lonehand("play", "fens", "--plain").err
    assert "fens" in lonehand("adventures").out
    assert lonehand("tables").status == lonehand("play", "sandbox", "--plain").status == 0


def test_a_missing_twist_table_is_borrowed(fens):
    edit(fens / "setting.toml", "[tables.twist]", "[tables.omen]")
    assert lore_of(fens)["tables"]["twist"] == lore_of("fantasy")["tables"]["twist"]


def test_a_table_that_free_play_would_pass_over_is_pointed_out(fens):
    edit(fens / "setting.toml", "[tables.place]", "[tables.places]")
    edit(fens / "setting.toml", "[tables.twist]", "[tables.faction]")
    ran = lonehand("check", fens)
    assert (ran.status, ran.out.count("advice"), "Call it 'place'" in ran.out) == (0, 1, True)


def test_its_foes_can_be_fought_for_practice_unless_it_is_damaged(fens):
    bout = Menus(practice()).pick("V6").turn("Setting", -1).turn("Foe", -1)
    assert (bout.field("Setting").value, bout.field("Foe").value) == ("fens", "fowler")
    with closing(bout.pick("Fight", "Quick start").open_game) as open_game:
        open_game.game.answer(open_game.game.prompt.default)
        assert "fowlers" in told(open_game.game)
    edit(fens / "setting.toml", "coin =", "coin")
    assert Menus(practice()).pick("V6").turn("Setting", -1).field("Setting").value == "wasteland"


def test_a_file_of_the_players_can_name_it(fens, home):
    lonehand("new", home / "ferry.toml")
    text = (home / "ferry.toml").read_text(encoding="utf-8")
    edit(home / "ferry.toml", re.search("(?m)^setting = .*", text)[0], 'setting = "fens"')
    assert lonehand("check", home / "ferry.toml").status == 0
    for name in ("ferry", str(home / "ferry.toml")):
        assert dealt(find(name, home), 1)[0].adventure.lore.coins == "pence"


def test_a_name_that_the_game_has_is_refused(fens, home):
    fens.rename(home / "gothic")
    assert "Rename the folder" in lonehand("play", "gothic/", "--plain").err
    assert lore_of("gothic")["title"] != "The Drowned Fens"


@pytest.mark.parametrize("kind", ["fens", "sandbox", "saga"])
def test_a_game_outlives_its_settings_folder(fens, home, kind):
    edit(fens / "setting.toml", '"fantasy"', '"gothic"')
    begun = dealt_saga("fens", 1) if kind == "saga" else dealt(find(kind, home), 1, "fens")
    with closing(start(*begun)) as open_game:
        if kind == "sandbox":
            open_game.game.answer("card")
    shutil.rmtree(fens)
    with closing(OpenGame.resume(open_game.path)) as resumed:
        play_on(resumed.game)
    assert read_log(open_game.path).timeline.world.result


def test_a_saga_plays_borrowed_plots_with_a_small_deck(fens):
    ran = lonehand("simulate", "fens", "--saga", "--games", 1, "--json")
    assert (ran.status, json.loads(ran.out)["stuck"]) == (0, 0)


def test_its_own_plot_is_dealt_any_hand_of_a_borrowed_deck(fens, home):
    shutil.rmtree(fens / "scenes")
    edit(fens / "plots" / "sluice.toml", ', gain = "way"', "")
    sizes = {len(dealt(find("fens", home), seed)[0].adventure.scenes) for seed in range(12)}
    assert 4 < min(sizes) <= max(sizes) < 25


def test_its_own_region_and_nemesis_are_checked_and_played(fens):
    shutil.copy(region_of("fantasy"), fens)
    (fens / "nemeses").mkdir()
    shutil.copy(nemeses("fantasy")[0], fens / "nemeses" / "mine.toml")
    assert "1 saga)" in lonehand("check", fens).out
    assert dealt_saga("fens", 1)[0].adventure.dealt.id == "mine"
    edit(fens / "saga.toml", 'home = "', 'home = "no_')
    assert "There is no place 'no_" in lonehand("check", fens).err


def test_the_rest_of_a_settings_file_is_no_fault_in_its_tables(fens):
    for command in (("tables", fens), ("draw", fens / "setting.toml")):
        ran = lonehand(*command)
        assert (ran.status, ran.err) == (0, "")
        assert ran.out


def test_sagas_are_not_simulated_in_a_namesake_of_the_folder_given(fens, tmp_path):
    other = shutil.copytree(fens, tmp_path / "elsewhere" / "fens")
    ran = lonehand("simulate", other, "--saga", "--games", "1")
    assert ran.status == 1 and f"For sagas, move {other} into" in ran.err
