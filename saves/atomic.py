"""Writes files so that a failure loses nothing and leaves nothing half made."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

from engine.base.errors import RefusedError

PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)


@contextmanager
def refusing(to: str) -> Iterator[None]:
    """Turn a failure of the file system into a refusal that says what could not be done."""
    try:
        yield
    except OSError as error:
        raise RefusedError(f"Cannot {to}: {error.strerror}.") from None


def sync(file: IO[bytes]) -> None:
    """Get what has been written onto the disk, where it outlasts a power cut."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Network drives refuse to go any further.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Put this in the file, whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with refusing(f"write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                sync(file)
            _replace(path, draft)
        finally:
            draft.unlink(missing_ok=True)


def _replace(path: Path, draft: Path) -> None:
    # Windows refuses while anything has the file open: another game reading it, or a virus scan.
    for pause in PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def write_new(path: Path, data: bytes) -> None:
    """Make a file, never in place of another."""
    with refusing(f"write {path}"):
        try:
            if not path.parent.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
            file = path.open("xb")
        except FileExistsError:
            raise RefusedError(f"{path} already exists, and is left as it is.") from None
        try:
            with file:
                file.write(data)
                sync(file)
        except BaseException:
            path.unlink()
            raise


def keep_original(path: Path, version: int, data: bytes) -> None:
    """Before a file is converted, put its bytes beside it under a name ending in their version."""
    for number in count(1):
        copy = path.with_name(f"{path.name}{f'.{number}' if number > 1 else ''}.v{version}")
        if not copy.exists() or copy.read_bytes() == data:
            write_atomically(copy, data)
            return
