"""What is wrong with a file that someone wrote, where, and how to mend it."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path

from attrs import frozen

from engine.base.errors import RefusedError
from engine.base.text import counted, one_line

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

MOST_LISTED = 14

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=]+)\]\]?\s*(#.*)?$")
_KEY = re.compile(r"""\s*([\w.\-"' ]+?)\s*=""")


@frozen
class Problem:
    """One fault."""

    place: Place
    fault: str
    fix: str


class ContentError(RefusedError):
    """A file cannot be used. The message has a line for each problem."""


def closest(given: str, valid: Iterable[str]) -> str | None:
    """The valid word that was probably meant."""
    return next(iter(get_close_matches(given.lower()[:100], list(valid), n=1)), None)


def suggest(given: str, valid: Iterable[str], otherwise: str = "") -> str:
    """Advice for a word that is not among the valid ones."""
    valid = list(valid)
    if meant := closest(given, valid):
        return f"Did you mean {meant!r}?"
    if not valid:
        return otherwise or "Declare it first."
    more = ", …" if len(valid) > MOST_LISTED else ""
    return f"Choose from: {', '.join(valid[:MOST_LISTED])}{more}. {otherwise}".strip()


def report(problems: Iterable[Problem], texts: Mapping[Path, str]) -> ContentError:
    """The error for these problems, each traced to a line of one of the files."""
    lines = {path: _lines(text) for path, text in texts.items()}
    messages = []
    for problem in dict.fromkeys(problems):
        prefixes = (problem.place[:length] for length in range(len(problem.place), -1, -1))
        path, line = next((p, lines[p][at]) for at in prefixes for p in lines if at in lines[p])
        place = "".join(
            f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem.place
        )
        where = f"{place[1:]}: " if place else ""
        messages.append((str(path), line, f"{where}{problem.fault} {problem.fix}"))
    rows = [one_line(f"{path}:{line}: {text}") for path, line, text in sorted(messages)]
    return ContentError("\n".join(rows + [f"{counted(len(rows), 'problem')}."] * (len(rows) > 1)))


def _lines(text: str) -> dict[Place, int]:
    """The line on which each table and key starts, which the TOML reader does not keep."""
    found: dict[Place, int] = {(): 1}
    lengths: dict[Place, int] = {}
    table: Place = ()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            table, keys = (), _keys(header[2])
            for depth, key in enumerate(keys, 1):
                table += (key,)
                if depth == len(keys) and header[1] == "[[":
                    lengths[table] = lengths.get(table, 0) + 1
                if table in lengths:
                    table += (lengths[table] - 1,)
            place = table
        elif key_line := _KEY.match(line[:200]):
            place = table + _keys(key_line[1])
        else:
            continue
        for length in range(1, min(len(place), 20) + 1):
            found.setdefault(place[:length], number)
    return found


def _keys(dotted: str) -> tuple[str, ...]:
    return tuple(key.strip(" \"'") for key in dotted.split("."))
