"""Whether the player's words name something."""

import re

from engine.state.people import Person

_SMALL_WORDS = re.compile(
    "the|and|for|with|from|into|onto|about|over|out|off|his|her|its|their|them|what|who|how|"
    "why|where|when|that|this|has|have|had|was|were|are|you|your|him|she|get|ask|look|find"
)


def words_of(text: str) -> list[str]:
    """The words of some text, in lower case."""
    return re.findall(r"\w+", text.casefold())


def _stems(text: str) -> list[str]:
    words = (word for word in words_of(text) if not _SMALL_WORDS.fullmatch(word))
    return [re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in words]


def mentions(typed: str, name: str) -> bool:
    """Whether a sentence has the last word of a thing's name in it: "the sexton's key"."""
    return bool({*_stems(name)[-1:]} & {*_stems(typed)})


def names(typed: str, person: Person) -> bool:
    """Whether a sentence calls someone by a name or by their trade."""
    return any(mentions(typed, name) for name in (*person.name.split(), person.trade))


def overlap(typed: str, text: str) -> int:
    """How many telling words a sentence shares with some text."""
    return len({stem for stem in _stems(typed) if len(stem) > 2} & {*_stems(text)})
