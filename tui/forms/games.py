"""The list of games."""

from engine.errors import RefusedError
from saves.home import saved_games
from tui.forms import Next, Play
from tui.sitting import Sitting


def latest() -> Next:
    """Carry on with the game most lately played."""
    if not (paths := saved_games()):
        raise RefusedError("There is no game to resume. Start one with: lonehand play")
    return Play(Sitting.resume(paths[0]), resumed=True)
