"""The player's preferences, which the menus call Settings."""

from functools import partial
from typing import Any

from engine.base.text import one_line
from saves.home import home, set_aside
from saves.preferences import FILE, LOOKS, load_preferences, preferences_fault, save_preferences
from tui.forms.form import Field, Form, Next, Say, cycled

_LINES = {
    "look": ("Colours", "Dark and light take their mood from the setting."),
    "tumble": ("Dice tumble", "Fresh dice rattle for a moment. They never hold up a key."),
    "hints": ("Hints", "The first adventure explains each mechanic as it appears."),
    "physical_dice": ("Physical dice", "You throw your own rolls and type in the faces."),
    "working": ("Full working", "Rolls show every die and where it came from, as x does."),
}


def preferences() -> Next:
    """Open the preferences."""
    return _form


def _form() -> Form:
    now = load_preferences()._asdict()
    fields = [
        Field(label, None, _shown(now[key]), about, partial(_turn, key))
        for key, (label, about) in _LINES.items()
    ]
    if fault := preferences_fault():
        about = "Keep the file under a new name, and start anew."
        fields.append(Field("Set the file aside", _start_afresh, about=about))
    return Form("Settings", fields, one_line(fault))


def _start_afresh() -> Next:
    return Say(f"The old file is now {set_aside(home() / FILE).name}.")


def _shown(value: str | bool) -> str:
    return value if isinstance(value, str) else "on" if value else "off"


def _turn(key: str, by: int) -> None:
    now = load_preferences()
    new: Any = cycled(LOOKS, now.look, by) if key == "look" else not getattr(now, key)
    save_preferences(now._replace(**{key: new}))
