"""The list of games, Continue, and the figures at the end."""

import os
import shutil
from contextlib import closing
from unittest.mock import patch

import pytest

from engine.gm import asides
from engine.state import events as e
from engine.state.timeline import Step, StepKind
from saves.export.figures import figures
from saves.home import journals_folder, saves_folder
from saves.log import summary
from saves.log.reader import read_log
from tests.games import lonehand
from tests.saves.logs import FIXTURES, start
from tui.forms.form import Play, pick
from tui.forms.games import PAGE, games, latest
from tui.forms.title import title_form


def shelve(name, fixture="v6-mid-fight", age=0):
    saves_folder().mkdir(parents=True, exist_ok=True)
    path = shutil.copyfile(FIXTURES / f"{fixture}.jsonl", saves_folder() / f"{name}.jsonl")
    return aged(path, age)


def aged(path, age):
    os.utime(path, (1_700_000_000 - age,) * 2)
    return path


def damaged(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:5], b"oops\n", *lines[5:]]))
    return aged(path, 0)


def from_the_list(*answers):
    number = [field.label for field in title_form().fields].index("Games") + 1
    return lonehand("--plain", typed="".join(f"{answer}\n" for answer in (number, *answers)))


def continued():
    with closing(latest().open_game) as open_game:
        return open_game


def test_the_list_shows_each_game_and_a_damaged_one_hides_none():
    header = read_log(shelve("a", age=1)).header
    shelve("b", "grid-finished", age=2)
    (saves_folder() / "junk.jsonl").write_bytes(b"\x00\xff")
    (saves_folder() / "folder.jsonl").mkdir()
    *unread, fighting, over = games()().fields
    assert [field.value for field in unread] == ["cannot be read"] * 2
    assert fighting.label.endswith("· The Night Ferry")
    assert fighting.value.endswith("Midstream")
    assert f"v6 rules, seed {header.seed}" in fighting.about
    assert over.value.endswith(("Triumph", "Defeat"))


def test_only_a_page_of_games_is_opened():
    for number in range(2 * PAGE + 1):
        shelve(number, age=number)
    page = games()
    with patch("saves.log.summary.opened", wraps=summary.opened) as opened:
        form = page()
    assert opened.call_count == PAGE
    form.fields[0].turn(-1)
    assert [field.value for field in page().fields][0::2] == ["3 of 3"]


@pytest.mark.parametrize("tail", [b"", b"\r\n\r\n", b'{"step":"pl'])
def test_a_glance_finds_the_last_whole_step_however_long(tail):
    with closing(start()) as open_game:
        asides.rename(open_game.game, "hero#1", "Kit")
        asides.note(open_game.game, "long " * 50_000)
    open_game.path.write_bytes(open_game.path.read_bytes() + tail)
    assert summary.glance(open_game.path).at.hero == "Kit"


def test_continue_prefers_an_unfinished_game_and_says_what_it_passed_over():
    over = shelve("over", "v6-finished", age=1)
    assert continued().path == over
    unfinished = shelve("unfinished", age=2)
    assert continued().path == unfinished
    damaged(shelve("bad"))
    assert continued().path == unfinished
    assert "bad.jsonl, line 6" in continued().warning


def test_a_damaged_game_can_be_played_on_from_a_menu():
    path = damaged(shelve("bad"))
    before, form = path.read_bytes(), latest()()
    assert "line 6" in form.intro
    play = pick(form.fields[0])
    assert isinstance(play, Play)
    play.open_game.close()
    assert play.open_game.path != path
    assert path.read_bytes() == before


def test_resume_finds_a_game_that_was_saved_elsewhere(tmp_path, monkeypatch):
    assert "no game to resume" in lonehand("resume", "--plain").err
    older = shelve("older")
    monkeypatch.chdir(tmp_path)
    lonehand("play", "--plain", "--save", "mine.log")
    monkeypatch.chdir(tmp_path.parent)
    assert continued().path == tmp_path / "mine.log"
    (tmp_path / "mine.log").unlink()
    assert continued().path == older


def test_resuming_a_finished_game_shows_its_ending(finished):
    before = finished.read_bytes()
    ran = lonehand("resume", finished, "--plain")
    assert ran.out.startswith("\n== The far bank ==")
    assert "1 undo." in ran.out
    assert finished.read_bytes() == before


def test_deleting_asks_first():
    path = shelve("a")
    from_the_list(1, 4, "")
    assert path.exists()
    assert "No games yet" in from_the_list(1, 4, 2).out
    assert not list(saves_folder().iterdir())


def test_a_game_is_replayed_and_exported_from_the_list():
    shelve("a")
    assert "already shipped her oars" in from_the_list(1, 2).out
    ran = from_the_list(1, 3, 4, 2)
    (journal,) = journals_folder().iterdir()
    assert str(journal) in ran.out
    assert 'class="rules"' not in journal.read_text(encoding="utf-8")


def figures_after(*events):
    with closing(start()) as open_game:
        open_game.game.timeline.add(Step(StepKind.PLAY, events))
        return dict(figures(open_game.game.timeline))


def test_luck_is_measured_against_the_odds():
    leaps = [e.Staked("Leap", 0.25, True), e.Staked("Duck", 0.5, True)]
    shown = figures_after(*leaps, e.Staked("Lie", 0.05, False))
    assert shown["Luck"] == "2 of 3 tries came off, where the odds said 0.8. A lucky game"
    assert shown["Closest call"] == "“Leap” came off at 25%"
    assert shown["Seed"].startswith("1 ")
    assert "hated" in figures_after(*[e.Staked("Walk", 0.9, False)] * 2)["Luck"]
    assert "Luck" not in figures_after()


def test_a_clock_that_filled_was_no_close_call():
    ticks = e.ClockMoved("Lamp", 5, 5, 6), e.ClockMoved("Lamp", 1, 6, 6)
    assert "Leap" in figures_after(e.Staked("Leap", 0.25, True), *ticks)["Closest call"]


def test_the_closest_call_is_the_one_with_least_to_spare():
    leap, late = e.Staked("Leap", 0.25, True), e.ClockMoved("Lamp", 5, 5, 6)
    assert figures_after(leap, late)["Closest call"].startswith("Lamp reached 5 of 6")
    assert "down to 1 of" in figures_after(late, e.HealthChanged("hero#1", 1))["Closest call"]


def test_every_line_of_the_title_menu_leads_somewhere():
    for _ in ("with no game", "with the one that Quick start began"):
        for field in title_form().fields:
            step = pick(field)
            assert step, field.label
            if isinstance(step, Play):
                step.open_game.close()
    assert {"Continue", "Games"} < {field.label for field in title_form().fields}
