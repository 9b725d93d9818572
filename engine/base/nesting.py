"""Measures data that came from a file."""

from typing import Any


def deeper_than(limit: int, data: dict[str, Any]) -> bool:
    """Whether its tables and lists go more than so many deep. It never recurses."""
    level: list[Any] = [data]
    for _ in range(limit):
        inner = (part.values() if type(part) is dict else part for part in level)
        level = [value for values in inner for value in values if type(value) in (dict, list)]
    return bool(level)
