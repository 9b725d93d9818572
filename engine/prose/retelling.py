"""Tells the player's sentence back in the story's voice: "I tie my lace", "You tie your lace"."""

import re
from collections.abc import Iterable

from engine.base.text import capital
from engine.state.people import Person

_TURNED = {
    "i am": "you are",
    "i was": "you were",
    "i'm": "you're",
    "i": "you",
    "we": "you",
    "me": "you",
    "us": "you",
    "my": "your",
    "our": "your",
    "of mine": "of yours",
    "is mine": "is yours",
    "ours": "yours",
    "myself": "yourself",
    "ourselves": "yourselves",
}
_FIRST_PERSON = re.compile(rf"(?<![\w-])(?!(?-i:US))({'|'.join(_TURNED)})(?![\w-])", re.I | re.A)
_SUBJECT = re.compile(
    r"(?:(?:while|as|when|without|before|with) [^,]*, )?(?:\w+ and )?"
    r"(\w+) (?!tr[yi]|attempt|want|will |would )",
    re.I,
)
_SPEECH = re.compile(r"""("[^"]*"|“[^”]*”|‘[^’]*’|(?<!\w)'[^']*'(?!\w))""")
_UNTELLABLE = re.compile(r"\?|\b(?:your?|kill|murder|behead|(?:him|her|them|it) dead)\b", re.I)
"""A question, words said to someone outside quotes, and deeds that only the rules can settle."""
_NO_DEED = re.compile(
    r"You (?:and|are|were|can|could|do|did|don|had|may|might|must|shall|should|took|went|gave|got"
    r"|said|told|threw|ran|made|saw|\w+[^e]ed)\b"
)
"""Openings that could not follow "You try to"."""


def turned(words: str) -> str:
    """Some words with the first person made the second."""
    return _FIRST_PERSON.sub(lambda found: _TURNED[found[0].lower()], words.replace("’", "'"))


def retold(typed: str, party: Iterable[Person] = ()) -> str:
    """What the player or one of the party did, or nothing if it might read badly."""
    parts = _SPEECH.split(typed.strip())
    subject = _SUBJECT.match(parts[0])
    doers = ("i", "we", *(person.short.casefold() for person in party))
    if (
        not subject
        or subject[1].casefold() not in doers
        or any(map(_UNTELLABLE.search, parts[::2]))
    ):
        return ""
    parts[::2] = map(turned, parts[::2])
    told = re.sub(r"(?<=[.!] )you", "You", capital("".join(parts)))
    return told if re.search(r"""[.!?…]["”’']?$""", told) else f"{told}."


def tried(told: str) -> str:
    """A deed that has been retold, put so that it stays true if it does not come off."""
    if told.startswith("You ") and not _NO_DEED.match(told):
        return f"You try to {told.removeprefix('You ')}"
    return told and f"{told} That is the idea, at least."
