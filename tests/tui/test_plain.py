import io
import json
import os
import re
import subprocess
import sys
from functools import partial
from unittest.mock import patch

import pytest

from engine.gm.master import GameMaster
from saves.home import saved_games
from tests import games
from tests.games import lonehand
from tests.tui.driving import bout, sit, until
from tui.cli.arguments import COMMANDS
from tui.forms.form import Field, Form, Say
from tui.plain.forms import run_plain
from tui.plain.lines import InputEnded
from tui.plain.play import PlainGame


def play(*flags, typed=""):
    return lonehand("play", *flags, "--plain", "--seed", 5, typed=typed)


def outcome():
    return json.loads(lonehand("verify", saved_games()[0], "--json").out)["outcome"]


@pytest.mark.parametrize("system", games.SYSTEMS)
@pytest.mark.parametrize("adventure", ["drowned-bell", "wasteland", "sandbox"])
def test_empty_lines_reach_the_end(adventure, system):
    assert play(adventure, "--system", system, typed="\n" * 600).status == 0
    assert outcome() in ("won", "lost")


def test_the_end_of_the_input_leaves_the_game_saved_at_the_same_prompt():
    first, again = play(typed="1\n\n\n"), lonehand("resume", "--plain")
    assert (first.status, again.status, outcome()) == (0, 0, None)
    assert again.out.split("\n\n")[-1] == first.out.split("\n\n")[-1]
    assert again.out.startswith("Previously")


def test_one_seed_is_one_game_played_straight_or_resumed_at_every_step(tmp_path):
    straight, stopped = tmp_path / "straight.jsonl", tmp_path / "stopped.jsonl"
    play("--system", "statless", "--save", straight, typed="\n" * 8)
    play("--system", "statless", "--save", stopped)
    for _ in range(8):
        lonehand("resume", stopped, "--plain", typed="\n")
    assert lonehand("replay", straight, "--plain") == lonehand("replay", stopped, "--plain")


@pytest.mark.parametrize("answer", ["0", "99", "-1", "yes", "1.5", "²", "9" * 5000, "/fly"])
def test_a_wrong_answer_is_explained_and_asked_again(answer):
    out = play(typed=f"{answer}\n").out
    assert out.count("What do you do?") == 2
    assert "is not an option" in out or "Choose from: /note" in out


def test_slash_commands_can_interrupt_any_question():
    asides = "/note 1) not an option\n/ask Is it raining?\n/roll 3d6+2\n/sheet\n/cast\n/help\n"
    menu = play().out
    something_else = re.search(r"^(\d+)\) Something else", menu, re.M)[1]
    out = play(typed=f"{asides}{something_else}\n{asides}I hum\n{asides}/quit\n1\n").out
    assert (
        out.count("Oracle: Is it raining?")
        == out.count("3d6+2: (")
        == out.count("Goal: Silence") - 1
        == 3
    )
    assert "Something else: I hum" in out
    assert not re.search(r"^1\) not an option", out, re.M)


def test_undo_leaves_the_undone_step_out_of_the_replay():
    play("--system", "statless", typed="2\n/note kept\n/undo\n1\n")
    story = lonehand("replay", saved_games()[0], "--plain").out
    assert story.count("\n> ") == 1
    assert "kept" in story and "Hint" not in story


def test_physical_dice_are_asked_for_until_they_are_possible():
    out = play("--system", "statless", typed="/dice on\n1\n1 2\n101\n07\n").out
    assert "That is 2 dice" in out and "cannot show 101" in out and ": 07" in out


def test_people_can_be_renamed_and_noted():
    out = play("--name", "Kit", typed="/rename kit: Old Tom\n/about Old Tom: limps\n/cast\n").out
    assert "Old Tom (hero)" in out and "Your note: limps" in out


def test_one_word_of_a_name_will_do_if_only_one_person_has_it():
    assert "is now Tom" in play("--name", "Kit van Ash", typed="/rename van: Tom\n").out


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_a_turn_reports_everyone_who_is_fighting(system, capsys):
    open_game = until(sit(system=system, loaded=bout(3)), lambda game: game.prompt.kind == "turn")
    with patch("sys.stdin", io.StringIO()), pytest.raises(InputEnded):
        PlainGame(open_game).play()
    report = capsys.readouterr().out.split("\n\n")[-1]
    assert report.count(": health ") == len(open_game.game.world.both_sides) > 2


@pytest.mark.parametrize(
    ("name", "start"), [("a.HTML", "<!DOCTYPE"), ("a.lonelog.md", "---"), ("a.txt", "# ")]
)
def test_an_export_takes_its_format_from_its_name(tmp_path, name, start):
    play()
    lonehand("export", saved_games()[0], "-o", tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("argv", ["", *COMMANDS, *(f"roll {id}" for id in games.SYSTEMS)])
def test_every_command_has_help(argv):
    ran = lonehand(*argv.split(), "--help")
    assert (ran.status, ran.out.startswith(f"usage: lonehand {argv}")) == (0, True)


def test_odds_and_rolls_load_nothing_of_the_world():
    code = (
        "import sys; from engine import systems; import tui.cli.main, tui.cli.commands.odds, "
        "tui.cli.commands.roll; list(map(systems.calculator, systems.PACKAGES)); "
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "engine.dice.odds" in loaded.split()
    assert not {"engine.state.world", "engine.state.people", "engine.state.events", "rich"} & {
        *loaded.split()
    }


def test_an_awkward_name_gets_a_safe_file_and_stays_as_typed():
    name = 'Kit "Ash" 1/2: why? 龍'
    for _ in range(2):
        assert name in play("--name", name).out
    assert [bool(re.fullmatch(r"[\w.-]+", path.name)) for path in saved_games()] == [True, True]


def test_the_title_menu_leads_to_a_game_in_plain_mode():
    out = lonehand("--plain", typed="2\n1\n3\n1\n").out
    assert "Statless rules" in out and "What do you do?" in out


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        ("play nowhere --plain", "drowned-bell"),
        ("play missing.toml --plain", "no file missing.toml"),
        ("play --system dnd", "statless"),
        ("play --seed x", "whole number"),
        ("play sandbox --setting mars --plain", "gothic"),
        ("play gothic --setting fantasy --plain", "only for sandbox"),
        ("roll v6 --attribute 4 --skill 1 --dice 1244", "cannot show 1244"),
        ("play", "--plain"),
        ("resume --plain", "no game"),
        ("fly", "simulate"),
        ("odds grid --pool 100000", " to "),
        ("roll v6 --attribute 2 --skill 1 --dice 1,7", "cannot show 7"),
        ("roll v6 --attribute 2 --skill 1 --dice 1", "Too few"),
        ("roll v6 --attribute 2 --skill 1 --dice 1,2,3", "Too many"),
    ],
)
def test_a_mistake_gets_one_line_and_saves_nothing(argv, said):
    ran = lonehand(*argv.split())
    assert ran.status in (1, 2)
    assert said in ran.err and ran.err.count("\n") == 1
    assert not saved_games()


def test_adventures_lists_every_kind():
    listed = json.loads(lonehand("adventures", "--json").out)
    assert listed[0]["id"] == "drowned-bell"
    assert [row["kind"] for row in listed] == ["written"] * 4 + ["generated"] * 4 + ["sandbox"]


def test_simulate_reports_the_same_figures_for_the_same_seed():
    runs = [
        lonehand("simulate", "gothic", "--system", "v6", "--games", 30, "--json") for _ in range(2)
    ]
    figures = json.loads(runs[0].out)
    assert runs[0] == runs[1]
    assert (figures["games"], figures["stuck"], sum(figures["endings"].values())) == (30, 0, 30)
    assert "30 of 30" in runs[0].err


def test_simulate_names_the_seed_of_a_game_that_crashes():
    from engine.bots.simulation import simulate
    from engine.gm.opening import Setup
    from tui.cli.commands.simulate import tally

    script = games.script("drowned-bell", "v6")
    crashed = simulate(
        GameMaster(script, Setup(41, script.system.sheets.quick_start)), lambda *_: 1 / 0
    )
    assert tally([crashed])["faults"] == {41: "crashed: ZeroDivisionError('division by zero')"}


def test_unicode_survives_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ran = subprocess.run(
        [sys.executable, "-m", "tui", "play", "--plain", "--name", "Zoë 龍"],
        input="/note — ñ\n".encode(),
        env=os.environ | ascii_only,
        capture_output=True,
        check=True,
    )
    for text in (ran.stdout.decode(), lonehand("replay", saved_games()[0], "--plain").out):
        assert "Zoë 龍" in text and "— ñ" in text


@pytest.mark.parametrize("bot", ["sensible", "greedy", "random"])
def test_every_bot_finishes_free_play(bot):
    ran = lonehand("simulate", "sandbox", "--games", 4, "--bot", bot, "--json")
    assert json.loads(ran.out)["stuck"] == 0


@pytest.mark.parametrize(
    ("words", "odds", "warned"),
    [
        ("very likely: is it open?", "90%", False),
        ("Likely is it open?", "70%", False),
        ("very unlikely, is it open?", "10%", False),
        ("30%: is it open?", "30%", False),
        ("dubious: is it open?", "50%", True),
        ("remote control in the drawer?", "50%", True),
        ("Is it likely at 10:30?", "50%", False),
    ],
)
def test_a_likelihood_is_understood_or_the_player_is_told(words, odds, warned):
    out = play(typed=f"/ask {words}\n").out
    assert f"{odds}: d20" in out
    assert ("part of the question" in out) == warned


def test_a_note_of_several_lines_outlasts_the_end_of_the_input():
    play(typed="/note\nOne.\n\n")
    lonehand("resume", "--plain", typed="/note\n2\n.\n/note\nFresh.\n.\n")
    story = lonehand("replay", saved_games()[0], "--plain").out
    assert "Note: One.\n\n  2\n" in story and "Note: Fresh." in story and "\n> " not in story


def test_a_finished_game_that_is_reopened_can_be_undone():
    until(sit(), lambda game: game.prompt is None).close()
    assert outcome()
    assert "Undone." in lonehand("--plain", typed="1\n/undo\n").out
    assert outcome() is None


def test_resuming_a_finished_game_offers_undo_and_an_empty_line_changes_nothing():
    until(sit(), lambda game: game.prompt is None).close()
    assert "/undo takes back" in lonehand("resume", "--plain", typed="\n/undo\n").out
    assert outcome()
    assert "Undone." in lonehand("resume", "--plain", typed="/nonsense\n/sheet\n/undo\n").out
    assert outcome() is None


def test_a_long_form_is_narrowed_by_typing(capsys):
    fields = [Field(f"Table {n}", partial(Say, f"Rolled {n}")) for n in range(500)]
    with patch("sys.stdin", io.StringIO("nowhere\ntable 317\n1\n2\n")):
        run_plain(lambda: Form("Tables", fields, search=True))
    out = capsys.readouterr().out
    assert re.findall(r"Rolled \d+", out) == ["Rolled 317", "Rolled 1"]
    assert "Nothing matches" in out and "30 of 500" in out and "Table 499" not in out


def test_tables_are_listed_and_rolled_on_by_part_of_a_name():
    out = play(typed="/tables twis\n/inspire twis\n").out
    assert "\ntwist: " in out and "Oracle: " in out
