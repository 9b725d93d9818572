"""Does what the first use of a key would otherwise wait for, while the player is reading."""

import asyncio
import gc
from collections.abc import Iterator
from importlib import import_module
from time import monotonic

PAUSE = 0.1
"""The seconds of quiet that it waits for after a key, so that the key is painted first."""

_PACKAGES = (
    "engine.state",
    "engine.story",
    "engine.gm.rulings",
    "engine.gm.scenes",
    "engine.gm.ideas",
    "engine.gm.free_play",
    "content.check",
    "content",
    "saves.log",
    "tui.games",
    "tui.app.screens",
    "tui.forms",
    "content.tables",
)
"""Each comes after most of what it imports, which keeps the steps short."""


class WarmUp:
    """Takes one short step at a time, and gives way to the player."""

    def __init__(self) -> None:
        self.give_way()

    def give_way(self) -> None:
        """Do nothing for a moment."""
        self._resume = monotonic() + PAUSE

    async def run(self, at_title: bool) -> None:
        """Take every step."""
        self.give_way()
        for _ in steps(at_title):
            await asyncio.sleep(0.001)
            while (wait := self._resume - monotonic()) > 0:
                await asyncio.sleep(wait)
        # Nearly all that there is by now lasts as long as the program, so need never be collected.
        gc.freeze()


def steps(at_title: bool) -> Iterator[object]:
    """The work, with a stop before each piece. It fills caches, and changes nothing else."""
    yield None
    from pkgutil import iter_modules

    for package in _PACKAGES:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            yield import_module(module.name)

    from content.library import FIRST, find
    from content.opening import open_listing
    from engine import systems
    from engine.gm.master import GameMaster
    from engine.gm.opening import Setup
    from engine.gm.script import Script
    from engine.play.game import Game
    from engine.state.events import EVENTS
    from saves.codec import prepare
    from saves.home import home
    from tui.views.rulebook import introduction

    if at_title:
        yield (system := systems.load(systems.DEFAULT))
        yield (loaded := open_listing(find(FIRST, home()), 0))
        yield Game(
            GameMaster(Script(loaded.adventure, system), Setup(0, system.sheets.quick_start))
        )
    yield from map(prepare, EVENTS.values())
    yield from map(introduction, systems.PACKAGES)
