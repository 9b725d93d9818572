"""Chance that derives from the seed and a key, so that nothing else can disturb it."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 10**18


class Stream:
    """A run of random numbers that is the same wherever its key is the same."""

    __slots__ = ("_count", "_key", "_parts")

    def __init__(self, *key: object) -> None:
        self._parts, self._key, self._count = key, "", 0

    def below(self, limit: int) -> int:
        """The next number, from 0 up to but not including the limit."""
        # Most streams are never drawn from, and so need no key.
        self._key = self._key or "/".join(map(str, self._parts))
        self._count += 1
        # A hash, unlike the random module, is the same in every version of Python.
        digest = blake2b(f"{self._key}#{self._count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def pick(self, options: Sequence[T]) -> T:
        """One of the options, all equally likely."""
        return options[self.below(len(options))]
