"""Files are written whole, on platforms that are stood in for here."""

import errno
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from engine.base.errors import RefusedError
from saves.atomic import write_atomically, write_new


@pytest.mark.parametrize("content", ["Zoë\n", "Zoë\n".encode()])
def test_text_and_bytes_are_written_alike(tmp_path, content):
    write_atomically(tmp_path / "file", content)
    assert (tmp_path / "file").read_bytes() == b"Zo\xc3\xab\n"


@pytest.mark.parametrize("write", [write_atomically, write_new])
@pytest.mark.parametrize("answer", [None, OSError(errno.ENOTSUP, "Operation not supported")])
def test_on_macos_the_drive_is_asked_to_empty_its_cache(tmp_path, monkeypatch, write, answer):
    fcntl = Mock(F_FULLFSYNC=51, fcntl=Mock(side_effect=answer))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    write(tmp_path / "file", b"kept")
    assert fcntl.fcntl.call_args.args[1] == 51
    assert (tmp_path / "file").read_bytes() == b"kept"


def held_open(monkeypatch, tries):
    replace, refusals = Path.replace, iter(range(tries))

    def as_on_windows(draft, path):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", Mock())


def test_a_file_that_is_open_elsewhere_for_a_moment_is_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "file").write_text("old")
    held_open(monkeypatch, tries=3)
    write_atomically(path, "new")
    assert path.read_text() == "new"


def test_a_file_that_stays_open_elsewhere_is_left_whole(tmp_path, monkeypatch):
    (path := tmp_path / "file").write_text("old")
    held_open(monkeypatch, tries=1000)
    with pytest.raises(RefusedError, match="Access is denied"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert not list(tmp_path.glob("*.tmp"))
