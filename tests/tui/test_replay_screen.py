"""The replay viewer, driven by its keys."""

import asyncio

from saves.home import journals_folder, saves_folder
from saves.log.reader import read_log
from tests.tui.driving import drive
from tests.tui.driving import screen as shown
from tui.app.screens import replay
from tui.forms.form import Replay


def watch(path, act, size=(80, 24)):
    """Run a test's coroutine with a pilot and the viewer."""

    drive(lambda pilot: act(pilot, pilot.app.screen), size=size, first=Replay(read_log(path)))


def test_stepping_shows_the_world_as_it_was(finished):
    timeline = read_log(finished).timeline
    last = len(timeline.steps)

    async def act(pilot, viewer):
        assert f"Step 1 of {last}" in await shown(pilot, "left")
        assert "Old Nan" not in await shown(pilot, "right")
        assert "Round" not in await shown(pilot)
        assert "2. Midstream" in await shown(pilot, "]")
        assert "Round 1" in await shown(pilot, "right")
        assert viewer.world == timeline.position_after(viewer.step).world
        assert "The far bank" in await shown(pilot, "end", "right")
        assert viewer.step == last
        await pilot.press("[", "[", "[")
        assert viewer.step == 1

    watch(finished, act)


def test_jumping_by_number_list_and_mouse(finished):
    last = len(read_log(finished).timeline.steps)

    async def act(pilot, viewer):
        assert f"1 to {last}." in await shown(pilot, "g", "0", "enter")
        assert "Step 3 of" in await shown(pilot, "backspace", "3", "enter")
        await pilot.press("5")
        assert viewer.step == 1 + round((last - 1) / 2)
        assert "Step 1 of" in await shown(pilot, "s", "1")
        await pilot.click(offset=(78, 22))
        assert viewer.step == last

    watch(finished, act)


def test_playing_runs_to_the_end_and_stops(finished, monkeypatch):
    async def act(pilot, viewer):
        assert "Playing 2×" in await shown(pilot, "space", "+")
        assert "Paused 1×" in await shown(pilot, "space", "-")
        assert viewer.step == 2
        monkeypatch.setattr(replay, "SECONDS_A_PAGE", 0.01)
        await pilot.press("space")
        while "Paused" not in await shown(pilot):
            await asyncio.sleep(0.01)
        assert viewer.world.result

    monkeypatch.setattr(replay, "SECONDS_A_PAGE", 1000)
    watch(finished, act)


def test_searching_goes_from_match_to_match(finished):
    async def act(pilot, viewer):
        assert "nowhere in the story" in await shown(pilot, "/", *"kraken", "enter")
        screen = await shown(pilot, "escape", "/", *"SACK", "enter")
        assert "The sack in the bows" in screen
        assert "Match 1 of 1" in screen
        await pilot.press("home", "/", *"nan", "enter")
        assert "Match 2 of" in await shown(pilot, "n")
        assert "Match 1 of" in await shown(pilot, "N")
        assert viewer.step == 1

    watch(finished, act)


def test_raw_events_and_the_sheet_can_be_seen(finished):
    async def act(pilot, viewer):
        assert '{"is": "note"' in await shown(pilot, "right", "r")
        assert '"is"' not in await shown(pilot, "r")
        assert "Attributes" in await shown(pilot, "c")
        await pilot.press("escape", "e", "1")
        assert len(list(journals_folder().iterdir())) == 1

    watch(finished, act)


def test_playing_on_makes_a_new_game_and_leaves_the_old(finished):
    before, steps = finished.read_bytes(), read_log(finished).timeline.steps

    async def act(pilot, viewer):
        assert "Step back first" in await shown(pilot, "end", "p")
        assert "What do you do?" in await shown(pilot, "home", "right", "p")
        await pilot.press("2", "q")

    watch(finished, act)
    (path,) = saves_folder().iterdir()
    *kept, new = read_log(path).timeline.steps
    assert kept == steps[:2]
    assert new.events[0].label == "Wait for her to finish her pipe"
    assert finished.read_bytes() == before


def test_a_game_under_unknown_rules_is_watched_at_any_size(save):
    save.write_bytes(save.read_bytes().replace(b'"system":"v6"', b'"system":"v7"'))

    async def act(pilot, viewer):
        assert "Nimbleness" in await shown(pilot)
        await pilot.resize_terminal(4, 5)
        await pilot.press("end")
        await pilot.resize_terminal(160, 50)
        assert "Round 2" in await shown(pilot)
        assert "no rule system 'v7'" in await shown(pilot, "p")

    watch(save, act, size=(160, 50))
    assert not saves_folder().exists()
