"""The one error that players are meant to see."""

from collections.abc import Iterable


class RefusedError(Exception):
    """Something asked for cannot be done. The message says why, and nothing has changed."""


def unknown(what: str, given: str, valid: Iterable[str]) -> RefusedError:
    """The refusal for a name that is not among the valid ones."""
    return RefusedError(f"There is no {what} {given!r}. Choose from: {', '.join(valid)}.")
