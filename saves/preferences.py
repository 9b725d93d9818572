"""The player's settings. The title screen reads them, so this imports next to nothing."""

import json
from typing import NamedTuple

from saves.atomic import write_atomically
from saves.home import home

LOOKS = ("dark", "light", "high contrast")
FILE = "settings.json"


class Preferences(NamedTuple):
    """How the player likes things."""

    look: str = LOOKS[0]
    tumble: bool = True
    hints: bool = True
    physical_dice: bool = False


def load_preferences() -> Preferences:
    """The saved settings. Any that is missing or damaged is at its default."""
    usual = Preferences()
    try:
        saved = dict(json.loads((home() / FILE).read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return usual
    sound = {k: saved[k] for k, v in usual._asdict().items() if type(saved.get(k)) is type(v)}
    chosen = usual._replace(**sound)
    return chosen if chosen.look in LOOKS else chosen._replace(look=usual.look)


def save_preferences(preferences: Preferences) -> None:
    """Keep the settings for next time."""
    write_atomically(home() / FILE, json.dumps(preferences._asdict(), indent=2) + "\n")
