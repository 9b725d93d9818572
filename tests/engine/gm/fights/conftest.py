import pytest

from content.loader import load_adventure
from engine.play.live import LiveTable
from tests.engine.gm.fights.bouts import FRAME, Bout


@pytest.fixture
def load(tmp_path):
    def load(foes, keys=""):
        path = tmp_path / "fight.toml"
        path.write_text(f"{FRAME}foes = {foes.split()}\n{keys}", encoding="utf-8")
        return load_adventure(path).adventure

    return load


@pytest.fixture
def begin(load, monkeypatch):
    def begin(foes, keys="", heroes=1, things=()):
        bout = Bout(load(foes, keys), heroes, things)

        def roll(table, by, count, sides=6, **_):
            return (bout.ours if by.player else bout.theirs,) * count

        monkeypatch.setattr(LiveTable, "roll", roll)
        bout.do(bout.game.prompt.default)
        return bout

    return begin
