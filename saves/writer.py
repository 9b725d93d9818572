"""Appends to a game's log, so that whatever was shown is on the disk."""

import json
import os
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from engine.errors import RefusedError
from engine.timeline import Step
from engine.world import World
from saves.codec import converter, event_to_json
from saves.log import Header, Log, read_log


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _step_line(step: Step, world: World) -> bytes:
    fields: dict[str, Any] = {"step": step.kind}
    fields["at"] = {"hero": world.lead.name, "scene": world.scene.title, "result": world.result}
    if step.opens is not None:
        fields["opens"] = step.opens
    return _line(fields | {"events": [event_to_json(event) for event in step.events]})


class Writer:
    """The one program that may add to a log, until it is closed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise RefusedError(f"{path} is being played in another terminal.") from None

    @classmethod
    def create(
        cls, path: Path, header: Header, source: dict[str, Any], steps: list[tuple[Step, World]]
    ) -> "Writer":
        """Start a log, never in place of another file."""
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = cls(path)
        lines = [_line(converter.unstructure(header)), _line({"adventure": source})]
        try:
            with path.open("xb") as file:
                file.writelines([*lines, *(_step_line(*step) for step in steps)])
                file.flush()
                os.fsync(file.fileno())
        except FileExistsError:
            raise RefusedError(f"{path} already exists.") from None
        return writer

    @classmethod
    def reopen(cls, path: Path) -> "tuple[Writer, Log]":
        """Take up a log again, dropping a torn last line."""
        writer = cls(path)
        log = read_log(path)
        if log.torn:
            os.truncate(path, log.sound)
        return writer, log

    def append(self, step: Step, world: World) -> None:
        """Add a step, which leads to that world."""
        with self.path.open("ab") as file:
            file.write(_step_line(step, world))
            file.flush()
            os.fsync(file.fileno())

    def close(self) -> None:
        """Let another program have the log."""
        self._lock.release()
