"""Appends to a game's log, so that whatever was shown is on the disk."""

import os
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve
from filelock import FileLock, Timeout

from engine.base.errors import RefusedError
from engine.state.timeline import Position, Step
from engine.state.world import World
from saves.atomic import keep_original, refusing, sync, write_atomically, write_new
from saves.codec import ShapeError
from saves.log.lines import FORMAT, Header, opening_lines, read_step, step_line, written
from saves.log.reader import Log, numbered_lines, opened, read_log


def _let_go(lock: FileLock) -> None:
    # The file goes while it is still locked, so it is never another program's lock that goes.
    with suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()


def converted(log: Log) -> bytes:
    """The sound lines of a log's file, in today's format."""
    lines = islice(numbered_lines(BytesIO(log.path.read_bytes()[: log.sound])), 2, None)
    header = evolve(log.header, stakes=log.timeline.world.premise.stakes)
    steps = (written(read_step(line, log.header.lonehand)) for _, line in lines)
    return b"".join((opening_lines(header, log.source), *steps))


class Writer:
    """The one program that may add to a log, until it is closed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._end = self._size = 0
        """Where the last good line ends, and how long the file should be found to be."""
        self._old: Log | None = None
        """The log as it was read, for as long as its file is in an older format."""
        lock = FileLock(f"{os.path.realpath(path)}.lock", blocking=False, thread_local=False)
        with refusing(f"write beside {path}"):
            try:
                lock.acquire()
            except Timeout:
                raise RefusedError(
                    f"{path} is being played in another terminal. It can be replayed or exported."
                ) from None
        self._release = weakref.finalize(self, _let_go, lock)

    @classmethod
    def create(
        cls, path: Path, header: Header, source: dict[str, Any], steps: Iterable[Step]
    ) -> "Writer":
        """Start a log with some steps, never in place of another file."""
        lines, position = [opening_lines(header, source)], Position()
        for step in steps:
            position = position.after(step)
            lines.append(step_line(step, position.world))
        data = b"".join(lines)
        write_new(path, data)
        try:
            writer = cls(path)
        except RefusedError:
            path.unlink()
            raise
        writer._end = writer._size = len(data)
        return writer

    @classmethod
    def reopen(cls, path: Path) -> "tuple[Writer, Log]":
        """Take up a log again. It is not changed until a step is added."""
        with opened(path):
            writer = cls(path)
        with writer.closed_on_failure():
            log = read_log(path)
            writer._end, writer._size = log.sound, path.stat().st_size
        writer._old = log if log.header.lonehand < FORMAT else None
        return writer, log

    def append(self, step: Step, world: World) -> None:
        """Add a step, which leads to that world. If that fails, the log is as it was."""
        if not self._release.alive:
            raise RefusedError("This game has been closed. Resume it to play on.")
        line = step_line(step, world)
        try:
            read_step(line)
        except ShapeError as error:
            raise RefusedError(f"That was not done, since a log cannot hold it: {error}.") from None
        try:
            if self.path.stat().st_size != self._size:
                raise RefusedError(
                    f"{self.path} has changed since it was opened, so that was not done. "
                    "Quit, and resume it."
                )
            if self._old:
                self._convert(self._old)
            with self.path.open("r+b", buffering=0) as file:
                file.seek(self._end - 1)
                line = line if file.read(1) == b"\n" else b"\n" + line
                try:
                    self._size = file.truncate(self._end)
                    rest = line
                    while rest:
                        rest = rest[file.write(rest) :]
                    sync(file)
                except OSError:
                    file.truncate(self._end)
                    raise
        except OSError as error:
            raise RefusedError(
                f"Cannot save to {self.path}: {error.strerror}. That was not done; "
                "everything before it is saved."
            ) from None
        self._end = self._size = self._end + len(line)

    def _convert(self, old: Log) -> None:
        """Put the game in today's format under the same name, with the old file beside it."""
        path, data = Path(os.path.realpath(self.path)), converted(old)
        keep_original(path, old.header.lonehand, path.read_bytes())
        write_atomically(path, data)
        self._old, self._end, self._size = None, len(data), len(data)

    def close(self) -> None:
        """Let another program have the log. This also happens when Python exits."""
        self._release()

    @contextmanager
    def closed_on_failure(self) -> Iterator[None]:
        """Keep hold of the log only if all goes well."""
        try:
            yield
        except BaseException:
            self.close()
            raise


def delete_game(path: Path) -> None:
    """Remove a log, unless it is being played."""
    with closing(Writer(path)), refusing(f"delete {path}"):
        path.unlink()
