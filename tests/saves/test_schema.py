"""The stored formats are a contract, which no change to a class may alter unnoticed.

`schema.txt` is today's. When it has to change, teach `saves` to convert what every release wrote,
and then remake it with `python -m tests.saves.test_schema`.
"""

import json
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import get_args, get_origin

import attrs

from engine.heroes.roster import Veteran
from engine.state.events import EVENTS
from engine.state.world import Document
from engine.story.adventure import Adventure
from saves.heroes import roster, strings
from saves.log import lines
from saves.preferences import Preferences

GOLDEN = Path(__file__).with_name("schema.txt")


def _named(kind, found):
    """A type as the schema writes it. Classes and enumerations are added to those `found`."""
    if kind == Document:
        return "Document"
    parts = [_named(part, found) for part in get_args(kind) if part is not Ellipsis]
    if get_origin(kind) is UnionType:
        return " | ".join(parts)
    if parts:
        return f"{get_origin(kind).__name__.lower()}[{', '.join(parts)}]"
    if (attrs.has(kind) or issubclass(kind, Enum)) and kind not in found:
        found.append(kind)
    return kind.__name__


def _default(field):
    if field.default is attrs.NOTHING:
        return ""
    value = field.default.factory() if isinstance(field.default, attrs.Factory) else field.default
    if attrs.has(type(value)):
        return " = its own defaults" if value == type(value)() else f" = {value!r}"
    return f" = {json.dumps(value)}"


def schema():
    """Every version, tag, field, type, default and word that is stored."""
    found = [lines.Header, lines.StepLine, *EVENTS.values(), roster._FirstLine, Veteran, Adventure]
    blocks = []
    for kind in found:
        if issubclass(kind, Enum):
            blocks.append(f"{kind.__name__}: {', '.join(word.value for word in kind)}")
            continue
        title = f"event {kind.tag}" if kind in EVENTS.values() else kind.__name__
        fields = (f"  {f.name}: {_named(f.type, found)}{_default(f)}" for f in attrs.fields(kind))
        blocks.append("\n".join((title, *fields)))
    versions = f"log {lines.FORMAT}, roster {roster.FORMAT}, strings {strings.VERSION}"
    settings = f"settings.json: {json.dumps(Preferences()._asdict())}"
    return "\n".join((versions, settings, *sorted(blocks))) + "\n"


def test_what_is_stored_is_as_the_schema_says():
    assert schema() == GOLDEN.read_text(encoding="utf-8")


if __name__ == "__main__":
    GOLDEN.write_text(schema(), encoding="utf-8")
