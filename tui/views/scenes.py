"""A game's story, scene by scene."""

from engine.base.event_bases import Entry, Voice
from engine.base.text import one_line
from engine.state.events import SceneEntered
from engine.state.timeline import Timeline


class ToldScene:
    """A scene, and all that was told in it."""

    def __init__(self, heading: SceneEntered, entries: list[Entry]) -> None:
        self.number, self.title, self.entries = heading.visit, heading.words, entries
        self._gist = ""

    def gist(self) -> str:
        """What happened in it, on one line, which a search asks for at every letter."""
        told = (entry.words for entry in self.entries if entry.voice is not Voice.CHOICE)
        self._gist = self._gist or one_line(" ".join(told))
        return self._gist

    @property
    def lines(self) -> list[str]:
        """What it says, without hints."""
        told = (entry for entry in self.entries if entry.voice is not Voice.HINT)
        return [("> " if entry.voice is Voice.CHOICE else "") + entry.words for entry in told]


def told_scenes(timeline: Timeline) -> list[ToldScene]:
    """Every scene so far, in order."""
    story = timeline.story
    starts = [(at, entry) for at, entry in enumerate(story) if type(entry) is SceneEntered]
    ends = [*(at for at, _ in starts), len(story)][1:]
    return [ToldScene(e, story[at + 1 : end]) for (at, e), end in zip(starts, ends, strict=True)]
