"""The command line with its streams closed, and where Windows differs."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from tests.games import lonehand
from tui.cli.main import main

LONEHAND = (sys.executable, "-c", "import sys, tui.cli.main; sys.exit(tui.cli.main.main())")


@pytest.mark.parametrize(
    "command", ["adventures >&-", "play --plain <&-", "play --plain <&- >&- 2>&-"]
)
def test_a_closed_stream_is_a_quiet_exit(command):
    ran = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *LONEHAND], capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("command", ["adventures", "--help"])
def test_a_pipe_with_no_reader_is_a_quiet_exit(command, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        ran = subprocess.run([*LONEHAND, command], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 0), ("win32", "a?b", 1), ("linux", None, 1)]
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(
    platform, file, status, monkeypatch, tmp_path
):
    invalid = OSError(errno.EINVAL, "Invalid argument", file)
    monkeypatch.setattr("tui.cli.commands.adventures.run", Mock(side_effect=invalid))
    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", out)
        patched.setattr(sys, "platform", platform)
        assert main(["adventures"]) == status


def test_simulate_asks_for_no_more_workers_than_windows_allows(monkeypatch):
    pool = Mock(return_value=ThreadPoolExecutor(1))
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    monkeypatch.setattr("tui.cli.commands.simulate.ProcessPoolExecutor", pool)
    monkeypatch.setattr("tui.cli.commands.simulate.GAMES_IN_A_BATCH", 1)
    assert lonehand("simulate", "canary", "--games", 62).status == 0
    assert [call.args for call in pool.call_args_list] == [(61,)]
