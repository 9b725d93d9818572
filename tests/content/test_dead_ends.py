"""Adventures that run out of road, and those that only look as if they might."""

import json
import random
import sys

import pytest

from content.loader import load_adventure
from content.problems import ContentError
from engine import systems
from engine.bots.players import random_bot
from engine.bots.simulation import simulate
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.state.events import SceneEntered
from tests import games
from tests.content.test_checker import toml, written
from tests.games import lonehand


def sure(label="Go", **keys):
    choice = {key: keys.pop(key) for key in ("when", "unless", "stay", "again") if key in keys}
    return {"label": label, "then": {"text": "So.", **keys}, **choice}


def roll(win, fail, **keys):
    outcomes = {"win": {"text": "Yes.", **win}, "fail": {"text": "No.", **fail}}
    return {"label": "Try", "approach": "lore", **outcomes, **keys}


def scene(*choices, **keys):
    return {"title": "Here", "beats": [{"text": "Dust.", "choices": list(choices)}], **keys}


def tale(folder, route="hall", clock=9, **scenes):
    ending = {"title": "End", "text": "Over."}
    endings = {"late": ending | {"result": "defeat"}, "out": ending | {"result": "triumph"}}
    document = {"title": "T", "setting": "gothic", "goal": "G", "route": route, "endings": endings}
    document |= {"clock": {"name": "Dark", "size": clock, "ending": "late"}, "scenes": scenes}
    if '"key"' in json.dumps(scenes):
        document["things"] = {"key": {"kind": "item", "name": "the key"}}
    return written(folder, "\n".join(f"{key} = {toml(value)}" for key, value in document.items()))


def script(path):
    return Script(load_adventure(path).adventure, systems.load(games.SYSTEMS[0]))


OUT, BACK = {"next": "out"}, {"next": "hall"}
LOCKED = [{"when": "key", "to": "out"}, {"to": "hall"}]
SPINS = {"id": "spin", "next": [{"when": "money 3", "to": "spin"}], "choices": [sure()]}

RUNS_OUT = {
    "a loop's choices are used up": {
        "hall": scene(sure(next="pit"), next="pit"),
        "pit": scene(sure(**BACK), roll(OUT, BACK), next="hall"),
    },
    "a beat loops on itself": {"hall": {"title": "Here", "next": "out", "beats": [SPINS]}},
    "a used menu falls off the route": {"hall": scene(roll(OUT, BACK))},
    "the route visits a scene twice": {
        "route": ["hall", "pit", "hall"],
        "hall": scene(roll({"next": "pit"}, OUT)),
        "pit": scene(sure()),
    },
    "the deck is too small": {
        "route": ["hall", "any", "any"],
        "hall": scene(sure()),
        "pit": scene(roll(OUT, {}), kind="search"),
    },
    "the key can be missed": {"hall": scene(roll({"gain": "key"}, {}), next=LOCKED)},
    "an idea can miss the key": {
        "hall": scene(roll({"gain": "key"}, {"gain": "key"}), next=LOCKED[:1])
    },
    "only a lasting choice is left": {"hall": scene(sure(again=True, stay=True), roll(OUT, BACK))},
    "the fare has been spent": {"hall": scene(sure(money=-2, stay=True), sure(money=-2, **OUT))},
}
SOUND = {
    "a hub with a door": {"hall": scene(sure(**BACK), sure(**OUT), next="hall")},
    "a loop hands out its own key": {"hall": scene(sure(), sure(gain="key"), next=LOCKED)},
    "the clock fills first": {
        "clock": 2,
        "hall": scene(sure(clock=1), roll(OUT, {"clock": 1}), next="hall"),
    },
    "the way back is used up first": {
        "hall": scene(sure(next="pit"), sure(next="pit"), sure(next="pit")),
        "pit": scene(sure(**BACK), next="out"),
    },
    "a roll can be tried again": {"hall": scene(roll(OUT, BACK, again=True))},
    "one of two ways always holds": {
        "hall": scene(next=[{"when": "hurt", "to": "out"}, {"unless": "hurt", "to": "out"}])
    },
    "the fare is in hand": {"hall": scene(sure(money=-2, **OUT))},
    "the deck is large enough": {
        "route": ["hall", "any"],
        "hall": scene(sure()),
        "pit": scene(sure(**OUT), kind="search"),
    },
}


@pytest.mark.parametrize("name", RUNS_OUT)
def test_running_out_of_road_fails_the_check(tmp_path, name):
    ran = lonehand("check", tale(tmp_path, **RUNS_OUT[name]))
    (message,) = ran.err.splitlines()
    assert ran.status == 1
    assert "no way on" in message or "No ending can be reached" in message


@pytest.mark.parametrize("name", SOUND)
def test_an_adventure_that_cannot_run_out_passes(tmp_path, name):
    assert load_adventure(tale(tmp_path, **SOUND[name]), thorough=True).advice == ()


def test_play_says_that_there_is_no_way_on_and_lets_the_player_undo(tmp_path):
    path = tale(tmp_path, hall=scene(sure(), sure(when="hurt", **OUT), next="hall"))
    game = games.begin(script(path), 1)
    before = game.prompt
    game.answer(before.default)
    assert "no way on" in game.prompt.title
    assert game.world.result is None
    assert sum(isinstance(entry, SceneEntered) for entry in game.timeline.story) == 2
    game.undo()
    assert game.prompt == before
    assert json.loads(lonehand("simulate", path, "--games", "3", "--json").out)["stuck"] == 3


def test_a_choice_marked_again_stays_on_the_menu(tmp_path):
    path = tale(tmp_path, hall=scene(sure("Wait", again=True, stay=True, clock=1), sure(**OUT)))
    game = games.begin(script(path), 1)
    for _ in range(3):
        game.answer(game.prompt.default)
    assert (game.world.clock, game.prompt.options[0].label) == (3, "Wait")


def test_a_long_run_of_prose_plays(tmp_path):
    hall = {"title": "Here", "next": "out", "beats": [{"text": f"Step {n}."} for n in range(600)]}
    game = games.begin(script(tale(tmp_path, hall=hall)), 1)
    assert game.world.result.won
    assert "Step 599." in games.told(game)


def random_scenes(chance):
    names = ["hall", "pit", "loft"][: chance.randint(1, 3)]

    def some(odds, **keys):
        return {key: value for key, value in keys.items() if chance.random() < odds}

    def way():
        to = chance.choice([*names, "out", "out", "onward"])
        return [{"when": "key", "to": chance.choice([*names, "out"])}, to][chance.random() < 0.8 :]

    def outcome():
        return some(0.6, next=way()) | some(0.2, gain="key", clock=1, money=-2)

    def choice():
        made = sure(**outcome()) if chance.random() < 0.5 else roll(outcome(), outcome())
        return made | some(0.12, when="key", stay=True)

    scenes = {
        name: scene(*(choice() for _ in range(chance.randint(0, 3))), **some(0.6, next=way()))
        for name in names
    }
    return scenes | {"clock": 3, "route": [*names, *chance.choice([[], ["out"], ["hall"]])]}


def test_no_bot_gets_stuck_in_a_random_adventure_that_passes(tmp_path):
    verdicts = set()
    for seed in range(120):
        path = tale(tmp_path, **random_scenes(random.Random(seed)))
        try:
            playable = script(path)
        except ContentError:
            continue
        setups = (Setup(n, playable.system.sheets.quick_start) for n in range(6))
        stuck = any(simulate(GameMaster(playable, setup), random_bot).fault for setup in setups)
        verdicts.add((stuck, lonehand("check", path).status))
    assert verdicts - {(False, 1)} == {(True, 1), (False, 0)}


def chain(size, spelling="s"):
    scenes = {f"s{n}": scene(sure(), next=f"{spelling}{n + 1}") for n in range(size)}
    return scenes | {"route": "s0", f"s{size}": scene(roll(OUT, {"next": "s0"}))}


def shared_detour(size):
    stops = {f"r{n}": scene(roll({"next": "s0"}, {})) for n in range(size)}
    return chain(size) | stops | {f"s{size}": scene(), "route": [*stops, "out"]}


@pytest.mark.parametrize("shape", [chain, lambda size: chain(size, "z"), shared_detour])
def test_the_work_of_a_check_grows_in_step_with_the_file(tmp_path, shape):
    def calls(size):
        path, count = tale(tmp_path, **shape(size)), [0]
        sys.setprofile(lambda *_: count.append(count.pop() + 1))
        try:
            lonehand("check", path)
        finally:
            sys.setprofile(None)
        return count[0]

    assert calls(120) < 3.6 * calls(40)
