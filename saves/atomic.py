"""Writes files so that a failure loses nothing and leaves nothing half made."""

import os
from pathlib import Path

from engine.base.errors import RefusedError


def write_atomically(path: Path, text: str) -> None:
    """Put this text in the file, whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RefusedError(f"Cannot write {path}: {error.strerror}.") from None


def write_new(path: Path, data: bytes) -> None:
    """Make a file, never in place of another."""
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            path.unlink()
            raise
    except FileExistsError:
        raise RefusedError(f"{path} already exists, and is left as it is.") from None
    except OSError as error:
        raise RefusedError(f"Cannot write {path}: {error.strerror}.") from None
