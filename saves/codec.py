"""Turns events and other values into JSON and strictly back, saying where any fault is."""

import json
import marshal
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache, partial
from itertools import repeat
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import BaseValidationError, ClassValidationError, Converter
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, override

from engine.base.event_bases import Event
from engine.base.nesting import deeper_than
from engine.base.text import clean
from engine.dice.rolls import Mark, Throw
from engine.state.counters import Counter, Counters
from engine.state.events import EVENTS
from engine.state.fight import Fighter, Intent
from engine.state.people import Sheet
from engine.state.world import Document
from saves.packing import packed, unpacked

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

TAG = "is"
LARGEST_NUMBER = 10_000_000
MOST_DICE = 1_000
DEEPEST_ADVENTURE = 30
_ANY_SIZE = ("seed", "total")
"""The numbers that players choose, and that nothing is drawn or counted out from."""
_MARKS = "".join(Mark)
_RECURRING = (Sheet, Fighter, Intent)
"""A log holds the same few of these again and again, so each is read once and shared."""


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
    return _converter(detailed=False).unstructure(value)


def event_to_json(event: Event) -> dict[str, Any]:
    """An event as a JSON object."""
    return {TAG: event.tag, **to_json(event)}


def from_json(data: object, kind: type[T]) -> T:
    """The value of that type in some JSON data."""
    # Keeping track of the place is slow, so it is done only once there is a fault to find.
    with suppress(ValueError, ForbiddenExtraKeysError, AttributeError, KeyError, TypeError):
        return _converter(detailed=False).structure(data, kind)
    return _converter(detailed=True).structure(data, kind)


def prepare(kind: type) -> None:
    """Build the code that writes and reads a type, which is otherwise done on first use."""
    _converter(detailed=False).get_unstructure_hook(kind)
    _converter(detailed=False).get_structure_hook(kind)


def _located(hook: Hook, data: object, kind: object) -> Any:
    """What a record's hook reads, or else the first of the faults that it found."""
    try:
        return hook(_an_object(data, kind), kind)
    except BaseValidationError as error:
        assert isinstance(error, ClassValidationError)
        noted, extra = error.group_exceptions()
        for inner, note in noted:
            if isinstance(inner, ShapeError):
                raise inner.within(note.name) from None
        if extra and isinstance(extra[0], ForbiddenExtraKeysError):
            raise ShapeError(f"has the unknown key {_shown(min(extra[0].extra_fields))}") from None
        raise ShapeError(f"lacks the key {_shown(noted[0][1].name)}") from None


def _shown(data: object) -> str:
    if isinstance(data, list | dict):
        return "a list" if isinstance(data, list) else "an object"
    text = json.dumps(data)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _wrong(data: object, wanted: str) -> ShapeError:
    return ShapeError(f"should be {wanted}, not {_shown(data)}")


def _exactly(kind: type, wanted: str) -> Hook:
    def read(data: object, _: object) -> object:
        if type(data) is not kind:
            raise _wrong(data, wanted)
        return data

    return read


_an_object, _a_list = _exactly(dict, "an object"), _exactly(list, "a list")


def _text(data: object, _: object) -> str:
    if type(data) is not str:
        raise _wrong(data, "text")
    return data if data.isprintable() else clean(data)


def _number(data: object, _: object) -> int:
    if type(data) is not int or not -LARGEST_NUMBER <= data <= LARGEST_NUMBER:
        raise _wrong(data, f"a whole number within {LARGEST_NUMBER:,} of zero")
    return data


def _chance(data: Any, _: object) -> float:
    if type(data) not in (int, float) or not 0 <= data <= 1:
        raise _wrong(data, "a chance from 0 to 1")
    return float(data)


def _document(data: Any, _: object) -> Document:
    try:
        data = unpacked(data) if type(data) is str else data
    except ValueError as error:
        raise ShapeError(str(error)) from None
    if deeper_than(DEEPEST_ADVENTURE, _an_object(data, dict)):
        raise ShapeError("is nested too deeply")
    return Document(data)


@cache
def _words(kind: type[StrEnum]) -> dict[object, StrEnum]:
    return {word.value: word for word in kind}


def _word(data: object, kind: type[StrEnum]) -> StrEnum:
    try:
        return _words(kind)[data]
    except (KeyError, TypeError):
        raise _wrong(data, f"one of {', '.join(kind)}") from None


def _container(kind: Any, converter: Converter) -> Hook:
    """Reads a tuple, a mapping, or counters, which are stored as pairs."""
    member = Counter if kind == Counters else get_args(kind)[get_origin(kind) is Mapping]
    each = converter.get_structure_hook(member)

    def pair(data: Any) -> tuple[Counter, int]:
        if len(_a_list(data, list)) != 2:
            raise _wrong(data, "a counter and its value")
        return each(data[0], member), _number(data[1], int)

    if kind == Counters:
        return lambda data, _: dict(map(pair, _a_list(data, list)))
    if get_origin(kind) is Mapping:
        return lambda data, _: {clean(k): each(v, member) for k, v in _an_object(data, _).items()}
    return lambda data, _: tuple(map(each, _a_list(data, list), repeat(member)))


def _record(kind: Any, converter: Converter) -> Hook:
    unlimited = override(struct_hook=_exactly(int, "a whole number"))
    overrides: dict[str, Any] = dict.fromkeys(_ANY_SIZE, unlimited)
    read: Hook = make_dict_structure_fn(kind, converter, **overrides)
    if converter.detailed_validation:
        read = partial(_located, read)
    elif kind in _RECURRING:
        # Dumped, the data can be hashed, and 1 is not taken for true.
        recall = lru_cache(maxsize=512)(lambda dumped: read(marshal.loads(dumped), kind))
        return lambda data, _: recall(marshal.dumps(data, 2))
    return (lambda data, _: _sound(read(data, kind))) if kind is Throw else read


def _sound(throw: Throw) -> Throw:
    if throw.marks.strip(_MARKS) or len(throw.marks) > len(throw.faces):
        raise _wrong(throw.marks, f"one of {_MARKS} for each die").within("marks")
    if len(throw.faces) > MOST_DICE:
        raise ShapeError(f"should be at most {MOST_DICE:,} dice", "faces")
    return throw


def _events(converter: Converter) -> Hook:
    hook_for = cache(lambda tag: converter.get_structure_hook(EVENTS[tag]))

    def read(data: Any, _: object) -> Any:
        if type(data) is not dict:
            raise _wrong(data, "objects")
        fields = data.copy()
        if type(tag := fields.pop(TAG, None)) is not str or tag not in EVENTS:
            raise ShapeError(f"has the unknown event {_shown(tag)}")
        try:
            return hook_for(tag)(fields, None)
        except ShapeError as error:
            raise error.within(tag) from None

    return read


@cache
def _converter(detailed: bool) -> Converter:
    converter = Converter(
        omit_if_default=True, forbid_extra_keys=True, detailed_validation=detailed
    )
    truth = _exactly(bool, "true or false")
    plain: dict[type, Hook] = {
        str: _text,
        int: _number,
        bool: truth,
        float: _chance,
        StrEnum: _word,
        Document: _document,
    }
    for kind, hook in plain.items():
        converter.register_structure_hook(kind, hook)
    containers: tuple[object, ...] = (tuple, Mapping)
    factory = converter.register_structure_hook_factory
    factory(lambda kind: get_origin(kind) in containers)(_container)
    factory(attrs.has)(_record)
    converter.register_structure_hook_func(lambda kind: kind is Event, _events(converter))
    converter.register_unstructure_hook(Document, packed)
    converter.register_unstructure_hook_func(
        lambda kind: kind == Counters, lambda held: [[to_json(c), n] for c, n in held.items()]
    )
    return converter
