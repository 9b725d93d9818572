"""Drives the app by its keys."""

import asyncio

from textual import events
from textual.keys import _character_to_key, key_to_character
from textual.pilot import Pilot

from content.lore import lore_of
from content.opening import open_listing
from content.practice import practice_fight
from engine import systems
from engine.gm.opening import Setup
from engine.state.fight import Field
from saves.preferences import Preferences, save_preferences
from tests import games
from tui.app.app import Lonehand
from tui.forms.form import Play
from tui.games.open_game import OpenGame

SMALL, LARGE = (80, 24), (160, 50)


def still(**preferences):
    """Stop the dice tumbling, so that a screen is the same whenever it is looked at."""
    save_preferences(Preferences(tumble=False, **preferences))


def sit(adventure="drowned-bell", system="v6", seed=3, party=None, loaded=None):
    """A new game, saved in the data folder."""
    loaded = loaded or open_listing(games.SHELF[adventure], seed)
    return OpenGame.start(
        loaded, system, Setup(seed, party or systems.load(system).sheets.quick_start)
    )


def bout(foes, field=None):
    """A practice fight against so many of one gothic foe."""
    return practice_fight(
        "gothic", [next(iter(lore_of("gothic")["foes"]))] * foes, field or Field()
    )


def until(open_game, done):
    """Take defaults until something is true of the game."""
    game = open_game.game
    while not done(game):
        game.answer(game.prompt.default)
    return open_game


class Patient(Pilot):
    """Waits until the app has nothing left to do. Textual's own guesses that from the clock."""

    async def press(self, *keys):
        for key in keys:
            await self.at_once(key)

    async def at_once(self, *keys):
        """Send keys as a terminal does when they are typed faster than they can be drawn."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(key)))
        await self.pause()

    async def pause(self, delay=None):
        calm = 0
        while calm < 2 and self.app.return_code is None:
            await self._wait_for_screen(timeout=600)
            self.app._check_resize()
            self.app.screen._on_timer_update()
            calm = 0 if self._busy() else calm + 1

    def _busy(self):
        app, page = self.app, self.app.screen
        nodes = page.walk_children(with_self=True)
        unpainted = any(node._layout_required or node._repaint_required for node in nodes)
        return unpainted or any(node.message_queue_size for node in (app, *nodes))


def drive(play, open_game=None, size=SMALL, first=None):
    """Run an async function of a pilot, in an app that opens on a game, a page or the title."""

    async def run():
        app = Lonehand(Play(open_game) if open_game else first)
        async with app.run_test(size=size):
            await (pilot := Patient(app)).pause()
            await play(pilot)

    asyncio.run(run())


async def screen(pilot, *keys):
    """What is on the screen after any keys, as text."""
    await pilot.press(*keys)
    await pilot.pause()
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())
