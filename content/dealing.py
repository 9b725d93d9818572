"""Deals a tale: a plot, one of its truths, and a hand from the setting's deck.

It is a pure function of the library, the seed and what has been read. Files are picked by their
names, and only those that come up are opened, so a larger library costs nothing.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import field

from content.files import Document
from engine.base.records import record
from engine.base.streams import Stream
from engine.story.adventure import ANY, SceneKind

REPLACED = ("words", "people", "foes", "things", "scenes", "endings")
"""The tables whose entries a truth can replace."""
BORROWED = ("people", "foes", "things", "scenes")
"""The tables that a file of the deck adds to."""
SPARE_CARDS = 4
"""A hand has so many more files than its route can draw, since the story will rule some out."""


@record
class Deal:
    """What picks a tale. With nothing read, it is the same for everyone who has the seed."""

    seed: int
    read: Mapping[str, int] = field(factory=dict)
    """How often the player has read each plot, truth and deck scene of the setting."""

    def plot(self, paths: Sequence[Path]) -> Path:
        """The plot to play."""
        return min(paths, key=lambda path: self._rank(plot_key(path.stem)))

    def in_order(self, plots: Sequence[str]) -> list[str]:
        """Some plots, the least read first."""
        return sorted(plots, key=lambda plot: self._rank(plot_key(plot)))

    def truth(self, plot: str, truths: Sequence[str]) -> str:
        """Which of a plot's truths holds."""
        return min(truths, key=lambda truth: self._rank(plot_key(plot, truth)), default="")

    def shuffled(self, deck: Sequence[Path]) -> list[Path]:
        """A deck's files, the least read on top. Each is named after its first scene."""
        return sorted(deck, key=lambda path: self._rank(scene_key(path.stem)))

    def _rank(self, key: str) -> tuple[int, int]:
        return self.read.get(key, 0), Stream(self.seed, "story", "deal", key).below(2**60)


def plot_key(plot: str, truth: str = "") -> str:
    """What a plot, or one of its truths, is remembered as."""
    return f"plot {plot} {truth}".strip()


def scene_key(scene: str) -> str:
    """What a scene of the deck is remembered as."""
    return f"scene {scene}"


class Card(NamedTuple):
    """A file of the deck: a scene, and any others that pay off what it plants."""

    path: Path
    document: Document


def table(document: Document, key: str) -> Document:
    """One of a document's tables. If it is something else, shaping it will say so."""
    found = document.get(key)
    return found if isinstance(found, dict) else {}


def listed(document: Document, key: str) -> list[str]:
    """One of a document's lists of words, of which one word is a list too."""
    found = document.get(key, [])
    return [word for word in (found if isinstance(found, list) else [found]) if type(word) is str]


def with_truth(plot: Document, truth: str) -> Document:
    """A plot as it is if that truth holds."""
    own = table(table(plot, "truths"), truth)
    replaced = {key: table(plot, key) | table(own, key) for key in REPLACED if key in own}
    return {key: value for key, value in plot.items() if key != "truths"} | replaced


def suits(card: Document, plot: Document) -> bool:
    """Whether a plot is the kind of story that a card needs, and has left its ids free."""
    tags = set(listed(plot, "tags"))
    fits = tags.issuperset(listed(card, "needs")) and tags.isdisjoint(listed(card, "avoids"))
    taken = (table(plot, key).keys() & table(card, key) for key in BORROWED if key != "foes")
    return fits and not any(taken)


def hand(plot: Document, deck: Iterator[Card]) -> list[Card]:
    """As many suitable cards as the plot's route could use, from the top of the deck."""
    forks, route = table(plot, "forks"), listed(plot, "route")
    stops = [road for stop in route for road in listed(table(forks, stop), "roads") or [stop]]
    spare = stops.count(ANY) + SPARE_CARDS
    wanted = Counter({kind: stops.count(kind) + 1 for kind in map(str, SceneKind) if kind in stops})
    cards = []
    for card in (card for card in deck if suits(card.document, plot)):
        kind = str(table(table(card.document, "scenes"), card.path.stem).get("kind"))
        if wanted[kind]:
            wanted[kind] -= 1
        elif spare and kind not in wanted:
            spare -= 1
        else:
            continue
        cards.append(card)
        if not spare and not wanted.total():
            break
    return cards


def with_cards(plot: Document, cards: Sequence[Card]) -> Document:
    """A plot with what some cards declare added beneath its own."""
    added: Document = {}
    for key in BORROWED:
        if isinstance(own := plot.get(key, {}), dict) and cards:
            theirs = {id: part for card in cards for id, part in table(card.document, key).items()}
            added[key] = own | {id: part for id, part in theirs.items() if id not in own}
    return plot | added
