"""Tells the player's sentence back in the story's voice: "I tie my lace", "You tie your lace"."""

import re

from engine.base.text import capital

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
_ACT = re.compile(r"(?:\w+ and )?(?:I|we) (?!tr[yi]|attempt|want|w(?:ill|ould) )", re.I)
_SPEECH = re.compile(r"""("[^"]*"|“[^”]*”|‘[^’]*’|(?<!\w)'[^']*'(?!\w))""")
_HOPE = re.compile(r",? (?:so that|so (?:I|we|s?he|it|they|the)|in order|in case|hoping)\b.*", re.I)
_UNTELLABLE = re.compile(r"\?|\b(?:your?|kill|murder|behead|(?:him|her|them|it) dead)\b", re.I)
"""A question, words said to someone outside quotes, and deeds that only the rules can settle."""


def retold(typed: str) -> str:
    """What the player did, less what they hoped for. It is empty if it might read badly."""
    parts = _SPEECH.split(typed.strip())
    for at in range(0, len(parts), 2):
        if hope := _HOPE.search(parts[at]):
            parts[at:] = [parts[at][: hope.start()]]
            break
    if not _ACT.match(parts[0]) or any(map(_UNTELLABLE.search, parts[::2])):
        return ""
    parts[::2] = [
        _FIRST_PERSON.sub(lambda found: _TURNED[found[0].lower()], part.replace("’", "'"))
        for part in parts[::2]
    ]
    told = re.sub(r"(?<=[.!] )you", "You", capital("".join(parts)))
    return told if re.search(r"""[.!?…]["”’']?$""", told) else f"{told}."
