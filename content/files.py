"""Reads TOML within stated limits."""

import re
import tomllib
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from content.problems import ContentError
from engine.base.nesting import deeper_than
from engine.base.text import one_line

LARGEST_FILE = 2_000_000
DEEPEST = 20

Document = dict[str, Any]

_LONG_KEY = re.compile(rf"^[ \t\[]*+(?:[\w\"' \t-]++\.){{{DEEPEST},}}+[\w\"' \t-]++[=\]]", re.M)
_SLIPS = {
    r"=\s*[“”‘’]": 'Put text between straight quotes: "like this".',
    r"=\s*\{.*[^}\]]$|\{$": "Keep all of a { … } on one line.",
    r'= *"(?:[^"]*"[^,}\]#"]*\w|"\w)': "For speech inside text, use “curly” or 'single' quotes.",
    r'^[^"]*"[^"]*$': 'Close the quotes, or use """three quotes""" for text of several lines.',
    r"^[\w.]+\s*=\s*[A-Za-z]": 'Put words in "quotes".',
}
"""What a line with each common slip looks like, and how to mend it."""


def read_text(path: Path) -> str:
    """A file's text."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ContentError(f"{path}: A file can be at most {LARGEST_FILE:,} bytes.")
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except OSError as error:
        raise ContentError(f"{path}: Cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ContentError(f"{path}: This is not UTF-8 text. Save it as UTF-8.") from None


def parse(path: Path, text: str) -> Document:
    """The TOML in a file's text."""
    too_deep = ContentError(f"{path}: Tables and lists can be nested at most {DEEPEST} deep.")
    # The reader takes quadratic time over a key with thousands of dots.
    if _LONG_KEY.search(text):
        raise too_deep
    try:
        document = tomllib.loads(text)
    except ValueError as error:
        said = f"{path}: This is not valid TOML: {error}. {_advice(text, error)}"
        raise ContentError(one_line(said)) from None
    except RecursionError:
        raise too_deep from None
    if deeper_than(DEEPEST, document):
        raise too_deep
    return document


def _advice(text: str, error: ValueError) -> str:
    """What the line that the reader stopped at probably needs."""
    at = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(at[1]) - 1].strip()[:300] if at else ""
    return next((advice for slip, advice in _SLIPS.items() if re.search(slip, line)), "")


def heading(path: Path) -> Document:
    """The keys above a file's first table, which is all that a menu needs."""
    return parse(
        path, re.split(r"^\s*\[[^\n=]*\]\s*(?:#.*)?$", read_text(path), maxsplit=1, flags=re.M)[0]
    )
