"""The title menu. What lies behind each line is imported only when it is picked."""

from collections.abc import Callable
from importlib import import_module

from saves.home import has_games
from tui.forms.form import Field, Form, Leave, Next


def _behind(module: str, function: str) -> Callable[[], Next]:
    def go() -> Next:
        follows: Next = getattr(import_module(f"tui.forms.{module}"), function)()
        return follows

    return go


def title_form() -> Form:
    """The first menu."""
    carry_on = Field(
        "Continue", _behind("games", "latest"), about="Your latest game, where you left it"
    )
    games = Field("Games", _behind("games", "games"), about="Resume, replay or export any game")
    played = has_games()
    fields = [
        *[carry_on] * played,
        Field(
            "Quick start",
            _behind("new_game", "quick_start"),
            about="Straight into a story with a ready hero",
        ),
        Field(
            "New game",
            _behind("new_game", "new_game"),
            about="Pick the adventure, the rules and the hero",
        ),
        Field(
            "Practice fight",
            _behind("practice", "practice"),
            about="Try any rule system with nothing at stake",
        ),
        Field(
            "Heroes", _behind("roster", "roster"), about="Build heroes, and see to your veterans"
        ),
        *[games] * played,
        Field("Settings", _behind("preferences", "settings"), about="Colours, hints and real dice"),
        Field("Quit", lambda: Leave.QUIT, about="Every game is saved as you play"),
    ]
    return Form("Lonehand", fields)
