"""Keeps what has been worked out from something large that never changes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

_MOST_KEPT = 1024


def by_identity(read: Callable[[S], T]) -> Callable[[S], T]:
    """Cache a reading by the very object, which `lru_cache` would hash and compare part by part."""
    # Holding on to the object keeps its id from being given to another.
    readings: dict[int, tuple[S, T]] = {}

    @wraps(read)
    def reading(thing: S) -> T:
        if (found := readings.get(id(thing))) is None:
            if len(readings) >= _MOST_KEPT:
                readings.clear()
            found = readings[id(thing)] = thing, read(thing)
        return found[1]

    return reading
