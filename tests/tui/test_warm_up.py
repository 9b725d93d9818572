"""What the app does while the player reads."""

import asyncio
import gc

from saves.home import home
from tui.app import warm_up


def test_it_leaves_the_data_folder_alone():
    before = sorted(home().rglob("*"))
    assert len(list(warm_up.steps(at_title=True))) > 100
    assert sorted(home().rglob("*")) == before


def test_a_key_puts_off_the_next_step(monkeypatch):
    clock, taken, work = [0.0], [], warm_up.WarmUp()

    async def sleep(seconds):
        clock[0] += seconds

    def steps(at_title):
        for key_pressed in (False, False, True, False):
            taken.append(clock[0])
            if key_pressed:
                work.give_way()
            yield

    monkeypatch.setattr(warm_up, "monotonic", lambda: clock[0])
    monkeypatch.setattr(warm_up, "steps", steps)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    asyncio.run(work.run(at_title=True))
    assert taken[2] - taken[1] < warm_up.PAUSE / 2 < taken[3] - taken[2]
