"""Plain mode's reading and writing."""

import sys
import textwrap
from collections.abc import Iterable
from shutil import get_terminal_size

from engine.base.event_kinds import Entry, Voice
from engine.base.text import clean
from tui.views.headings import HEADING


class InputEnded(Exception):  # noqa: N818 (control flow, not a fault)
    """The player has quit, or there is nothing more to read."""


def read() -> str:
    """The next line typed."""
    sys.stdout.flush()
    if not (line := sys.stdin.readline()):
        raise InputEnded
    return clean(line).strip()


def say(text: str) -> None:
    """Print some text that is not a menu, so that no line of it can pass for an option."""
    for line in clean(text).split("\n"):
        for part in _folded(line):
            print(f" {part}" if part.partition(") ")[0].isdecimal() else part)


def _folded(line: str) -> list[str]:
    """A terminal would break a long line in mid-word. A pipe gets it whole."""
    width = get_terminal_size().columns - 1
    if not sys.stdout.isatty() or len(line) <= width:
        return [line]
    return textwrap.wrap(line, max(20, width), subsequent_indent=" " * line.startswith(" ") * 2)


def say_all(lines: Iterable[str]) -> None:
    """Print lines that are meant for reading."""
    for line in lines:
        say(line.removeprefix(HEADING))


def number_in(line: str, count: int) -> int | None:
    """The place, from 0, of the option that a line picks."""
    digits = line.rstrip(").")
    return (
        int(digits) - 1
        if digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= count
        else None
    )


def explain(line: str, count: int) -> None:
    """Say why a line is not an answer."""
    say(f"{line[:40]!r} is not an option. Type 1 to {count}, nothing for the default, or /help.")


def entry_text(entry: Entry) -> str:
    """An entry of the story as lines."""
    if entry.voice is Voice.HEADING:
        return f"\n== {entry.words} =="
    if entry.voice is Voice.STORY:
        return f"\n{entry.words}"
    if entry.voice is Voice.CHOICE:
        return f"\n> {entry.words}"
    label = {"hint": "Hint: ", "note": "Note: ", "oracle": "Oracle: "}.get(entry.tag, "")
    return "\n".join(f"  {line}".rstrip() for line in f"{label}{entry.words}".split("\n"))
