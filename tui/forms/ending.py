"""What can be done once the story is over."""

from functools import partial

from saves.export.figures import figures
from tui.forms.form import Field, Form, Leave
from tui.forms.games import export, replay
from tui.forms.homecoming import ending_fields
from tui.games.open_game import OpenGame


def ending(open_game: OpenGame) -> Form:
    """The menu under an epilogue. Its `aside` is shown at the foot of the story."""
    path = open_game.path
    fields = [
        *ending_fields(open_game),
        Field("Back to the title", lambda: Leave.TO_TITLE, about="The game stays in your list."),
        Field("Export the story", partial(export, path), about="As Markdown, HTML or Lonelog."),
        Field("Replay", partial(replay, path), about="Watch it again, or play on from any step."),
    ]
    aside = [f"{name}: {words}." for name, words in figures(open_game.game.timeline)]
    return Form("The end", fields, aside=aside)
