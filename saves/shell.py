"""Writes a path as the player would type it in a command that is suggested to them."""

import os
import shlex
from pathlib import Path


def quoted(path: Path) -> str:
    """The path as one word of this platform's shell."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
