"""Keeps what a rule system has worked out from a sheet."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from engine.state.people import Sheet

T = TypeVar("T")

_MOST_SHEETS = 256


def per_sheet(read: Callable[[Sheet], T]) -> Callable[[Sheet], T]:
    """Cache a reading by the very sheet, as `lru_cache` would compare twins trait by trait."""
    # Holding on to the sheet keeps its id from being given to another.
    readings: dict[int, tuple[Sheet, T]] = {}

    @wraps(read)
    def reading(sheet: Sheet) -> T:
        if (found := readings.get(id(sheet))) is None:
            if len(readings) >= _MOST_SHEETS:
                readings.clear()
            found = readings[id(sheet)] = sheet, read(sheet)
        return found[1]

    return reading
