"""A picture of every screen, at both sizes, each reached by keys."""

import os
from datetime import date, datetime
from itertools import count

import pytest

from content.library import STARTER
from content.loader import load_adventure
from content.sagas import open_saga
from saves.home import saved_games
from tests import games
from tests.tui.driving import LARGE, SMALL, Patient, sit, still, until
from tui.app.app import Lonehand
from tui.forms.form import Play

pytestmark = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "160x50"])
NUMBER = {system: str(number) for number, system in enumerate(games.SYSTEMS, 1)}


class Monday(date):
    @classmethod
    def today(cls):
        return cls(2024, 1, 1)


@pytest.fixture(autouse=True)
def nothing_left_to_chance(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LONEHAND_HOME", "home")
    ids = count()
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(ids):06}".ljust(2 * size, "0"))
    monkeypatch.setattr("tui.forms.new_game.date", Monday)
    still()


def ferry(system="statless"):
    return sit(system=system, loaded=load_adventure(STARTER))


def keys(script):
    """What presses keys that are parted by spaces. A word in quotes is typed."""
    each = [k for word in script.split() for k in (word[1:-1] if word[0] == "'" else [word])]

    async def press(pilot):
        await (pilot := Patient(pilot.app)).pause()
        await pilot.press(*each)

    return press


@pytest.mark.parametrize(
    "script",
    {
        "title": "",
        "adventures": "2",
        "rules": "2 1",
        "party": "2 1 1",
        "sagas": "3",
        "practice": "4 3",
        "heroes": "5",
        "settings": "6",
    }.items(),
    ids=lambda item: item[0],
)
def test_menu(snap_compare, size, script):
    assert snap_compare(Lonehand(), run_before=keys(script[1]), terminal_size=size)


@pytest.mark.parametrize(
    "script",
    {
        "scene": "",
        "note": "n 'Ice?'",
        "asides": "n 'Hurry' enter o 3 'Thin?' enter d '4d6kh3' enter",
        "oracle": "o",
        "cast": "p down",
        "odds": "w",
        "commands": "colon 're'",
        "help": "question_mark",
        "ask-or-look": "5",
        "something-else": "7 'Swim' enter",
        "how": "7 'Swim' enter enter",
        "find": "n 'Ice?' enter f",
        "light": "s 1 escape 2",
        "high-contrast": "s 1 1 escape 2",
    }.items(),
    ids=lambda item: item[0],
)
def test_play(snap_compare, size, script):
    assert snap_compare(Lonehand(Play(ferry())), run_before=keys(script[1]), terminal_size=size)


@pytest.mark.parametrize(
    "script",
    {"ending": "", "replay": "5 right right", "export": "4"}.items(),
    ids=lambda item: item[0],
)
def test_finished(snap_compare, size, script):
    open_game = until(ferry(), lambda game: game.prompt is None)
    app = Lonehand(Play(open_game, resumed=True))
    assert snap_compare(app, run_before=keys(script[1]), terminal_size=size)


def test_list_of_games(snap_compare, size):
    until(ferry("v6"), lambda game: game.prompt is None).close()
    ferry("grid").close()
    for day, path in enumerate(sorted(saved_games())):
        noon = datetime(2023, 11, 15 + day, 12).timestamp()
        os.utime(path, (noon, noon))
    assert snap_compare(Lonehand(), run_before=keys("7"), terminal_size=size)


@pytest.mark.parametrize(
    "script",
    {"scene": "3 1", "thread": "4 1 'Ferry' enter 1", "lists": "4 1 'Ferry' enter 1 l"}.items(),
    ids=lambda item: item[0],
)
def test_free_play(snap_compare, size, script):
    app = Lonehand(Play(sit("sandbox", "statless")))
    assert snap_compare(app, run_before=keys(script[1]), terminal_size=size)


def asked(title, times=1):
    """Whether a game has come to that question for that many times."""
    seen = count(1)
    return lambda game: game.prompt.title == title and next(seen) == times


@pytest.mark.parametrize("script", {"fork": "", "map": "m"}.items(), ids=lambda item: item[0])
def test_tale(snap_compare, size, script):
    app = Lonehand(Play(until(sit("gothic", "statless"), asked("Which way?", 2)), resumed=True))
    assert snap_compare(app, run_before=keys(script[1]), terminal_size=size)


@pytest.mark.parametrize(
    ("question", "script"),
    [
        ("There is time for one thing", ""),
        ("Who needs you most?", ""),
        ("Who needs you most?", "m"),
    ],
    ids=["home", "hooks", "region"],
)
def test_saga(snap_compare, size, question, script):
    open_game = until(sit(system="statless", loaded=open_saga("gothic", 3)), asked(question, 3))
    app = Lonehand(Play(open_game, resumed=True))
    assert snap_compare(app, run_before=keys(script), terminal_size=size)


@pytest.mark.parametrize("system", games.SYSTEMS)
class TestSystem:
    def test_roll(self, snap_compare, size, system):
        assert snap_compare(Lonehand(Play(ferry(system))), run_before=keys("1"), terminal_size=size)

    def test_sheet(self, snap_compare, size, system):
        assert snap_compare(Lonehand(Play(ferry(system))), run_before=keys("c"), terminal_size=size)

    def test_fight(self, snap_compare, size, system):
        script = f"4 {NUMBER[system]} 4 1 1 enter enter enter"
        assert snap_compare(Lonehand(), run_before=keys(script), terminal_size=size)

    def test_builder(self, snap_compare, size, system):
        script = f"2 1 {NUMBER[system]} 6 down down down right"
        assert snap_compare(Lonehand(), run_before=keys(script), terminal_size=size)
