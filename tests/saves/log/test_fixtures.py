"""Logs that earlier versions wrote, which every later one must open."""

import json
import shutil
from contextlib import closing

import pytest

from engine.bots.players import random_bot
from engine.bots.simulation import play_with
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.play.game import Game
from engine.systems import load
from saves.log.reader import read_log
from tests.games import SYSTEMS, lonehand, script
from tests.saves.logs import FIXTURES, play_on, start, story
from tui.games.open_game import OpenGame

each_system = pytest.mark.parametrize("system", SYSTEMS)


@each_system
@pytest.mark.parametrize("state", ["finished", "mid-fight"])
def test_a_fixture_tells_the_story_that_it_always_did(system, state):
    path = FIXTURES / f"{system}-{state}.jsonl"
    assert story(path) == path.with_suffix(".txt").read_text(encoding="utf-8")
    report = json.loads(lonehand("verify", path, "--json").out)
    assert report["outcome"] in (("won", "lost") if state == "finished" else (None,))
    assert report["undos"] == 1


@each_system
def test_a_fixture_in_mid_fight_plays_to_the_end(system, tmp_path):
    path = shutil.copyfile(FIXTURES / f"{system}-mid-fight.jsonl", tmp_path / "game.jsonl")
    with closing(OpenGame.resume(path)) as open_game:
        assert open_game.game.world.fight
        play_on(open_game.game)
    assert read_log(path).timeline.world.result


@each_system
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_played_reads_back_the_same(system, seed):
    with closing(start(system=system, seed=seed)) as open_game:
        play_with(random_bot, open_game.game)
    timeline = read_log(open_game.path).timeline
    assert timeline.steps == open_game.game.timeline.steps
    assert timeline.world == open_game.game.world


def test_every_step_of_a_very_long_game_can_be_gone_back_to(monkeypatch):
    monkeypatch.setattr("engine.state.timeline.MOST_CHECKPOINTS", 4)
    game = Game(GameMaster(script("sandbox", "v6"), Setup(1, load("v6").sheets.quick_start)))
    worlds = [game.world]
    for scenes in (150, 30):
        for number in range(scenes):
            game.answer("own-scene", f"Room {number}")
            worlds.append(game.world)
        for _ in range(70):
            game.undo()
            worlds.pop()
        counts = range(1, len(worlds) + 1)
        assert [game.timeline.position_after(count).world for count in counts] == worlds


@each_system
def test_resuming_at_every_step_gives_the_same_game(system):
    with closing(start(system=system)) as straight:
        play_on(straight.game)
    open_game = start(system=system)
    while open_game.game.prompt:
        open_game.game.answer(open_game.game.prompt.default)
        open_game.close()
        open_game = OpenGame.resume(open_game.path)
    open_game.close()
    assert open_game.game.timeline.steps == straight.game.timeline.steps
