"""Reads TOML within stated limits."""

import re
import unicodedata
from io import BytesIO, TextIOWrapper
from itertools import takewhile
from pathlib import Path
from typing import Any

import tomli

from content.problems import ContentError, statements
from engine.base.nesting import deeper_than
from engine.base.text import one_line, with_article

LARGEST_FILE = 2_000_000
DEEPEST = 20

Document = dict[str, Any]

_LONG_KEY = re.compile(rf"^[ \t\[]*+(?:[\w\"' \t-]++\.){{{DEEPEST},}}+[\w\"' \t-]++[=\]]", re.M)
_STOPPED = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.S)
_HEADER = re.compile(r"^[ \t]*+\[[^\n=]*\][ \t]*+(?:#.*)?$", re.M)
_KEY = re.compile(r"[\w.-]++ *=.*|\[.*\]")
_SLIPS = {
    r"^```": "Remove the lines of backticks.",
    r"=\s*[“”‘’]": 'Put text between straight quotes: "like this".',
    r"=\s*\{.*[^}\]]$|\{$": "Close each { … }.",
    r'= *"(?:[^"]*"[^,}\]#"]*\w|"\w)': "For speech inside text, use “curly” or 'single' quotes.",
    r'^[^"]*"[^"]*$': 'Close the quotes, or use """three quotes""" for text of several lines.',
    r"^[\w.]+\s*=\s*[A-Za-z]": 'Put words in "quotes".',
}
"""What a line with each common slip looks like, and how to mend it."""
_RETYPE = 'Retype it as a plain character or, if it is part of a word, put the word in "quotes".'


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """The text of a file of at most so many bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
        if len(data) > largest:
            raise ContentError(f"{path}: A file can be at most {largest:,} bytes.")
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except OSError as error:
        raise ContentError(f"{path}: Cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ContentError(f"{path}: This is not UTF-8 text. Save it as UTF-8.") from None


def parse(path: Path, text: str) -> Document:
    """The TOML in a file's text."""
    if not (document := _toml(path, text)):
        raise ContentError(f"{path}:1: The file is empty. For one to start from, run: lonehand new")
    return document


def _toml(path: Path, text: str) -> Document:
    too_deep = ContentError(f"{path}: Tables and lists can be nested at most {DEEPEST} deep.")
    # The reader takes quadratic time over a key with thousands of dots.
    if _LONG_KEY.search(text):
        raise too_deep
    try:
        document = tomli.loads(text)
    except ValueError as error:
        raise ContentError(one_line(f"{path}:{_explained(text, str(error))}")) from None
    except RecursionError:
        raise too_deep from None
    if deeper_than(DEEPEST, document):
        raise too_deep
    return document


def _explained(text: str, error: str) -> str:
    """The line at fault, the character that the reader stopped at, and what is probably needed."""
    if not (stopped := _STOPPED.fullmatch(error)):
        return f" This is not valid TOML: {error}."
    lines = text.split("\n")
    number = int(stopped[2] or len(lines))
    line, column = lines[number - 1], int(stopped[3] or 0)
    said = f"This is not valid TOML: {stopped[1][:200]}."
    # What is left open swallows the keys below it, so the reader stops far from the slip.
    for start, statement in takewhile(lambda found: found[0] < number, statements(text)):
        end = min(start + statement.count("\n"), number)
        if end > start and (_KEY.fullmatch(lines[end - 1]) or (end == number and not column)):
            return f"{start}: What opens here runs on to line {end}: is it closed? {said}"
    character = line[column - 1 : column] if column and not stopped[1].startswith("Cannot") else ""
    if character:
        name = unicodedata.name(character, "control character").lower()
        said += f" Column {column} has {with_article(name)} (U+{ord(character):04X})."
    advice = (advice for slip, advice in _SLIPS.items() if re.search(slip, line.strip()[:300]))
    return f"{number}: {said} {next(advice, '' if character.isascii() else _RETYPE)}"


def heading(path: Path) -> Document:
    """The keys above a file's first table, which is all that a menu needs."""
    return _toml(path, _HEADER.split(read_text(path), maxsplit=1)[0])
