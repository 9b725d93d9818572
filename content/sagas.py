"""Opens a saga, and deals its tales."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from content.cards import Cards
from content.dealing import Deal, scene_key
from content.library import folder_of, id_of, nemeses, saga_plots, surviving
from content.loader import Loaded, from_source, load_adventure
from engine.base.errors import RefusedError
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.state.world import Document

if TYPE_CHECKING:
    from engine.saga.master import SagaMaster

_LATELY = 1_000
"""How many readings it counts as to have met a scene in this very saga."""


def open_saga(setting: str | Path, seed: int, read: Mapping[str, int] | None = None) -> Loaded:
    """The saga for a seed and what has been read."""
    folder = folder_of(setting)
    if not (paths := nemeses(folder)):
        raise RefusedError(f"The setting {id_of(folder)!r} has no saga.")
    deal = Deal(seed, read or {})
    return load_adventure(deal.plot(paths), trusted=True, deal=deal, setting=folder)


def master_of(
    script: Script,
    setup: Setup | None = None,
    read: Mapping[str, int] | None = None,
    home: Path | None = None,
) -> "GameMaster | SagaMaster":
    """Whoever plays the commands of a game from this script. A player's settings are in `home`."""
    adventure = script.adventure
    if adventure.region is None:
        return GameMaster(script, setup, None if adventure.route else Cards(script, home))
    # Imported here so that launching a tale does not wait for it.
    from engine.saga.master import SagaMaster

    tales = Tales(script, read if adventure.dealt.personal else None, home)
    return SagaMaster(script, tales, setup)


class Tales:
    """The `Library` of one saga."""

    def __init__(self, saga: Script, read: Mapping[str, int] | None, home: Path | None) -> None:
        self._saga, self._system = saga.adventure, saga.system
        self._read, self._home = Counter(read or {}), home
        self._latest: tuple[Document, Script] | None = None

    def deal(self, plot: str, seed: int, seen: Collection[str]) -> Document:
        """A tale of that plot, or of another if its file has gone since the saga began."""
        folder = surviving(self._saga.setting, self._saga.lore.borrows, self._home)
        if not (paths := saga_plots(folder)):
            raise RefusedError(f"The setting {id_of(folder)!r} has no plots left to deal.")
        deal = Deal(seed, self._read + Counter(dict.fromkeys(map(scene_key, seen), _LATELY)))
        path = next((each for each in paths if each.stem == plot), None) or deal.plot(paths)
        loaded = load_adventure(path, trusted=True, deal=deal, setting=folder)
        self._latest = Document(loaded.source), Script(loaded.adventure, self._system)
        return self._latest[0]

    def script(self, document: Document) -> Script:
        """The script in a document. The latest is kept, since menus and routes are cached by it."""
        if self._latest is None or self._latest[0] is not document:
            self._latest = document, Script(from_source(document).adventure, self._system)
        return self._latest[1]
