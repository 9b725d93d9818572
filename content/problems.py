"""What is wrong with a file that someone wrote, where, and how to mend it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.base.text import one_line

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

MOST_LISTED = 14
MOST_GUESSES = 20
"""Each guess reads every valid word, so only a file's first few slips get one."""

_SYNONYMS = {"success": "win", "failure": "fail", "lose": "fail", "difficulty": "tier"}
_SYNONYMS |= {"goto": "next", "if": "when", "requires": "when", "description": "text"}
_SYNONYMS |= {"damage": "harm", "strength": "force", "dexterity": "agility", "charisma": "favour"}
_SYNONYMS |= {"perception": "notice", "medium": "fair", "normal": "fair", "repeat": "again"}

_TOKEN = re.compile(
    r"""\"{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\[^\n]|[^"\n])*"?|'[^'\n]*'?|\#[^\n]*|[][{}\n]""",
    re.S,
)
"""TOML's strings and comments, closed or not, and the brackets and line ends outside them."""
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=]+)\]\]?\s*(#.*)?$")
_KEY = re.compile(r"""\s*([\w.\-"' ]+?)\s*=""")


class Weight(Enum):
    """How much a problem matters."""

    FAULT = auto()
    """The file cannot be played."""
    DEAD_END = auto()
    """It can be played, but fails its check."""
    ADVICE = auto()


@record
class Problem:
    """One fault."""

    place: Place
    fault: str
    fix: str
    weight: Weight = Weight.FAULT


class WrongValueError(ValueError):
    """A value is not what its key takes."""

    def __init__(self, fault: str, fix: str, stand_in: object) -> None:
        self.fault, self.fix, self.stand_in = fault, fix, stand_in


class ContentError(RefusedError):
    """A file cannot be used. The message has a line for each problem."""


def closest(given: str, valid: Iterable[str]) -> str | None:
    """The valid word that was probably meant."""
    word, valid = given.lower()[:100], list(valid)
    if _SYNONYMS.get(word) in valid:
        return _SYNONYMS[word]
    return next(iter(get_close_matches(word, valid, n=1, cutoff=0.75)), None)


def suggest(given: str, valid: Iterable[str], otherwise: str = "") -> str:
    """Advice for a word that is not among the valid ones."""
    valid = list(valid)
    if meant := closest(given, valid):
        return f"Did you mean {meant!r}?"
    if not valid:
        return otherwise or "Declare it first."
    more = ", …" if len(valid) > MOST_LISTED else ""
    return f"Choose from: {', '.join(valid[:MOST_LISTED])}{more}. {otherwise}".strip()


def not_caused_by(misshapen: Iterable[Problem], found: Iterable[Problem]) -> list[Problem]:
    """A value that was misshapen has a stand-in, whose faults are not the author's."""
    patched = {problem.place for problem in misshapen}
    return [p for p in found if patched.isdisjoint(p.place[:n] for n in range(len(p.place) + 1))]


def report(problems: Iterable[Problem], texts: Mapping[Path, str]) -> ContentError:
    """The error for these problems."""
    return refusal(located(problems, texts))


def refusal(faults: list[str]) -> ContentError:
    """The error with these messages, and their count if there are several."""
    count = [f"{len(faults)} problems."] if len(faults) > 1 else []
    return ContentError("\n".join(faults + count))


def located(problems: Iterable[Problem], texts: Mapping[Path, str]) -> list[str]:
    """A message for each problem, traced to a line of one of the files, the first file's first."""
    lines = {path: _lines(text) for path, text in texts.items()}
    messages = []
    for problem in dict.fromkeys(problems):
        prefixes = (problem.place[:length] for length in range(len(problem.place), -1, -1))
        path, line = next((p, lines[p][at]) for at in prefixes for p in lines if at in lines[p])
        place = "".join(
            f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem.place
        )
        where = f"{place[1:]}: " if place else ""
        mild = "advice: " if problem.weight is Weight.ADVICE else ""
        messages.append(
            (list(texts).index(path), path, line, f"{mild}{where}{problem.fault} {problem.fix}")
        )
    return [one_line(f"{path}:{line}: {text}") for _, path, line, text in sorted(messages)]


def statements(text: str) -> Iterator[tuple[int, str]]:
    """Each header, or key and value, of some TOML that may be faulty, after its line number."""
    number, start, depth = 1, 0, 0
    for token in _TOKEN.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if token[0] == "\n" and depth <= 0:
            yield number, text[start : token.start()]
            number, start, depth = number + text.count("\n", start, token.end()), token.end(), 0
    yield number, text[start:]


@lru_cache(maxsize=1)
def _lines(text: str) -> dict[Place, int]:
    """The line on which each table and key starts, which the TOML reader does not keep."""
    found: dict[Place, int] = {(): 1}
    lengths: dict[Place, int] = {}
    table: Place = ()
    for number, statement in statements(text):
        line = statement.partition("\n")[0]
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
