"""The three kinds of line in a log. `docs/log-format.md` describes the file."""

import json
from typing import Any

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.event_bases import Event
from engine.base.records import record
from engine.base.vocabulary import Result
from engine.state.timeline import Step, StepKind
from engine.state.world import Document, World
from saves.codec import ShapeError, event_to_json, from_json, to_json
from saves.log.upgrade import upgraded_step
from saves.packing import packed

FORMAT = 2
LONGEST_LINE = 16_000_000
NOT_A_SAVE = "is not the start of a Lonehand save"
_decode = json.JSONDecoder().raw_decode


@record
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
    stakes: bool = True
    """Whether its ending may count for the roster. Version 1 did not say here."""


@record
class Progress:
    """Where a step leaves the game, so that a list of games need read only the last line."""

    hero: str
    scene: str
    result: Result | None


@record
class StepLine:
    """Any line after the second."""

    step: StepKind
    at: Progress
    events: tuple[Event, ...] = ()
    opens: int | None = None


class NotJsonError(ShapeError):
    """A line is not whole JSON, which at the very end of a file means that it was torn."""


def parse(line: bytes) -> Any:
    """The JSON on a line."""
    if len(line) > LONGEST_LINE:
        raise ShapeError(f"is longer than the limit of {LONGEST_LINE:,} bytes")
    try:
        data, end = _decode(text := line.decode().strip())
    except UnicodeDecodeError:
        raise NotJsonError("is not UTF-8 text") from None
    except ValueError:
        raise NotJsonError("is not valid JSON") from None
    except RecursionError:
        raise ShapeError("is nested too deeply") from None
    if end < len(text):
        raise NotJsonError("is not valid JSON")
    return data


def read_header(line: bytes) -> Header:
    """The first line."""
    try:
        data = parse(line)
    except ShapeError as error:
        raise ShapeError(f"{error.fault}, so it {NOT_A_SAVE}") from None
    version = data.get("lonehand") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise ShapeError(NOT_A_SAVE)
    if version > FORMAT:
        raise ShapeError(
            f"is in a newer format ({str(version)[:9]}) than this Lonehand reads ({FORMAT}). "
            "Upgrade Lonehand to open it"
        )
    return from_json(data, Header)


def read_source(line: bytes) -> dict[str, Any]:
    """The adventure's document, from the second line. Only playing on looks any closer at it."""
    data = parse(line)
    source = data.get("adventure") if isinstance(data, dict) else None
    if not isinstance(source, dict | str):
        raise ShapeError("should hold the adventure")
    return from_json(source, Document)


def read_step(line: bytes, version: int = FORMAT) -> StepLine:
    """Any later line of a log in that version of the format."""
    return from_json(upgraded_step(parse(line), version), StepLine)


def opening_lines(header: Header, source: dict[str, Any]) -> bytes:
    """The first two lines, in today's format."""
    return _line(to_json(evolve(header, lonehand=FORMAT))) + _line({"adventure": packed(source)})


def step_line(step: Step, world: World) -> bytes:
    """The line for a step that leads to that world."""
    progress = Progress(world.lead.name, world.scene.title, world.result)
    return written(StepLine(step.kind, progress, step.events, step.opens))


def written(step: StepLine) -> bytes:
    """A step's line."""
    fields = {"step": step.step, "at": to_json(step.at)}
    if step.opens is not None:
        fields["opens"] = step.opens
    return _line(fields | {"events": [event_to_json(event) for event in step.events]})


def _line(fields: dict[str, Any]) -> bytes:
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    # A lone surrogate has no UTF-8, and its backslash form is JSON's own.
    line = text.encode(errors="backslashreplace") + b"\n"
    if len(line) >= LONGEST_LINE:
        raise RefusedError(f"That is too long to save. The limit is {LONGEST_LINE:,} bytes a step.")
    return line
