"""A data folder that release 0.1.0 wrote, which every later one must open whole."""

import json
import re
import shutil
from contextlib import closing
from unittest.mock import Mock

import pytest

from engine.state.timeline import StepKind
from saves.heroes.away import waiting_endings
from saves.heroes.roster import read_roster, roster_path
from saves.log.reader import read_log
from saves.preferences import Preferences, load_preferences
from tests.games import SYSTEMS, lonehand
from tests.saves.logs import FIRST_RELEASE, play_on, story
from tests.tui.forms.menus import Menus, played_out
from tui.forms.roster import roster
from tui.games.open_game import OpenGame

GAMES = sorted(path.stem for path in (FIRST_RELEASE / "home" / "saves").iterdir())


@pytest.fixture(autouse=True)
def old_home(home):
    return shutil.copytree(FIRST_RELEASE / "home", home)


def hero(name):
    return next(each for each in read_roster().roster.heroes.values() if each.name == name)


def test_the_games_hold_every_event_that_the_release_had():
    schema = (FIRST_RELEASE / "schema.txt").read_text(encoding="utf-8")
    stored = {
        event["is"]
        for path in (FIRST_RELEASE / "home" / "saves").iterdir()
        for line in path.read_bytes().splitlines()[2:]
        for event in json.loads(line)["events"]
    }
    assert stored == set(re.findall(r"^event (\w+)", schema, re.M))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_tells_the_story_that_it_always_did(name, home):
    path = home / "saves" / f"{name}.jsonl"
    assert story(path) == (FIRST_RELEASE / "stories" / f"{name}.txt").read_text(encoding="utf-8")
    assert lonehand("verify", path).status == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_game_in_mid_fight_carries_on_to_its_end(system, home):
    path = home / "saves" / f"{system}-mid-fight.jsonl"
    before = read_log(path).timeline
    with closing(OpenGame.resume(path)) as open_game:
        assert open_game.game.world == before.world
        assert open_game.game.world.fight.round > 1
        play_on(open_game.game)
    after = read_log(path).timeline
    assert after.world.result
    assert after.steps[: len(before.steps)] == before.steps


def test_the_roster_has_its_veteran_and_its_dead():
    reading = read_roster()
    assert (reading.fault, reading.damaged, len(reading.roster.paid)) == ("", (), 3)
    veteran, dead = hero("Zoë Marsh"), hero("Odo Fenn")
    assert (veteran.rank, len(veteran.deeds), len(veteran.known)) == (1, 1, 2)
    assert (veteran.dead, dead.dead) == (False, True)
    assert dead.died_at == "The Night Ferry"
    assert dead.bequest is not None


def test_a_hero_who_was_away_is_paid_and_the_old_roster_is_kept(home):
    old, before = roster_path().read_bytes(), read_roster().roster
    kit, menus = hero("Kit Ferrar"), Menus(roster())
    assert roster_path().read_bytes() == old
    with closing(menus.pick("Kit Ferrar", "Go to their game").open_game) as open_game:
        assert open_game.path == home / "saves" / "grid-mid-fight.jsonl"
        played_out(open_game).pick("Accept this ending")
    paid = hero("Kit Ferrar")
    assert (paid.rank, paid.away, paid.deeds[-1].adventure) == (2, None, "The Ninth Bride")
    assert (paid.bequest or paid.hero.sheet).earned > kit.hero.sheet.earned
    assert read_roster().roster.without(kit.id).heroes == before.without(kit.id).heroes
    assert read_roster().version == 2
    menus = Menus(roster())
    menus.pick(menus.labels[0], "Accept this ending")
    assert [path.read_bytes() for path in home.glob("roster*.v1")] == [old]


def test_a_damaged_old_line_can_be_mended_after_the_rest_are_converted():
    kit = hero("Kit Ferrar")
    roster_path().write_bytes(roster_path().read_bytes().replace(b"Kit Ferrar", b"K\xeft Ferrar"))
    Menus(roster()).pick("Zoë Marsh", "Trade").type("pilot")
    roster_path().write_bytes(roster_path().read_bytes().replace(b"K\xeft", b"Kit"))
    assert (read_roster().version, hero("Kit Ferrar")) == (2, kit)


def test_an_ending_still_waits_and_a_game_without_stakes_is_not_even_read(home, monkeypatch):
    free = home / "saves" / "free-play.jsonl"
    free.write_bytes(free.read_bytes().replace(b'"result":null', b'"result":"defeat"'))
    monkeypatch.setattr("saves.heroes.away.read_log", reading := Mock(wraps=read_log))
    assert [path.name for path, _ in waiting_endings(read_roster().roster)] == ["waiting.jsonl"]
    assert free not in [call.args[0] for call in reading.call_args_list]


def test_the_settings_are_as_they_were_left():
    assert load_preferences() == Preferences("light", tumble=False, hints=False)


def test_a_game_of_free_play_takes_up_threads_surprises_and_the_deck(home):
    with closing(OpenGame.resume(home / "saves" / "free-play.jsonl")) as open_game:
        game = open_game.game
        assert StepKind.RESTART not in {step.kind for step in game.timeline.steps[-3:]}
        while game.prompt.title != "What do you call for?":
            game.answer(game.prompt.default)
        for answer in (("new-vow", "Go home"), ("4",), ("surprise",), ("scene",), ("card",)):
            game.answer(*answer)
        play_on(game)
    world = read_log(open_game.path).timeline.world
    assert (world.quests[0].name, bool(world.result)) == ("Go home", True)
