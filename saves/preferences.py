"""The player's preferences. The title screen reads them, so this imports next to nothing."""

import json
from typing import NamedTuple

from engine.base.errors import RefusedError
from saves.atomic import write_atomically
from saves.home import home, read_json

LOOKS = ("dark", "light", "high contrast")
FILE = "settings.json"


class Preferences(NamedTuple):
    """How the player likes things."""

    look: str = LOOKS[0]
    tumble: bool = True
    hints: bool = True
    physical_dice: bool = False
    working: bool = False


def load_preferences() -> Preferences:
    """The saved preferences. Any that is missing or damaged is at its default."""
    return _read()[0]


def preferences_fault() -> str:
    """What is wrong with the file, if anything is."""
    return _read()[1]


def _read() -> tuple[Preferences, str]:
    path, sound, faults = home() / FILE, {}, []
    try:
        saved = read_json(path, missing={})
    except RefusedError as refusal:
        return Preferences(), str(refusal)
    if not isinstance(saved, dict):
        return Preferences(), f"Cannot read {path}: it should be settings between {{ and }}."
    for key, value in saved.items():
        if key not in Preferences._fields:
            faults.append(f"there is no setting {key[:40]!r}")
        elif key == "look" and value not in LOOKS:
            faults.append(f"look should be one of {', '.join(LOOKS)}")
        elif key != "look" and not isinstance(value, bool):
            faults.append(f"{key} should be true or false")
        else:
            sound[key] = value
    return Preferences(**sound), f"In {path}, {faults[0]}." if faults else ""


def save_preferences(preferences: Preferences) -> None:
    """Keep the preferences for next time, but never over a file that the player has to mend."""
    if fault := preferences_fault():
        raise RefusedError(f"{fault} Mend it, or set it aside from Settings.")
    write_atomically(home() / FILE, json.dumps(preferences._asdict(), indent=2) + "\n")
