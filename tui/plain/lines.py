"""Plain mode's reading and writing."""

import os
import sys
import textwrap
from collections.abc import Iterable
from select import select
from shutil import get_terminal_size

from engine.base.event_bases import Entry, Voice
from engine.base.text import clean
from engine.state.events import Hinted
from tui.views.headings import HEADING

PASTE_GAP = 0.05
"""A paste has ended after so many seconds with nothing more."""


class InputEnded(Exception):  # noqa: N818 (control flow, not a fault)
    """The player has quit, or there is nothing more to read."""


def read() -> str:
    """The next line typed. /quit stops at any question."""
    sys.stdout.flush()
    line = sys.stdin.readline()
    typed = clean(line).strip()
    if not line or typed.lower() == "/quit":
        raise InputEnded
    return typed


def with_rest_of_paste(line: str) -> str:
    """A line of the player's own words, and any more that were pasted into a terminal with it."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        return line
    import termios
    import tty

    # A terminal holds back a last line that has no line break, unless it is asked for keys.
    modes, rest = termios.tcgetattr(sys.stdin), b""
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        while select([sys.stdin], [], [], PASTE_GAP)[0] and (more := os.read(0, 65536)):
            rest += more
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
    text = clean(rest.decode(errors="replace"))
    if text and not text.endswith("\n"):
        text += clean(sys.stdin.readline())
    return f"{line}\n{text}".strip()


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
    indent = "  " if line.startswith(" ") else ""
    return textwrap.wrap(line, max(20, width), subsequent_indent=indent)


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


def say_story(entries: Iterable[Entry], hints: bool = False) -> None:
    """Print some of the story, with its rolls and notes."""
    for entry in entries:
        if hints or not isinstance(entry, Hinted):
            say(entry_text(entry))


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
