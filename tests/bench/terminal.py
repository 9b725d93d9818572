"""A program in a pseudo-terminal, timed from a key to the last byte that it paints."""

import os
import re
import subprocess
import termios
from contextlib import suppress
from functools import partial
from select import select
from time import perf_counter, sleep

import pyte

from tui.app.bounces import BOUNCE

ROWS, COLUMNS = 40, 120
ENTER, ESCAPE, DOWN, LEFT, QUIT = "\r", "\x1b", "\x1b[B", "\x1b[D", "\x11"
QUIET = 0.055
"""After so many seconds of silence, over three of Textual's frames, a paint is finished."""
PATIENCE = 120


class Terminal:
    """Starts a command, and waits until it shows the words that mean it is ready."""

    def __init__(self, command, ready, cwd, env):
        self._tty, theirs = os.openpty()
        termios.tcsetwinsize(self._tty, (ROWS, COLUMNS))
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self._unseen = bytearray()
        self._last_keys, self._last_pressed = "", 0.0
        start = perf_counter()
        self._process = subprocess.Popen(
            command, cwd=cwd, env=env, stdin=theirs, preexec_fn=partial(os.login_tty, 0)
        )
        os.close(theirs)
        self.launch = self._painted(ready, quiet=4 * QUIET) - start
        """The seconds that it took to be ready."""
        self.expect(ready)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self._process.kill()
        self._process.wait()
        os.close(self._tty)

    def press(self, keys, until="", quiet=QUIET):
        """The seconds from some keys to the end of a paint that has those words in it."""
        if keys == self._last_keys and len(keys) == 1:
            # Any sooner, the app would take it for a bounce.
            sleep(max(0, self._last_pressed + 1.25 * BOUNCE - perf_counter()))
        self._last_keys = keys
        start = self._last_pressed = perf_counter()
        os.write(self._tty, keys.encode())
        return self._painted(until, quiet) - start

    def resize(self, columns):
        """The seconds from a change of width to the end of the paint."""
        start = perf_counter()
        termios.tcsetwinsize(self._tty, (ROWS, columns))
        return self._painted("", quiet=4 * QUIET) - start

    def quit(self, keys=QUIT):
        """Press what ends the program, and wait for it to end."""
        os.write(self._tty, keys.encode())
        with suppress(OSError):
            while os.read(self._tty, 1 << 16):
                pass
        assert self._process.wait() == 0

    def screen(self):
        """The text on the screen. Working it out is slow, so it is never done while timing."""
        self._stream.feed(bytes(self._unseen))
        self._unseen.clear()
        return "\n".join(self._screen.display)

    def key_for(self, label):
        """The number of a line of the menu on the screen."""
        return re.search(rf"(\d) +{label}", self.screen())[1]

    def expect(self, words):
        """Make sure that what was timed is what was meant."""
        assert words in self.screen(), f"{words!r} is not on the screen:\n{self.screen()}"

    def _painted(self, words, quiet):
        """When the last byte came, once the words have come and the program has gone quiet."""
        sought, since, last = words.encode(), len(self._unseen), None
        while True:
            arrived = last and self._unseen.find(sought, since) >= 0
            if not select([self._tty], [], [], quiet if arrived else PATIENCE)[0]:
                assert arrived, f"Waited in vain for {words or 'a paint'}:\n{self.screen()}"
                return last
            last = perf_counter()
            try:
                self._unseen += os.read(self._tty, 1 << 16)
            except OSError:
                raise AssertionError(f"The program ended:\n{self.screen()}") from None
