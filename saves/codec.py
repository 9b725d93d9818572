"""Turns events and other values into JSON and strictly back.

Reading is by plain functions that are made once for each type. They are most of the time that a
long game takes to load, and they say where a fault is.
"""

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter

from engine.base.event_kinds import Event
from engine.base.text import clean
from engine.dice.rolls import Mark, Throw
from engine.state.events import EVENTS, Answered, RoundBegan, TurnPassed
from engine.state.people import Profile, Trait

T = TypeVar("T")
Reader = Callable[[Any], Any]

TAG = "is"
LARGEST_NUMBER = 10_000_000
MOST_DICE = 1_000
_ANY_SIZE = ("seed", "total")
"""The numbers that players choose, and that nothing is drawn or counted out from."""
_MARKS = "".join(Mark)

converter = Converter(omit_if_default=True)


class ShapeError(ValueError):
    """A value is not what its place takes."""

    def __init__(self, fault: str, place: str = "") -> None:
        super().__init__(f"{place} {fault}".strip())
        self.fault, self.place = fault, place

    def within(self, key: str) -> "ShapeError":
        """The same fault, as seen from whatever holds the value under that key."""
        return ShapeError(self.fault, f"{key[:40]}.{self.place}".rstrip("."))


def to_json(value: object) -> Any:
    """A value as JSON data, without the fields that are at their defaults."""
    return converter.unstructure(value)


def from_json(data: object, kind: type[T]) -> T:
    """The value of that type in some JSON data, which is used up."""
    value: T = _reader(kind)(data)
    return value


def event_to_json(event: Event) -> dict[str, Any]:
    """An event as a JSON object."""
    return {TAG: event.tag, **to_json(event)}


def _event(data: Any) -> Any:
    if type(data) is not dict:
        raise _wrong(data, "objects")
    tag = data.pop(TAG, None)
    if type(tag) is not str or tag not in _BY_TAG:
        raise ShapeError(f"has the unknown event {_shown(tag)}")
    try:
        return _BY_TAG[tag](data)
    except ShapeError as error:
        raise error.within(tag) from None


def _shown(data: object) -> str:
    if isinstance(data, list | dict):
        return "a list" if isinstance(data, list) else "an object"
    text = json.dumps(data)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _wrong(data: object, wanted: str) -> ShapeError:
    return ShapeError(f"should be {wanted}, not {_shown(data)}")


def _text(data: object) -> str:
    if type(data) is not str:
        raise _wrong(data, "text")
    return clean(data)


def _any_number(data: object) -> int:
    if type(data) is not int:
        raise _wrong(data, "a whole number")
    return data


def _number(data: object) -> int:
    if type(data) is not int or not -LARGEST_NUMBER <= data <= LARGEST_NUMBER:
        raise _wrong(data, f"a whole number within {LARGEST_NUMBER:,} of zero")
    return data


def _truth(data: object) -> bool:
    if type(data) is not bool:
        raise _wrong(data, "true or false")
    return data


def _chance(data: Any) -> float:
    if type(data) not in (int, float) or not 0 <= data <= 1:
        raise _wrong(data, "a chance from 0 to 1")
    return float(data)


def _word(kind: type[StrEnum]) -> Reader:
    words = {str(word): word for word in kind}

    def read(data: object) -> StrEnum:
        if type(data) is not str or data not in words:
            raise _wrong(data, f"one of {', '.join(words)}")
        return words[data]

    return read


def _list(each: Reader) -> Reader:
    def read(data: object) -> tuple[Any, ...]:
        if type(data) is not list:
            raise _wrong(data, "a list")
        return tuple(map(each, data))

    return read


def _mapping(each: Reader) -> Reader:
    def read(data: object) -> dict[str, Any]:
        if type(data) is not dict:
            raise _wrong(data, "an object")
        return {clean(key): each(value) for key, value in data.items()}

    return read


def _record(kind: Any) -> Reader:
    fields = attrs.fields(kind)
    readers = {f.name: _any_number if f.name in _ANY_SIZE else _reader(f.type) for f in fields}
    texts = {f.name for f in fields if f.type is str}

    def read(data: Any) -> Any:
        if type(data) is not dict:
            raise _wrong(data, "an object")
        try:
            for key, value in data.items():
                # Most values are plain text, which needs no call.
                if not (type(value) is str and key in texts and value.isprintable()):
                    data[key] = readers[key](value)
            return kind(**data)
        except ShapeError as error:
            raise error.within(key) from None
        except KeyError:
            raise ShapeError(f"has the unknown key {_shown(key)}") from None
        except TypeError:
            lacking = (f.name for f in fields if f.default is attrs.NOTHING and f.name not in data)
            raise ShapeError(f"lacks the key {_shown(next(lacking))}") from None

    return read


def _sound_throws(read: Reader) -> Reader:
    def checked(data: object) -> Throw:
        throw: Throw = read(data)
        if throw.marks.strip(_MARKS) or len(throw.marks) > len(throw.faces):
            raise _wrong(throw.marks, f"one of {_MARKS} for each die").within("marks")
        if len(throw.faces) > MOST_DICE:
            raise ShapeError(f"should be at most {MOST_DICE:,} dice", "faces")
        return throw

    return checked


def _shared(read: Reader) -> Reader:
    known = lru_cache(maxsize=4096, typed=True)(lambda **data: read(data))

    def recall(data: Any) -> Any:
        try:
            return known(**data)
        except TypeError:
            # It is no object, or holds a list or another object.
            return read(data)

    return recall


_PLAIN: dict[type, Reader] = {str: _text, int: _number, bool: _truth, float: _chance, Event: _event}
_REPEATED = (Trait, Profile, Answered, TurnPassed, RoundBegan)
"""The same few of these come again and again, so each is read once and shared."""


def _new_reader(kind: Any) -> Reader:
    if kind in _PLAIN:
        return _PLAIN[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple:
        return _list(_reader(parts[0]))
    if origin is Mapping:
        return _mapping(_reader(parts[1]))
    if origin is UnionType:
        present = _reader(parts[0])
        return lambda data: None if data is None else present(data)
    if issubclass(kind, StrEnum):
        return _word(kind)
    if kind is Throw:
        return _sound_throws(_record(kind))
    return _shared(_record(kind)) if kind in _REPEATED else _record(kind)


_reader: Callable[[Any], Reader] = cache(_new_reader)
_BY_TAG = {tag: _reader(kind) for tag, kind in EVENTS.items()}
