"""Drives the app by its keys."""

import asyncio

from content.loader import lore_of
from content.opening import open_listing, practice_fight
from engine import systems
from engine.gm.master import Setup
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


def drive(play, open_game=None, size=SMALL):
    """Run an async function of a pilot, in an app that opens on a game or else at the title."""

    async def run():
        app = Lonehand(open_game and Play(open_game))
        async with app.run_test(size=size) as pilot:
            await play(pilot)

    asyncio.run(run())


async def screen(pilot):
    """What is on the screen, as text."""
    await pilot.pause()
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())
