"""Exporting a game from the menus."""

from functools import partial

from saves.export.formats import FORMATS, Format, keep_journal
from saves.home import journals_folder
from saves.log.reader import TORN, Log
from tui.forms.form import Field, Form, Next, Read


def journal(log: Log) -> Next:
    """Open the choice of formats."""
    return _Journal(log).form


class _Journal:
    """A game about to be exported."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._mechanics = True

    def _turn(self, by: int) -> None:
        self._mechanics = not self._mechanics

    def _write(self, format: Format) -> Next:
        path = keep_journal(self._log.timeline, format, self._mechanics)
        lines = ["The story is in:", str(path)]
        return Read("Exported", [*lines, "", TORN] if self._log.torn else lines)

    def form(self) -> Form:
        fields = [Field(f.name, partial(self._write, f), about=f.about) for f in FORMATS.values()]
        value = "with" if self._mechanics else "without"
        about = "The rolls, the rules' rulings and the game in figures."
        fields.append(Field("Mechanics", None, value, about, self._turn))
        return Form("Export the story", fields, f"Each goes to a new file in {journals_folder()}")
