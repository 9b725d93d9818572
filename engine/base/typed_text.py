"""Checks the short things that a player types."""

from engine.base.errors import RefusedError
from engine.base.text import one_line

LONGEST_NAME = 60


def checked_name(name: str) -> str:
    """A typed name, fit to be used."""
    return checked_line(name, "name", LONGEST_NAME)


def checked_line(text: str, what: str, longest: int) -> str:
    """Some typed text as one clean line, which is neither empty nor too long."""
    if not (text := one_line(text)):
        raise RefusedError(f"The {what} is empty.")
    if len(text) > longest:
        raise RefusedError(f"A {what} can be at most {longest:,} characters long.")
    return text
