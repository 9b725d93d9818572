"""A game's story, scene by scene."""

from typing import NamedTuple

from engine.base.event_bases import Entry, Voice
from engine.state.events import SceneEntered
from engine.state.timeline import Timeline


class ToldScene(NamedTuple):
    """A scene, and all that was told in it."""

    number: int
    title: str
    entries: list[Entry]

    @property
    def lines(self) -> list[str]:
        """What it says, without hints."""
        told = (entry for entry in self.entries if entry.voice is not Voice.HINT)
        return [("> " if entry.voice is Voice.CHOICE else "") + entry.words for entry in told]


def told_scenes(timeline: Timeline) -> list[ToldScene]:
    """Every scene so far, in order."""
    found: list[ToldScene] = []
    for entry in timeline.story:
        if isinstance(entry, SceneEntered):
            found.append(ToldScene(entry.visit, entry.words, []))
        elif found:
            found[-1].entries.append(entry)
    return found
