"""Going back to saved games: the latest, or a branch of any."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.base.errors import RefusedError
from saves.home import find_games, saved_games
from saves.log.branch import branch
from saves.log.reader import Log
from saves.log.summary import glance
from tui.games.open_game import OpenGame
from tui.games.playable import script_of


def resume_latest() -> OpenGame:
    """Open the latest game that will open, and an unfinished one if there is any."""
    refusals = [RefusedError(fault)] if (fault := find_games().fault) else []
    for path in _unfinished_first():
        try:
            open_game = OpenGame.resume(path)
        except RefusedError as refusal:
            refusals.append(refusal)
            continue
        if refusals:
            open_game.warn(f"Another game was passed over: {refusals[0]}")
        return open_game
    if refusals:
        raise refusals[0]
    raise RefusedError("There is no game to resume. Start one with: lonehand play")


def _unfinished_first() -> Iterator[Path]:
    finished = []
    for path in saved_games():
        with suppress(RefusedError):
            if glance(path).at.result:
                finished.append(path)
                continue
        yield path
    yield from finished


def open_branch(log: Log, steps: int) -> OpenGame:
    """Open a new game that starts as a copy of another's first steps."""
    script_of(log, steps)
    open_game = OpenGame.resume(branch(log, steps))
    open_game.warn(f"This is a new game, from step {steps}. The original is as it was.")
    return open_game
