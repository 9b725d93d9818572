import shutil

import pytest

from tests.saves.logs import FIXTURES


@pytest.fixture
def save(tmp_path):
    """A copy of a game in mid-fight, in a folder of its own."""
    (tmp_path / "games").mkdir()
    return shutil.copyfile(FIXTURES / "v6-mid-fight.jsonl", tmp_path / "games" / "save.jsonl")


@pytest.fixture
def finished(tmp_path):
    """A copy of a game that is over."""
    return shutil.copyfile(FIXTURES / "v6-finished.jsonl", tmp_path / "finished.jsonl")
