"""Exporting a game from the menus."""

from functools import partial

from saves.export.formats import FORMATS, Format, keep_journal
from saves.home import journals_folder
from saves.log.reader import TORN, Log
from tui.forms.form import Field, Form, Next, Read


def journal(log: Log) -> Next:
    """Open the choice of formats."""
    mechanics = True

    def turn(by: int) -> None:
        nonlocal mechanics
        mechanics = not mechanics

    def write(format: Format) -> Next:
        lines = ["The story is in:", str(keep_journal(log.timeline, format, mechanics))]
        return Read("Exported", [*lines, "", TORN] if log.torn else lines)

    def form() -> Form:
        fields = [Field(f.name, partial(write, f), about=f.about) for f in FORMATS.values()]
        about = "The rolls, the rules' rulings and the game in figures."
        fields.append(Field("Mechanics", None, "with" if mechanics else "without", about, turn))
        return Form("Export the story", fields, f"Each goes to a new file in {journals_folder()}")

    return form
