"""Keeps every test away from the player's own data and terminal."""

import gc
import shutil

import pytest
from hypothesis import HealthCheck, settings

from saves.log.reader import read_log
from saves.log.writer import converted
from tests.saves.logs import FIXTURES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionfinish():
    """Collect once, and then put the caches out of the collector's sight.

    As it exits, pytest collects five more times. A worker that takes over five seconds about it is
    sent SIGINT by xdist, which shows as an unraisable KeyboardInterrupt.
    """
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LONEHAND_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def save(tmp_path):
    """A game in mid-fight and in today's format, in a folder of its own."""
    (tmp_path / "games").mkdir()
    path = tmp_path / "games" / "save.jsonl"
    path.write_bytes(converted(read_log(FIXTURES / "v6-mid-fight.jsonl")))
    return path


@pytest.fixture
def finished(tmp_path):
    """A copy of a game that is over."""
    return shutil.copyfile(FIXTURES / "v6-finished.jsonl", tmp_path / "finished.jsonl")
