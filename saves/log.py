"""Reads a game's log. `docs/log-format.md` describes the file."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import frozen

from engine.errors import RefusedError
from engine.timeline import Step, StepKind, Timeline
from saves.codec import converter, event_from_json

FORMAT = 1


@frozen
class Header:
    """A log's first line."""

    lonehand: int
    """The version of the format."""
    id: str
    root: str
    """The id of the game that this one was branched from, however indirectly, or its own."""
    title: str
    system: str
    seed: int


@frozen
class Log:
    """A game as its file has it."""

    path: Path
    header: Header
    source: dict[str, Any]
    """The adventure that it was started from. Only playing on needs it."""
    timeline: Timeline
    events: int
    sound: int
    """How many bytes of the file are whole lines."""
    torn: bool
    """Whether a last line was cut short, and so left out."""


def _lines(path: Path) -> Iterator[tuple[int, int, bytes]]:
    with path.open("rb") as file:
        end = 0
        for number, line in enumerate(file, 1):
            end += len(line)
            if line.strip():
                yield number, end, line


def read_log(path: Path) -> Log:
    """The game in a file, which is left as it is."""
    timeline, header, source = Timeline(), None, None
    events = sound = 0
    torn = False
    try:
        for number, end, line in _lines(path):
            try:
                fields = json.loads(line)
            except ValueError:
                if not line.endswith(b"\n"):
                    torn = True
                    break
                raise RefusedError(f"{path}, line {number}: this is not JSON.") from None
            if header is None:
                header = converter.structure(fields, Header)
            elif source is None:
                source = fields["adventure"]
            else:
                happened = tuple(map(event_from_json, fields.get("events", ())))
                timeline.add(Step(StepKind(fields["step"]), happened, fields.get("opens")))
                events += len(happened)
            sound = end
    except OSError as error:
        raise RefusedError(f"Cannot read {path}: {error.strerror}.") from None
    if header is None or source is None or not timeline.steps:
        raise RefusedError(f"{path} is not a Lonehand save.")
    return Log(path, header, source, timeline, events, sound, torn)
