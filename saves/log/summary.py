"""What a list of games shows, from a log's first and last lines alone."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from engine.base.errors import RefusedError
from engine.base.records import record
from saves.codec import ShapeError, from_json
from saves.log.lines import LONGEST_LINE, Header, Progress, parse
from saves.log.reader import first_line, numbered_lines, opened

_USUAL_TAIL = 16_384
_LAST_LINES = 2
"""The very last may be torn."""


@record
class Glance:
    """A game as its file's ends have it. The middle may yet turn out to be damaged."""

    header: Header
    at: Progress
    played: datetime


def glance(path: Path) -> Glance:
    """Look at a game, in the same time however long it is."""
    with opened(path) as file:
        header = first_line(path, numbered_lines(file))
        played = datetime.fromtimestamp(os.fstat(file.fileno()).st_mtime)
        for line in _last_lines(file):
            with suppress(ShapeError):
                if isinstance(data := parse(line), dict):
                    return Glance(header, from_json(data.get("at"), Progress), played)
    raise RefusedError(f"{path} is damaged at its end.")


def _last_lines(file: BinaryIO) -> Iterator[bytes]:
    """The last lines, latest first."""
    size, reach, given = file.seek(0, os.SEEK_END), _USUAL_TAIL, 0
    while given < _LAST_LINES:
        file.seek(max(0, size - reach))
        # The first is either part of a line, or the header.
        lines = [line for line in file.read().split(b"\n")[1:] if line.strip()]
        for line in lines[::-1][given:_LAST_LINES]:
            given += 1
            yield line
        if reach >= min(size, LONGEST_LINE):
            return
        reach *= 8
