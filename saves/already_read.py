"""What this player has read, so that tales can be dealt from the rest."""

import json
from collections import Counter
from collections.abc import Collection

from engine.base.errors import RefusedError
from saves.atomic import write_atomically
from saves.home import home, read_json, set_aside

FILE = "read.json"

Reading = dict[str, dict[str, int]]
"""For each setting, how often each plot, truth and scene has been read."""


def load_reading() -> Reading:
    """The record. If it is damaged, nothing counts as read, and the next game says so."""
    try:
        return _stored()
    except RefusedError:
        return {}


def note_read(setting: str, keys: Collection[str]) -> str:
    """Count some things as read once more, and say what went wrong if anything did."""
    fault, reading = "", {}
    try:
        try:
            reading = _stored()
        except RefusedError as refusal:
            fault = f"{refusal} It is now {set_aside(home() / FILE).name}, and begins again."
        reading[setting] = dict(Counter(reading.get(setting, {})) + Counter(keys))
        write_atomically(home() / FILE, json.dumps(reading, ensure_ascii=False) + "\n")
    except RefusedError as refusal:
        return f"What you read here will not be remembered. {refusal}"
    return fault


def _stored() -> Reading:
    data = read_json(home() / FILE, missing={})
    if not isinstance(data, dict) or not all(
        isinstance(counts, dict) and all(type(count) is int for count in counts.values())
        for counts in data.values()
    ):
        raise RefusedError(f"Cannot read {home() / FILE}: it should hold counts by setting.")
    return data
