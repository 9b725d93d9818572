"""Reads what a sentence asks of someone."""

import re
from collections.abc import Sequence

from engine.base.records import record
from engine.gm.ideas.addressing import ASKING, named_first, plain
from engine.gm.ideas.aim import LONGEST_PRIZE
from engine.gm.ideas.listeners import Listener
from engine.gm.rulings.mentions import overlap
from engine.prose.retelling import turned

COMING = "come join along guide escort"
_REQUEST = re.compile(
    rf"\b(?:(?:{ASKING}) ((?:(?!about|how|if|that|wh)[\w'’-]+ ){{1,3}}?)(to|for)"
    r"|(?:have|make) (the \w+|h(?:er|im)|them|(?-i:[A-Z])\w+)) (?!to |for )"
    r"(.+?)(?:[,;:.!?(]| (?:so|then|if|saying|because|since|while|that|as|in return)\b|$)",
    re.I,
)
_HANDING = re.compile(r"^(?:hand over|(?:give|hand|lend|sell) you) ")
_NO_THING = "advice chance directions favour forgiveness help lift mercy passage ride time"
_LONGEST_DEED = 56


@record
class Favour:
    """What is asked, in the story's voice: "hold your horse", or "the key"."""

    of: Listener
    deed: str = ""
    thing: str = ""
    """Both are empty if the words would not do for a label, or would promise too much."""


def favour_asked(typed: str, among: Sequence[Listener]) -> Favour | None:
    """The first thing that a sentence asks someone to do, or asks them for."""
    for found in _REQUEST.finditer(typed):
        if other := named_first([plain(found[1] or found[3])], typed, among):
            words = turned(found[4]).strip()
            if found[0].lower().startswith("pay") and found[2] == "for":
                return Favour(other)
            if found[2] == "for" or _HANDING.match(words):
                return Favour(other, thing=_thing(_HANDING.sub("", words)))
            return Favour(other, deed=_deed(words))
    return None


def _thing(words: str) -> str:
    name = re.split(" (?:and|to|for|from|with|which|who) ", words)[0]
    return name if len(name) <= LONGEST_PRIZE and not overlap(name, _NO_THING) else ""


def _deed(words: str) -> str:
    """Coming along and telling are for other aims, since a promise would stand in for neither."""
    if overlap(words, COMING) or words.startswith("tell you"):
        return ""
    return next((x for x in (words, words.split(" and ")[0]) if len(x) <= _LONGEST_DEED), "")
