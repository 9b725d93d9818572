"""Opens a game or a menu in whichever interface was asked for."""

import sys

from engine.base.errors import RefusedError
from tui.forms.form import Next
from tui.forms.title import title_form


def need_terminal(plain: bool) -> None:
    """Refuse to start the app where it could not be used, before any game is made."""
    if not plain and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise RefusedError("The app needs a terminal. Add --plain to play through a pipe.")


def show(first: Next, plain: bool) -> None:
    """Run until the player quits, starting from something or else from the title menu."""
    if plain:
        from tui.plain.forms import run_plain

        run_plain(first or title_form)
    else:
        from tui.app.app import run_app

        run_app(first)
