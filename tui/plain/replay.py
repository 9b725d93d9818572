"""Prints a game's story as it stands."""

from pathlib import Path

from engine.events import Hinted
from saves.log import read_log
from tui.plain.lines import entry_text, say


def print_story(path: Path) -> None:
    """Print the story with its rolls and notes."""
    for entry in read_log(path).timeline.story:
        if not isinstance(entry, Hinted):
            say(entry_text(entry))
