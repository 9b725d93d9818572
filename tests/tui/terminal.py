"""Runs the real program in a real pseudo-terminal."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from select import select

import pyte
import pytest

termios = pytest.importorskip("termios")
PATIENCE = 300
"""Only a test that is failing ever waits so long."""


class Terminal:
    def __init__(self, *argv):
        self.output = bytearray()
        self._screen = pyte.Screen(80, 24)
        self._stream, self._fed = pyte.ByteStream(self._screen), 0
        self._tty, theirs = os.openpty()
        self.resize(80, 24)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tui", *map(str, argv)],
            stdin=theirs,
            env=inherited | {"TERM": "xterm", "NO_COLOR": "1"},
            cwd=Path(__file__).parents[2],
            preexec_fn=partial(os.login_tty, 0),
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self._tty is not None:
            os.close(self._tty)
        self._tty = None

    def resize(self, columns, rows):
        termios.tcsetwinsize(self._tty, (rows, columns))

    @property
    def lines(self):
        self._stream.feed(bytes(self.output[self._fed :]))
        self._fed = len(self.output)
        return self._screen.display

    @property
    def text(self):
        return "\n".join(self.lines)

    def listen(self, seconds):
        """Take in any output, and say whether there was some."""
        with suppress(OSError):
            if select([self._tty], [], [], seconds)[0]:
                self.output += (more := os.read(self._tty, 1 << 16))
                return bool(more)
        return False

    def wait_until(self, seen, sending=""):
        """Wait for something to be so, perhaps sending some keys over and over."""
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            self.listen(0.15)
            while self.listen(0):
                pass
            if seen():
                return
            assert not ended and time.monotonic() < deadline, self.text
            self.send(sending)

    def send(self, keys):
        with suppress(OSError):
            os.write(self._tty, keys.encode())

    def press(self, keys, then):
        self.send(keys)
        self.wait_until(lambda: then in self.text)

    def status(self, sending=""):
        """The exit status, once there is one."""
        self.wait_until(lambda: self.process.returncode is not None, sending)
        return self.process.returncode
