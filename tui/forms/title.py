"""The title menu. What lies behind each line is imported only when it is picked."""

from importlib import import_module

from saves.home import find_games
from saves.preferences import preferences_fault
from tui.forms.form import Field, Form, Leave


def title_form() -> Form:
    """The first menu."""
    damaged = "Your settings file has a fault: see here" if preferences_fault() else ""
    fields = [
        _line("Quick start", "new_game.quick_start", "Straight into a story with a ready hero"),
        _line("New game", "new_game.new_game", "Pick the adventure, the rules and the hero"),
        _line("Saga", "new_game.new_saga", "One hero, five evenings, one story"),
        _line("Practice fight", "practice.practice", "Try any rule system with nothing at stake"),
        _line("Heroes", "roster.roster", "Build heroes, and see to your veterans"),
    ]
    if (found := find_games()).paths or found.fault:
        fields.insert(0, _line("Continue", "games.latest", "Your latest game, where you left it"))
        fields.append(_line("Games", "games.games", "Resume, replay or export any game"))
    fields += [
        _line("Settings", "preferences.preferences", damaged or "Colours, hints and real dice"),
        Field("Quit", Leave.QUIT, about="Every game is saved as you play"),
    ]
    return Form("Lonehand", fields)


def _line(label: str, opens: str, about: str) -> Field:
    """A line that calls a function of this package, given as "module.function"."""
    module, function = f"{__package__}.{opens}".rsplit(".", 1)
    return Field(label, lambda: getattr(import_module(module), function)(), about=about)
