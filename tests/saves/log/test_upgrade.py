"""Playing on from a log in an older format."""

import json
import shutil
from contextlib import closing

import pytest

from engine.base.errors import RefusedError
from engine.gm import asides
from engine.state.world import Visits
from saves.log.lines import FORMAT
from saves.log.reader import read_log
from tests.games import lonehand
from tests.saves.logs import FIRST_RELEASE, lines_of, story
from tui.games.open_game import OpenGame
from tui.views.wording import shown_numbers

OLD = FIRST_RELEASE / "home" / "saves"


@pytest.fixture
def old(tmp_path):
    (tmp_path / "games").mkdir()
    return shutil.copyfile(OLD / "free-play.jsonl", tmp_path / "games" / "old.jsonl")


def note(path):
    with closing(OpenGame.resume(path)) as open_game:
        asides.note(open_game.game, "Later.")


def test_reading_an_old_game_changes_nothing(old):
    for command in ("verify", "export"):
        assert lonehand(command, old).status == 0
    assert list(old.parent.iterdir()) == [old]
    assert old.read_bytes() == (OLD / "free-play.jsonl").read_bytes()


def test_the_first_new_step_converts_the_game_and_keeps_the_old_file_beside_it(old):
    before, told, figures = old.read_bytes(), story(old), lonehand("verify", old, "--json").out
    note(old)
    assert old.with_name("old.jsonl.v1").read_bytes() == before
    assert lines_of(old)[0]["lonehand"] == FORMAT
    assert not read_log(old).header.stakes
    assert story(old).startswith(told) and "Later." in story(old)
    assert read_log(old).timeline.undos == json.loads(figures)["undos"] == 1


def test_an_earlier_original_is_never_overwritten(old):
    old.with_name("old.jsonl.v1").write_text("another game")
    note(old)
    assert old.with_name("old.jsonl.v1").read_text() == "another game"
    assert old.with_name("old.jsonl.2.v1").read_bytes() == (OLD / "free-play.jsonl").read_bytes()


def test_a_conversion_that_cannot_be_written_leaves_the_old_game_whole(old, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(RefusedError, match="No space left"):
        note(old)
    assert list(old.parent.iterdir()) == [old]
    assert old.read_bytes() == (OLD / "free-play.jsonl").read_bytes()


def test_what_the_old_marks_meant_is_in_the_world():
    world = read_log(OLD / "v6-mid-fight.jsonl").timeline.world
    first = next(iter(world.visits))
    assert world.visits[first] == Visits(1, world.visits[first].told | {0})
    assert f"else:{first}.0" in world.used
    assert "odds" in world.hints
    assert world.flair[0] == "i go in with my hat on straight"
    assert set(world.things) <= world.ever_had
    assert world.highest_clock >= world.clock
    villain = next(person for person in world.people.values() if person.profile.villain)
    assert all(text.startswith("Fortune ") for text in shown_numbers(villain.counters))


def test_a_damaged_old_line_is_named_like_any_other(old):
    lines = old.read_text("utf-8").splitlines()
    step = json.loads(lines[3])
    step["events"].append({"is": "marked", "mark": 7})
    old.write_text("\n".join((*lines[:3], json.dumps(step), "")), "utf-8")
    assert "line 4: events" in lonehand("verify", old).err
