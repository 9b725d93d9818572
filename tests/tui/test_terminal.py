"""The real program in a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pyte
import pytest

from saves.home import saved_games
from tests import games
from tests.tui.driving import bout, sit, still

pty = pytest.importorskip("pty")
PATIENCE = 60


class Terminal:
    def __init__(self, *argv):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = pty.openpty()
        environment = os.environ | {
            "COLUMNS": "80",
            "LINES": "24",
            "TERM": "xterm",
            "NO_COLOR": "1",
        }
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tui", *argv],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=environment,
            cwd=Path(__file__).parents[2],
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self._master)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def wait_until(self, seen):
        deadline = time.monotonic() + PATIENCE
        while not seen():
            assert time.monotonic() < deadline, self.text
            if select.select([self._master], [], [], 0.05)[0]:
                self._stream.feed(os.read(self._master, 65536))

    def finish_frame(self):
        while select.select([self._master], [], [], 0.5)[0]:
            self._stream.feed(os.read(self._master, 65536))

    def press(self, keys, then):
        os.write(self._master, keys.encode())
        self.wait_until(lambda: then in self.text)

    def menu(self):
        """The prompt and its options, once a note has shown that all keys have been dealt with."""
        mark = f"mark{time.monotonic_ns()}"
        self.press(f"n{mark}\r", f"Note: {mark}")
        self.wait_until(lambda: "New line" not in self.text and "Help" in self.screen.display[-1])
        self.finish_frame()
        top = max(y for y, line in enumerate(self.screen.display) if line.startswith("─ "))
        title = self.screen.display[top].split("─")[1]
        return [title, *self.screen.display[top + 1 :]]


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_a_game_killed_in_mid_fight_resumes_at_the_same_prompt_and_ends(system):
    still()
    sit(system=system, loaded=bout(3)).close()
    with Terminal() as terminal:
        terminal.press("", "Continue")
        terminal.press("\r", "Begin")
        terminal.press("\r", "ROUND")
        before = terminal.menu()
    with Terminal("resume") as terminal:
        terminal.press("", "ROUND")
        assert terminal.menu() == before
        while b'"ended"' not in (log := saved_games()[0].read_bytes()):
            terminal.press("\r", "")
            deadline = time.monotonic() + 0.2
            terminal.wait_until(
                lambda log=log, deadline=deadline: (
                    saved_games()[0].read_bytes() != log or time.monotonic() > deadline
                )
            )
        assert terminal.process.poll() is None
