"""The settings menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from saves.preferences import LOOKS, load_preferences, save_preferences
from tui.forms.form import Field, Form, Next

T = TypeVar("T")

_SETTINGS = {
    "look": ("Colours", "Dark and light take their mood from the setting."),
    "tumble": ("Dice tumble", "Fresh dice rattle for a moment. They never hold up a key."),
    "hints": ("Hints", "The first adventure explains each mechanic as it appears."),
    "physical_dice": ("Physical dice", "You throw your own rolls and type in the faces."),
}


def cycled(values: Sequence[T], value: T, by: int) -> T:
    """The value so many places on, going round."""
    return values[(values.index(value) + by) % len(values)]


def settings() -> Next:
    """Open the settings."""
    return _form


def _form() -> Form:
    now = load_preferences()._asdict()
    fields = [
        Field(
            label,
            None,
            _shown(now[key]),
            about,
            partial(_turn, key),
        )
        for key, (label, about) in _SETTINGS.items()
    ]
    return Form("Settings", fields)


def _shown(value: str | bool) -> str:
    return value if isinstance(value, str) else "on" if value else "off"


def _turn(key: str, by: int) -> None:
    preferences = load_preferences()
    old = getattr(preferences, key)
    new: Any = cycled(LOOKS, old, by) if key == "look" else not old
    save_preferences(preferences._replace(**{key: new}))
