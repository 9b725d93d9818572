"""Builds and installs the game as a player gets it."""

import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def build_wheel(folder):
    """The wheel of the source as it stands."""
    _pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, PROJECT)
    (wheel,) = folder.glob("lonehand-*.whl")
    return wheel


def install(python, *arguments):
    """Have that Python's pip install something, which byte-compiles it too."""
    _pip(python, "install", *arguments)


def _pip(python, *arguments):
    command = [python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, check=True, stdout=sys.stderr)
