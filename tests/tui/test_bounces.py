import pytest
from textual.events import Key

from tui.app.bounces import Bounces


def counted(monkeypatch, presses, work):
    """The keys that count, of some pressed at so many milliseconds, when each takes `work`."""
    bounces, keys, done = Bounces(), "", 0
    for name, pressed in presses:
        (key := Key(name, name)).time = pressed / 1000
        if not bounces.bounced(key):
            done = max(done, pressed) + work
            monkeypatch.setattr("textual._time.get_time", lambda done=done: done / 1000)
            bounces.acted(key)
            keys += name
    return keys


@pytest.mark.parametrize(
    ("presses", "work", "keys"),
    [
        ([("1", 0), ("1", 80)], 10, "1"),
        ([("1", 0), ("1", 200)], 10, "11"),
        ([("1", 0), ("1", 400), ("1", 700)], 500, "11"),
        ([("1", at) for at in range(0, 3000, 30)], 10, "1"),
        ([("1", 0), ("2", 1), ("1", 2)], 10, "121"),
        ([("j", 0), ("j", 1)], 10, "jj"),
    ],
    ids=["bounced", "meant", "slow machine", "held down", "typed ahead", "only moving"],
)
def test_a_key_counts_again_once_its_result_could_be_seen(monkeypatch, presses, work, keys):
    assert counted(monkeypatch, presses, work) == keys
