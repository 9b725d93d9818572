"""Prints a game's story as it stands."""

from engine.state.events import Hinted
from saves.log.reader import Log
from tui.plain.lines import entry_text, say


def print_story(log: Log) -> None:
    """Print the story with its rolls and notes."""
    for entry in log.timeline.story:
        if not isinstance(entry, Hinted):
            say(entry_text(entry))
