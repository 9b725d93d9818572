"""The title menu. What lies behind each line is imported only when it is picked."""

from saves.home import find_games
from saves.preferences import preferences_fault
from tui.forms.form import Field, Form, Leave, Next


def title_form() -> Form:
    """The first menu."""
    damaged = "Your settings file has a fault: see here" if preferences_fault() else ""
    fields = [
        Field("Quick start", _quick_start, about="Straight into a story with a ready hero"),
        Field("New game", _new_game, about="Pick the adventure, the rules and the hero"),
        Field("Saga", _saga, about="One hero, five evenings, one story"),
        Field("Practice fight", _practice, about="Try any rule system with nothing at stake"),
        Field("Heroes", _heroes, about="Build heroes, and see to your veterans"),
    ]
    if (found := find_games()).paths or found.fault:
        fields.insert(0, Field("Continue", _continue, about="Your latest game, where you left it"))
        fields.append(Field("Games", _games, about="Resume, replay or export any game"))
    fields += [
        Field("Settings", _preferences, about=damaged or "Colours, hints and real dice"),
        Field("Quit", Leave.QUIT, about="Every game is saved as you play"),
    ]
    return Form("Lonehand", fields)


def _continue() -> Next:
    from tui.forms.games import latest

    return latest()


def _quick_start() -> Next:
    from tui.forms.new_game import quick_start

    return quick_start()


def _new_game() -> Next:
    from tui.forms.new_game import new_game

    return new_game()


def _saga() -> Next:
    from tui.forms.new_game import new_saga

    return new_saga()


def _practice() -> Next:
    from tui.forms.practice import practice

    return practice()


def _heroes() -> Next:
    from tui.forms.roster import roster

    return roster()


def _games() -> Next:
    from tui.forms.games import games

    return games()


def _preferences() -> Next:
    from tui.forms.preferences import preferences

    return preferences()
