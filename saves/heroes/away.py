"""Finds the games that the roster's heroes are away in, and those whose endings wait."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.base.errors import RefusedError
from engine.heroes.roster import Finish, Roster, Veteran
from engine.state.events import Ended
from engine.state.timeline import Timeline
from saves.home import saved_games
from saves.log.lines import Header
from saves.log.reader import read_log
from saves.log.summary import glance

MOST_SEARCHED = 30
"""Only so many of the latest finished games are opened in search of endings that wait."""


def game_of(veteran: Veteran) -> Path | None:
    """The game that a hero is in, or a branch of it. If none is left, they are free."""
    if errand := veteran.errand:
        for path in _places(Path(errand.path)):
            try:
                if glance(path).header.root == errand.root:
                    return path
            except RefusedError:
                # A damaged game can be mended, so it keeps its heroes.
                if str(path) == errand.path and os.path.isfile(path):  # noqa: PTH113 (never raises)
                    return path
    return None


def _places(likeliest: Path) -> Iterator[Path]:
    yield likeliest
    yield from saved_games()


def finish_of(header: Header, timeline: Timeline) -> Finish:
    """A finished game, as the roster needs to know it."""
    titles = (entry.text for entry in reversed(timeline.story) if isinstance(entry, Ended))
    return Finish(header.root, next(titles, ""), timeline.world)


def waiting_endings(roster: Roster) -> dict[Path, Finish]:
    """The finished games that have yet to pay out, the latest first."""
    waiting, searched = {}, 0
    for path in saved_games():
        with suppress(RefusedError):
            game = glance(path)
            if game.at.result and game.header.root not in roster.paid:
                log = read_log(path)
                finish = finish_of(log.header, log.timeline)
                if finish.world.result and roster.owed(finish):
                    waiting[path] = finish
                if (searched := searched + 1) == MOST_SEARCHED:
                    break
    return waiting
