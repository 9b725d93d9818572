"""Free play's lists, and its story scene by scene, as lines of text."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.event_kinds import Entry, Voice
from engine.state.events import SceneEntered
from engine.state.lists import lists
from engine.state.timeline import Timeline
from engine.state.world import World
from tui.views.headings import HEADING


def list_lines(world: World) -> Iterator[str]:
    """The tension, and every list in full."""
    if world.free_play:
        yield f"Tension {world.free_play.tension}: {world.free_play.mood}"
    for title, rows in lists(world):
        yield from ("", HEADING + title)
        yield from (f"  {name} ({words})" if words else f"  {name}" for name, words in rows)


class Chapter(NamedTuple):
    """A scene, and all that was told in it."""

    number: int
    title: str
    entries: list[Entry]

    @property
    def lines(self) -> list[str]:
        """What it says, without hints."""
        told = (entry for entry in self.entries if entry.voice is not Voice.HINT)
        return [("> " if entry.voice is Voice.CHOICE else "") + entry.words for entry in told]


def chapters(timeline: Timeline) -> list[Chapter]:
    """Every scene so far, in order."""
    found: list[Chapter] = []
    for entry in timeline.story:
        if isinstance(entry, SceneEntered):
            found.append(Chapter(entry.visit, entry.words, []))
        elif found:
            found[-1].entries.append(entry)
    return found
