"""Gives parsed TOML its types, strictly, and finds every place where it will not take them."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import BaseValidationError, ClassValidationError, Converter, IterableValidationError
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn

from content.conditions import fact_in
from content.files import Document
from content.problems import Place, Problem, WrongValueError, closest, suggest
from engine.base.identity import by_identity
from engine.base.text import one_line
from engine.story.adventure import Choice, Scene
from engine.story.facts import Fact
from engine.story.outcomes import Effects, Way
from engine.story.setting import Setting

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

LARGEST_NUMBER = 10_000
SUPPLIED = ("lore", "dealt", "region")
"""The keys that the loader adds, and that no author writes."""
_MOST_REPAIRS = 6
_LINE_BREAK = re.compile(r" ?(?<!\{)\{/\} ?")
_EFFECTS = attrs.fields_dict(Effects)
_NAMES = {str: "text", int: "a whole number", float: "a fraction", bool: "true or false"}
_NAMES |= {list: "a list", dict: "a table"}


def _expect(value: object, kind: type, fix: str, stand_in: object) -> None:
    if type(value) is not kind:
        found = _NAMES.get(type(value), "a date")
        raise WrongValueError(f"This should be {_NAMES[kind]}, not {found}.", fix, stand_in)


def _text(value: str, _: type) -> str:
    """Lines are joined, but a blank line starts a new paragraph and `{/}` a new line."""
    _expect(value, str, 'Put it in "quotes".', str(value))
    if value.isprintable() and "{/}" not in value:
        return value.strip()
    paragraphs = map(one_line, re.split(r"\n\s*\n", value))
    return "\n\n".join(filter(None, (_LINE_BREAK.sub("\n", text).strip() for text in paragraphs)))


def _number(value: int, _: type) -> int:
    _expect(value, int, "Write it like 2, without quotes.", 1)
    if abs(value) > LARGEST_NUMBER:
        raise WrongValueError("This number is too large.", f"The limit is {LARGEST_NUMBER:,}.", 1)
    return value


def _truth(value: bool, _: type) -> bool:
    _expect(value, bool, "Write true or false, without quotes.", False)
    return value


def _word(value: object, words: type[StrEnum]) -> StrEnum:
    word = str(value).strip().lower()
    try:
        return words(word)
    except ValueError:
        valid = [str(member) for member in words]
        stand_in = closest(word, valid) or valid[0]
        raise WrongValueError(
            f"{word[:40]!r} is not allowed here.", suggest(word, valid), stand_in
        ) from None


def _fact(value: str, _: type) -> Fact:
    return fact_in(_text(value, str))


def _list_hook(kind: Any, converter: Converter) -> Hook:
    member = get_args(kind)[0]
    each = list_structure_factory(list[member], converter)  # type: ignore[valid-type]
    return lambda value, _: tuple(each(value if type(value) is list else [value], kind))


def _only_tables(hook: Hook) -> Hook:
    def checked(value: object, kind: Any) -> Any:
        if kind is Way and type(value) is str:
            value = {"to": value}
        _expect(value, dict, "Write it as { key = value }, or under a [header].", {})
        return hook(value, kind)

    return checked


def _class_hook(kind: type, converter: Converter) -> Hook:
    fields = attrs.fields(attrs.resolve_types(kind))
    types: Document = {field.name: Any if field.converter else field.type for field in fields}

    def plainly(value: Document, _: type) -> object:
        return kind(**{key: converter.structure(part, types[key]) for key, part in value.items()})

    detailed = converter.detailed_validation
    hook = _only_tables(make_dict_structure_fn(kind, converter) if detailed else plainly)
    if kind in (Scene, Setting) and not detailed:
        # A setting's tales are all dealt from the same tables, which only a repair ever alters.
        shape = by_identity(lambda value: hook(value, kind))
        return lambda value, _: shape(value)
    return lambda value, _: value if type(value) is kind else hook(value, kind)


def _mapping_hook(kind: Any, converter: Converter) -> Hook:
    if converter.detailed_validation:
        return _only_tables(mapping_structure_factory(kind, converter, structure_to=dict))
    read, (keys, parts) = converter.structure, get_args(kind)
    return _only_tables(lambda value, _: {read(k, keys): read(v, parts) for k, v in value.items()})


def _is_a(container: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is container


@cache
def _converter(detailed: bool) -> Converter:
    converter = Converter(detailed_validation=detailed, forbid_extra_keys=True)
    for kind, hook in ((str, _text), (int, _number), (bool, _truth), (Fact, _fact)):
        converter.register_structure_hook(kind, hook)
    converter.register_structure_hook(StrEnum, _word)
    converter.register_structure_hook_factory(_is_a(tuple))(_list_hook)
    converter.register_structure_hook_factory(_is_a(Mapping))(_mapping_hook)
    converter.register_structure_hook_factory(attrs.has, _class_hook)
    return converter


def shaped(document: Document, kind: type[T]) -> tuple[T | None, list[Problem]]:
    """The document as that type, and its problems.

    Where there are problems the result is a best guess, good only for finding more of them.
    """
    # Compiling the code that finds every fault takes longer than reading, and most files have none.
    with suppress(WrongValueError, KeyError, TypeError):
        return _converter(detailed=False).structure(document, kind), []
    problems: list[Problem] = []
    for attempt in range(_MOST_REPAIRS):
        try:
            return _converter(detailed=True).structure(document, kind), problems
        except BaseValidationError as error:
            document = deepcopy(document)
            found = list(_repairs(error, (), document))
            problems += found if attempt == 0 else ()
    return None, problems


def _repairs(error: BaseException, place: Place, holder: Any) -> Iterator[Problem]:
    """The problems within a table or list, patching each so that a next try gets further."""
    assert isinstance(error, ClassValidationError | IterableValidationError)
    noted, unnoted = error.group_exceptions()
    for inner, note in noted:
        key = note.name if hasattr(note, "name") else note.index
        if isinstance(holder, dict) and key not in holder:
            strays = (name for extra in unnoted for name in getattr(extra, "extra_fields", ()))
            if not any(closest(stray, [str(key)]) for stray in strays):
                yield Problem((*place, key), f"The key {key!r} is missing.", "Add it.")
            holder[key] = _blank(note.type)
        elif isinstance(inner, WrongValueError):
            yield Problem((*place, key), inner.fault, inner.fix)
            holder[key] = inner.stand_in
        else:
            if get_origin(note.type) is tuple and not isinstance(holder[key], list):
                holder[key] = [holder[key]]
            yield from _repairs(inner, (*place, key), holder[key])
    for extra in unnoted:
        assert isinstance(extra, ForbiddenExtraKeysError)
        valid = [field.name for field in attrs.fields(extra.cl) if field.name not in SUPPLIED]
        for name in sorted(extra.extra_fields):
            value = holder.pop(name)
            meant, fix = _meant(name, extra.cl, valid)
            yield Problem((*place, name), f"There is no key {name!r} here.", fix)
            if meant and not holder.get(meant):
                holder[meant] = value


def _meant(key: str, kind: type, valid: list[str]) -> tuple[str | None, str]:
    """The key that was probably meant in place of an unknown one, and what to say about it."""
    meant = closest(key, valid)
    if (
        kind is Choice
        and key != "lose"
        and (key in _EFFECTS or (not meant and closest(key, _EFFECTS)))
    ):
        it = "It" if key in _EFFECTS else f"If you mean {closest(key, _EFFECTS)!r}, it"
        return None, f"{it} belongs inside win, fail or then."
    if key == "tables":
        return None, "Tables go in a file of their own."
    return meant, suggest(key, valid)


def _blank(kind: Any) -> object:
    if get_origin(kind) is tuple:
        return []
    return 1 if kind is int else "" if isinstance(kind, type) and issubclass(kind, str) else {}
