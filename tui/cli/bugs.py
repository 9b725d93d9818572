"""What the player is told when the game itself goes wrong."""

import traceback

from engine.base.text import clean
from saves.shell import quoted
from tui.games.open_game import OpenGame


def apologise(bug: BaseException) -> str:
    """The details for a report, then where the game is saved if one was being played."""
    lines = [*traceback.format_exception(bug), "\nLonehand has hit a bug of its own."]
    if path := OpenGame.last_path:
        command = f"lonehand resume {quoted(path)}"
        lines.append(f"\nYour game is saved in {path}\nCarry on with: {command}")
    return clean("".join(lines))
