"""The deck of a game of free play. Nothing is read until a scene is called for."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from content.dealing import Card, listed, table, with_cards
from content.library import FREE_PLAY, deck, id_of, surviving
from content.loader import from_source
from content.lore import lore_of, opened
from engine.base.errors import RefusedError
from engine.base.text import capital, one_line
from engine.gm.script import Script
from engine.state.world import Document

if TYPE_CHECKING:
    from engine.gm.free_play.cards import Face


def _frame_for(card: Card) -> Document:
    """As much of the frame as a card names, so that it brings no villain whom it never mentions."""
    frame, text = Document(opened(FREE_PLAY)[1]), str(card.document)
    for key in ("words", "things", "people"):
        parts = frame[key].items()
        frame[key] = {id: p for id, p in parts if re.search(rf"\{{{id}\b|'(\w+ )?{id}'", text)}
        text += str(frame[key].values())
    return frame


class Cards:
    """The `Deck` of one game."""

    def __init__(self, script: Script, home: Path | None) -> None:
        self._game, self._system, self._home = script.adventure, script.system, home
        self._latest: tuple[Document, Script] | None = None

    @property
    def _folder(self) -> Path:
        return surviving(self._game.setting, self._game.lore.borrows, self._home)

    def _cards(self) -> dict[str, Card]:
        cards = (Card(path, opened(path)[1]) for path in deck(self._folder))
        return {id: card for card in cards for id in table(card.document, "scenes")}

    def faces(self) -> "Sequence[Face]":
        """Every scene that has a kind."""
        from engine.gm.free_play.cards import Face

        faces = []
        for id, card in self._cards().items():
            scene = table(table(card.document, "scenes"), id)
            title = re.sub(r"\{.*?\}", "someone", one_line(str(scene.get("title", id))))
            if kind := one_line(str(scene.get("kind", ""))):
                faces.append(Face(id, capital(title), kind, listed(scene, "when")))
        if not faces:
            raise RefusedError(f"The setting {id_of(self._folder)!r} has no scenes in its deck.")
        return faces

    def deal(self, scene: str) -> Document:
        """The card with that scene on it, and all that it needs but the game's own lore."""
        foes = lore_of(self._folder)["foes"]
        newer = {id: foe for id, foe in foes.items() if id not in self._game.lore.foes}
        frame = _frame_for(card := self._cards()[scene])
        frame |= {"setting": id_of(self._folder), "route": [scene], "foes": newer | frame["foes"]}
        return Document(with_cards(frame, [card]))

    def script(self, document: Document) -> Script:
        """What a document is played from. The latest is kept, since every command asks for it."""
        if self._latest is None or self._latest[0] != document:
            adventure = from_source(document | {"lore": self._game.lore}).adventure
            self._latest = document, Script(adventure, self._system)
        return self._latest[1]
