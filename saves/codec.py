"""Turns events and other values into JSON and strictly back."""

from collections.abc import Callable
from functools import cache
from typing import Any

from cattrs import Converter

from engine.events import EVENTS, Event
from engine.text import clean

TAG = "is"
LARGEST_NUMBER = 2**63


def _text(value: object, _: type) -> str:
    if type(value) is not str:
        raise TypeError(f"{value!r:.40} should be text")
    return value if value.isprintable() else clean(value)


def _number(value: object, _: type) -> int:
    if type(value) is not int or not -LARGEST_NUMBER < value < LARGEST_NUMBER:
        raise TypeError(f"{value!r:.40} should be a whole number")
    return value


def _truth(value: object, _: type) -> bool:
    if type(value) is not bool:
        raise TypeError(f"{value!r:.40} should be true or false")
    return value


def _chance(value: object, _: type) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise TypeError(f"{value!r:.40} should be a chance from 0 to 1")
    return float(value)


converter = Converter(omit_if_default=True, forbid_extra_keys=True, detailed_validation=False)
converter.register_structure_hook_func(lambda kind: kind is str, _text)
converter.register_structure_hook(str, _text)
converter.register_structure_hook(int, _number)
converter.register_structure_hook(bool, _truth)
converter.register_structure_hook(float, _chance)


def event_to_json(event: Event) -> dict[str, Any]:
    """An event as a JSON object."""
    return {TAG: event.tag, **converter.unstructure(event)}


def event_from_json(fields: dict[str, Any]) -> Event:
    """The event in a JSON object, which is used up."""
    return _reader(fields.pop(TAG))(fields, None)


@cache
def _reader(tag: str) -> Callable[[Any, Any], Event]:
    if tag not in EVENTS:
        raise ValueError(f"there is no event {tag!r:.40}")
    return converter.get_structure_hook(EVENTS[tag])
