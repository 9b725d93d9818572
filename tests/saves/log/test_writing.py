"""Whatever was shown is on the disk, and nothing on the disk is lost by accident."""

import errno
import os
import random
import resource
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from attrs import evolve

from engine import systems
from engine.base.errors import RefusedError
from engine.gm import asides
from engine.play.game import Game
from engine.state.aside_events import DiceThrown
from saves.home import saves_folder
from saves.log.lines import LONGEST_LINE
from saves.log.reader import read_log
from saves.log.writer import delete_game
from tests.games import lonehand
from tests.saves.logs import play_on, start, story
from tui.games.open_game import OpenGame

FERRY = Path(__file__).parents[1] / "ferry.toml"
FULL = OSError(errno.ENOSPC, "No space left on device")


@contextmanager
def room_for(size):
    """Have the system itself fail any write that goes past so many bytes of a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    "failure",
    [lambda size: room_for(size + 20), lambda size: patch("os.fsync", side_effect=FULL)],
    ids=["half written", "not flushed"],
)
def test_a_failed_write_is_not_done_and_play_goes_on(save, failure):
    with closing(OpenGame.resume(save)) as open_game:
        game, before = open_game.game, save.read_bytes()
        world, prompt = game.world, game.prompt
        for act in (lambda: game.answer(prompt.default), open_game.undo):
            with pytest.raises(RefusedError, match="Cannot save"), failure(len(before)):
                act()
            assert (game.world, game.prompt, save.read_bytes()) == (world, prompt, before)
        play_on(game)
    assert read_log(save).timeline.steps == game.timeline.steps


def test_a_failed_start_leaves_nothing(tmp_path):
    with pytest.raises(RefusedError, match="Cannot write"), room_for(500):
        start(tmp_path / "new.jsonl")
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_explained(save):
    with patch("os.open", side_effect=OSError(errno.EROFS, "Read-only file system")):
        assert "Read-only file system" in lonehand("resume", save, "--plain").err
        assert lonehand("export", save).status == 0


def test_resuming_what_is_not_there_makes_nothing(tmp_path):
    for path in (tmp_path / "no" / "game.jsonl", tmp_path / "game.jsonl", tmp_path):
        assert lonehand("resume", path, "--plain").status == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["play", "export", "branch"])
def test_no_command_overwrites_a_file(save, command):
    before = save.read_bytes()
    argv = {
        "play": [FERRY, "--plain", "--save"],
        "export": [save, "-o"],
        "branch": [save, "--save"],
    }
    ran = lonehand(command, *argv[command], save)
    assert ran.status == 1
    assert "already exists" in ran.err
    assert save.read_bytes() == before
    assert list(save.parent.iterdir()) == [save]


def test_a_second_writer_is_refused_by_any_name_and_readers_are_not(save, tmp_path):
    (link := tmp_path / "link.jsonl").symlink_to(save)
    with closing(OpenGame.resume(save)):
        for path in (save, link, save):
            assert "another terminal" in lonehand("resume", path, "--plain").err
        with pytest.raises(RefusedError, match="another terminal"):
            delete_game(save)
        assert [lonehand(command, save).status for command in ("verify", "export")] == [0, 0]
    assert list(save.parent.iterdir()) == [save]
    OpenGame.resume(save).close()


@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: path.write_bytes(b"mine")])
def test_a_file_that_changes_in_mid_game_is_not_written_to(save, meddle):
    with closing(OpenGame.resume(save)) as open_game:
        meddle(save)
        with pytest.raises(RefusedError, match="not done"):
            asides.note(open_game.game, "lost")
    assert not save.exists() or save.read_bytes() == b"mine"


def test_nothing_is_written_that_could_not_be_read(save):
    with closing(OpenGame.resume(save)) as open_game:
        asides.throw(open_game.game, "1d6*999999*999999*999999*999999")
        with pytest.raises(RefusedError, match="too long"):
            asides.note(open_game.game, "x" * LONGEST_LINE)
        with pytest.raises(RefusedError, match="a log cannot hold it"):
            open_game.game.aside(DiceThrown("1d6", "(1)", 1.5))
    assert read_log(save).timeline.steps == open_game.game.timeline.steps


@pytest.mark.parametrize("name", ['Kit "Ash" 1/2: why?', "龍", "../.."])
def test_any_name_gets_a_safe_file_of_its_own(name):
    party = (evolve(systems.load("v6").sheets.quick_start[0], name=name),)
    for _ in range(2):
        start(party=party).close()
    paths = list(saves_folder().iterdir())
    assert [read_log(path).timeline.world.lead.name for path in paths] == [name, name]
    assert all(path.stem.replace("-", "").isalnum() and path.stem.isascii() for path in paths)


def test_the_game_outlives_its_adventures_file(tmp_path):
    adventure, path = tmp_path / "ferry.toml", tmp_path / "game.jsonl"
    adventure.write_bytes(FERRY.read_bytes())
    lonehand("play", adventure, "--plain", "--save", path)
    adventure.unlink()
    assert "Midstream" in lonehand("resume", "--plain", typed="\n" * 9).out


def test_undos_survive_a_restart_and_the_dice_come_again(save):
    with closing(OpenGame.resume(save)) as open_game:
        play_on(open_game.game)
        whole = story(save)
        for _ in range(4):
            open_game.undo()
    assert story(save) != whole
    lonehand("resume", save, "--plain", typed="\n" * 99)
    assert story(save) == whole


def test_a_branch_keeps_its_root_and_leaves_the_original_alone(finished):
    before, original = finished.read_bytes(), read_log(finished)
    first = Path(lonehand("branch", finished, "--step", 7).out.strip())
    second = read_log(Path(lonehand("branch", first, "--step", 6).out.strip()))
    assert second.timeline.steps == original.timeline.steps[:6]
    assert second.header.root == original.header.id != second.header.id
    assert finished.read_bytes() == before
    assert "no step 999" in lonehand("branch", finished, "--step", 999).err


def test_after_a_bug_the_player_is_told_where_the_game_is(tmp_path):
    path = tmp_path / "my game.jsonl"
    with patch.object(Game, "answer", side_effect=ZeroDivisionError):
        ran = lonehand("play", FERRY, "--plain", "--save", path, typed="/note kept\n1\n")
    assert ran.status == 70
    assert f"saved in {path}" in ran.err
    assert "Note: kept" in lonehand("resume", path, "--plain").out


def test_a_killed_process_loses_nothing_shown_and_leaves_no_lock(save):
    chance = random.Random(1)
    for life in range(3):
        argv = [sys.executable, "-u", "-m", "tui", "resume", save, "--plain"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(argv, cwd=Path(__file__).parents[3], **pipes) as process:
            os.write(
                process.stdin.fileno(), b"".join(b"/note %d.%d.\n" % (life, n) for n in range(999))
            )
            shown = [next(line for line in process.stdout if b"Note: %d." % life in line)]
            assert "another terminal" in lonehand("resume", save, "--plain").err
            time.sleep(chance.random() / 50)
            process.kill()
            shown += [line for line in process.stdout if b"Note: " in line]
        kept = story(save)
        assert all(line.decode() in kept for line in shown)
    assert lonehand("resume", save, "--plain").status == 0
    assert list(save.parent.iterdir()) == [save]
