"""What can be done once the story is over."""

from functools import partial

from saves.figures import figures
from tui.forms import Field, Form, Leave
from tui.forms.games import export, replay
from tui.forms.homecoming import ending_fields
from tui.sitting import Sitting


def ending(sitting: Sitting) -> Form:
    """The menu under an epilogue. Its `aside` is shown at the foot of the story."""
    path = sitting.path
    fields = [
        *ending_fields(sitting),
        Field("Back to the title", lambda: Leave.TO_TITLE, about="The game stays in your list."),
        Field("Export the story", partial(export, path), about="As Markdown, HTML or Lonelog."),
        Field("Replay", partial(replay, path), about="Watch it again, or play on from any step."),
    ]
    aside = [f"{name}: {words}." for name, words in figures(sitting.game.timeline)]
    return Form("The end", fields, aside=aside)
