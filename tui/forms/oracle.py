"""Asking the oracle."""

from collections.abc import Mapping
from functools import partial

from content.opening import own_tables
from engine.base.text import capital
from engine.gm import asides
from engine.gm.oracle import Likelihood
from engine.story.setting import OracleTable
from saves.home import home
from tui.forms.form import Ask, Field, Form, Leave, Next
from tui.games.open_game import OpenGame


def tables_by_name(open_game: OpenGame) -> dict[str, tuple[Mapping[str, OracleTable], str]]:
    """The setting's tables and the player's own, each with the tables that it can call on."""
    lore = open_game.script.adventure.lore.tables
    found = {id: (lore, id) for id in lore}
    for file, tables in own_tables(home()).items():
        found |= {id if id not in found else f"{file}.{id}": (tables, id) for id in tables}
    return found


def oracle(open_game: OpenGame) -> Next:
    """Open the oracle: a question at some likelihood, or a table to roll on."""

    def ask(likelihood: Likelihood, question: str) -> Next:
        asides.ask(open_game.game, question, open_game.script.adventure.lore.tables, likelihood)
        return Leave.BACK

    def inspire(tables: Mapping[str, OracleTable], id: str) -> Next:
        asides.inspire(open_game.game, tables, id)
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
        Field(tables[id].title, partial(inspire, tables, id), heading="Roll for inspiration")
        for tables, id in tables_by_name(open_game).values()
    ]
    return lambda: Form("The oracle", fields, default=list(Likelihood).index(Likelihood.EVEN))
