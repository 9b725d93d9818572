"""Whole games, for tests."""

import io
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from content.library import ListingKind, listings
from content.practice import practice_fight
from content.sagas import master_of
from engine import systems
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from saves.home import home
from tui.cli.commands.simulate import script_for
from tui.cli.main import main

SYSTEMS = tuple(systems.PACKAGES)
SHELF = {listing.id: listing for listing in listings(Path(__file__).with_name("no-such-home"))}
WRITTEN = [id for id, listing in SHELF.items() if listing.kind is ListingKind.WRITTEN]
GENERATED = [id for id, listing in SHELF.items() if listing.kind is ListingKind.GENERATED]


def begin(script, seed=1, party=None):
    """A game in memory, at its first prompt."""
    return Game(
        master_of(script, Setup(seed, party or script.system.sheets.quick_start), home=home())
    )


def script(adventure, system, seed=1):
    """What one of the game's own adventures is played from."""
    return script_for(SHELF[adventure], system, seed)


def game(adventure, system, seed=1):
    """One of the game's own adventures, at its first prompt."""
    return begin(script(adventure, system, seed), seed)


@cache
def bout(system, foes, field, aim=None, scenery=()):
    """What a practice fight in the gothic setting is played from."""
    return Script(
        practice_fight("gothic", foes, field, aim, scenery).adventure, systems.load(system)
    )


def told(game, since=0):
    """The story as one text."""
    return "\n".join(entry.words for entry in game.timeline.story[since:])


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def lonehand(*argv, typed=""):
    """Run the command line in this process."""
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", io.StringIO(typed)), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as exit:
            status = exit.code
    return Ran(status, out.getvalue(), err.getvalue())
