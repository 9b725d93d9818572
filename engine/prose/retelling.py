"""Tells the player's sentence back in the story's voice: "I tie my lace", "You tie your lace"."""

import re
from collections.abc import Collection

from engine.base.text import capital

ONLY_MEANT = "That is the idea, at least."
"""What follows a deed that has been told, but has not come to pass."""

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
_HOPE = re.compile(r",? (?:so that|so (?:I|we|s?he|it|they|the)|in order|in case|hoping)\b.*", re.I)
_UNTELLABLE = re.compile(r"\?|\b(?:your?|kill|murder|behead|(?:him|her|them|it) dead)\b", re.I)
"""A question, words said to someone outside quotes, and deeds that only the rules can settle."""


def retold(typed: str, party: Collection[str] = ()) -> str:
    """What the player or one of the party did, less what was hoped for.

    It is empty if it might read badly.
    """
    parts = _SPEECH.split(typed.strip())
    for at in range(0, len(parts), 2):
        if hope := _HOPE.search(parts[at]):
            parts[at:] = [parts[at][: hope.start()]]
            break
    subject = _SUBJECT.match(parts[0])
    doers = ("i", "we", *(name.casefold() for name in party))
    if (
        not subject
        or subject[1].casefold() not in doers
        or any(map(_UNTELLABLE.search, parts[::2]))
    ):
        return ""
    parts[::2] = [
        _FIRST_PERSON.sub(lambda found: _TURNED[found[0].lower()], part.replace("’", "'"))
        for part in parts[::2]
    ]
    told = re.sub(r"(?<=[.!] )you", "You", capital("".join(parts)))
    return told if re.search(r"""[.!?…]["”’']?$""", told) else f"{told}."
