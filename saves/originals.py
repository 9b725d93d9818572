"""Keeps a file as an older release wrote it, before it is converted to a newer format."""

from itertools import count
from pathlib import Path

from saves.atomic import write_atomically


def keep_original(path: Path, version: int, data: bytes) -> None:
    """Put a file's bytes beside it, under a name that ends in their version."""
    for number in count(1):
        copy = path.with_name(f"{path.name}{f'.{number}' if number > 1 else ''}.v{version}")
        if not copy.exists() or copy.read_bytes() == data:
            write_atomically(copy, data)
            return
