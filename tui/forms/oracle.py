"""Asking the oracle."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from content.library import folder_of
from content.lore import tables_of
from engine.base.errors import RefusedError
from engine.base.text import capital, counted
from engine.gm import asides
from engine.gm.oracle import Likelihood
from engine.story.tables import OracleTable
from saves.home import home
from tui.forms.form import Ask, Field, Form, Leave, Next, Read
from tui.games.open_game import OpenGame

if TYPE_CHECKING:
    from content.tables.collection import Collection, Entry


def _tables(open_game: OpenGame) -> "Collection":
    from content.tables.collection import Collection  # A game should not wait for it to start.

    return Collection(home(), home(), _of_setting(open_game))


def _of_setting(open_game: OpenGame) -> Mapping[str, OracleTable]:
    """The game's own tables, and any more that its setting has, unless that is gone or damaged."""
    adventure = open_game.script.adventure
    with suppress(RefusedError):
        return {**tables_of(folder_of(adventure.setting, home())), **adventure.lore.tables}
    return adventure.lore.tables


def _inspire(open_game: OpenGame, tables: "Collection", entry: "Entry") -> None:
    asides.inspire(open_game.game, tables.linked(entry), "" if entry.path else entry.key)


def inspire_by_name(open_game: OpenGame, typed: str) -> list[str]:
    """Roll on the table with these words in its name, and give the faults of its file."""
    tables = _tables(open_game)
    entry = tables.named(typed or "twist")
    _inspire(open_game, tables, entry)
    return tables.faults_beside(entry)


def table_lines(open_game: OpenGame, typed: str) -> list[str]:
    """A line for each table with these words in its name, and then one for each faulty file."""
    tables = _tables(open_game)
    lines = [f"{entry.id}: {entry.title}" for entry in tables.matching(typed)]
    faults = [faults[0] for faults in tables.faults.values() if typed.lower() in faults[0].lower()]
    return [*lines, *faults] or [f"No table has {typed!r} in its name."]


def oracle(open_game: OpenGame) -> Next:
    """Open the oracle: a question at some likelihood, or a table to roll on."""
    tables = _tables(open_game)

    def ask(likelihood: Likelihood, question: str) -> Next:
        asides.ask(open_game.game, question, open_game.script.adventure.lore.tables, likelihood)
        return Leave.BACK

    def inspire(entry: "Entry") -> Next:
        _inspire(open_game, tables, entry)
        return Leave.BACK

    about = 'Yes or no, sometimes with an "and", a "but" or a twist.'
    fields = [
        Field(
            capital(likelihood.label),
            Ask("What do you ask?", partial(ask, likelihood)),
            about=about,
            heading="Ask a question. How likely is a yes?",
        )
        for likelihood in Likelihood
    ]
    fields += [
        Field(
            entry.title,
            partial(inspire, entry),
            about=partial(_about, tables, entry),
            heading=_heading(tables, entry),
        )
        for entry in tables.entries
    ]
    fields += _faults(tables)
    intro = f"Faults in {counted(len(tables.faults), 'file')} of tables are listed last."
    even = list(Likelihood).index(Likelihood.EVEN)
    return lambda: Form("The oracle", fields, intro if tables.faults else "", (), even, search=True)


def _heading(tables: "Collection", entry: "Entry") -> str:
    if entry.path is None:
        return "Roll for inspiration"
    folder = tables.place(entry.path).rpartition("/")[0]
    return f"Your own: {folder}" if folder else "Your own"


def _about(tables: "Collection", entry: "Entry") -> str:
    """With blanks in its paths, since typing finds only the starts of words here."""
    size = counted(entry.rows, "row")
    if entry.path is None:
        return size
    return f"{size} in {tables.place(entry.path)}: {entry.id}".replace("/", " / ")


def _faults(tables: "Collection") -> Iterator[Field]:
    for path, faults in tables.faults.items():
        name = tables.place(path)
        lines = [fault.replace(str(path), name, 1) for fault in faults]
        yield Field(name, Read(name, lines), about=lines[0], heading="Files with faults")
