"""The game and its baselines in an environment of their own."""

import json
import os
import subprocess
import sysconfig
import venv
from pathlib import Path
from tempfile import mkdtemp
from time import perf_counter

from saves import preferences
from tests.bench.terminal import Terminal
from tests.bench.wheel import build_wheel, install

BASELINES = ("eventsourcing>=9.4,<10", "icepool>=2.1,<3")
PROGRAMS = Path(__file__).with_name("programs")


class Installed:
    """Runs the installed programs, away from the source and from the player's data."""

    def __init__(self, scratch, folder=None):
        self._scratch = scratch
        folder = (folder or scratch / "venv").absolute()
        self.python, self.lonehand = folder / "bin" / "python", folder / "bin" / "lonehand"
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        wheel = build_wheel(scratch)
        if self.lonehand.exists():
            install(self.python, "--force-reinstall", "--no-deps", wheel)
        else:
            venv.create(folder, symlinks=True, with_pip=True)
            install(self.python, wheel, *BASELINES)

    def new_home(self):
        """A data folder with no games in it."""
        home = Path(mkdtemp(dir=self._scratch))
        (home / preferences.FILE).write_text(json.dumps({"tumble": False}))
        return home

    def program(self, name, *arguments):
        """The command that runs one of the benchmark's own programs."""
        return [self.python, PROGRAMS / f"{name}.py", *arguments]

    def open(self, command, ready, home=None, first=None):
        """A terminal in which a command has got as far as showing some words.

        Any packages in the folder `first` are used in place of those installed.
        """
        return Terminal(command, ready, **self._surroundings(home, first))

    def empty_app(self):
        """A terminal with the baseline app in it."""
        return self.open(self.program("empty_app"), "Pressed")

    def run(self, command, home=None, first=None):
        """The seconds that a whole process takes, and what it prints."""
        surroundings = self._surroundings(home, first)
        start = perf_counter()
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", **surroundings)
        seconds = perf_counter() - start
        assert ran.returncode == 0, ran.stderr
        return seconds, ran.stdout

    def _surroundings(self, home, first):
        home = home or self.new_home()
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        env = {"PATH": os.defpath, "HOME": str(home), "LONEHAND_HOME": str(home)} | terminal
        return {"cwd": home, "env": env | ({"PYTHONPATH": str(first)} if first else {})}
