"""Whether the player's words name something."""

import re
from functools import lru_cache

from engine.state.people import Person
from engine.state.world import World

_SMALL_WORDS = re.compile(
    "the|and|for|with|from|into|onto|about|over|out|off|his|her|its|their|them|what|who|how|"
    "why|where|when|that|this|has|have|had|was|were|are|you|your|him|she|get|ask|look|find"
)
COMMON = (
    "after all back can come down give have herself himself keep let make man not one own put say "
    "see shall take tell way will yourself"
)
_FEW = 3
VERBS = re.compile(r"(?:^|and |or )(\w+)")
"""Finds the verbs of a label."""


def words_of(text: str) -> list[str]:
    """The words of some text, in lower case."""
    return re.findall(r"\w+", text.casefold())


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    bare = re.sub(r"(?<=\w{3})(ie[sd]|ing|ed|es|e|s|y)$", "", word)
    # "Stopping" is "stop", and "marrying" is "marry".
    return re.sub(r"(?<=\w{2})([bdgmnprt])\1$", r"\1", re.sub(r"(?<=\w{3})y$", "", bare))


@lru_cache(maxsize=512)
def _stems(text: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in words_of(text) if not _SMALL_WORDS.fullmatch(word))


def mentions(typed: str, name: str) -> bool:
    """Whether a sentence has the last word of a thing's name in it: "the sexton's key"."""
    return bool({*_stems(name)[-1:]} & {*_stems(typed)})


def is_called(thing: str, name: str) -> bool:
    """Whether a name could be that of a thing: "the key", but not "a copy of the key"."""
    stems = {*_stems(name)} - {"a", "an"}
    return mentions(name, thing) and stems <= {*_stems(thing)}


def names(typed: str, person: Person) -> bool:
    """Whether a sentence calls someone by a name or by their trade."""
    return any(mentions(typed, name) for name in (*person.name.split(), person.trade))


def shared_words(typed: str, text: str) -> set[str]:
    """The stems of the telling words that a sentence shares with some text."""
    return {stem for stem in _stems(typed) if len(stem) > 2} & {*_stems(text)}


def overlap(typed: str, text: str) -> int:
    """How many telling words a sentence shares with some text."""
    return len(shared_words(typed, text))


def says_no_more(text: str, than: str) -> bool:
    """Whether every telling word of some text is in another."""
    return shared_words(text, text) == shared_words(text, than)


def idle_words(world: World, typed: str) -> set[str]:
    """The words of a sentence that say nothing of what it is after: names, and the commonest."""
    return shared_words(typed, " ".join((*(each.name for each in world.people.values()), COMMON)))


def goes_beyond(world: World, typed: str, text: str) -> bool:
    """Whether a sentence has more than a few telling words that some text has not."""
    words = shared_words(typed, typed) - idle_words(world, typed)
    return len(words - shared_words(typed, text)) > _FEW


def singles_out(typed: str, name: str, around: str) -> bool:
    """Whether a sentence means a thing, and not another's or a like one in the prose `around`."""
    if not mentions(typed, name):
        return False
    noun = _stems(name)[-1]
    if overlap(typed, name) > 1 or re.search(rf"\b(?:my|our) {noun}", typed, re.I):
        return True
    return bool(re.search(rf"\bthe {noun}", typed, re.I)) and not mentions(around, name)
