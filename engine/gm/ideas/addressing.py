"""Whom a sentence is put to, and what it would do with them."""

import re
from collections.abc import Iterable, Sequence

from engine.base.vocabulary import Pronoun
from engine.gm.ideas.listeners import Listener
from engine.gm.rulings.listening import without_reasons
from engine.gm.rulings.mentions import names, overlap, words_of
from engine.state.people import Person
from engine.state.world import World
from engine.story.setting import Voice

_WHOM = r" (?=((?:the|a|an|one of the) (?:\w+ )?\w+|(?:dr|mrs?|miss|old) \w+|\w+)\b)"
ASKING = (
    "ask|beg|bribe|convince|get|have|hire|invite|make|offer|order|pay|persuade|promise|tell|urge"
)
_PUT_TO = re.compile(rf"\b(?:{ASKING}){_WHOM}")
_TOWARDS = re.compile(
    rf"\b(?:{ASKING}|accuse|at|call|challenge|comfort|confront|feed|give|greet|hail|hand|hug|kiss"
    rf"|phone|remind|ring|salute|shake|show|teach|telling|text|thank|threaten|to|touch|wake|warn)"
    rf"{_WHOM}"
)
_MADE = re.compile(r"\b(?:have|make|get(?= (?:the )?\w+ to)) ((?:the )?\w+) ")
_MOVING = re.compile(r"\b(?:bring|carry|drag|fetch|hide|kidnap|lead|lock|move|smuggle|take) (\w+)")
_PRONOUNS = {"him": Pronoun.HE, "her": Pronoun.SHE, "them": Pronoun.THEY}
_CALLING = re.compile(
    r"\b(?:i|and|then) (?:phone|radio|telephone)\b"
    r"|\b(?:call|ring) (?!the (?:\w+ )?bell|out|up|down|to|on)[\w ]*?"
    r"\b(?:on speaker\w*|(?:and|to) (?:ask|demand|have|let|make|report|say|tell|warn))\b"
)
_STRANGER = re.compile(rf"\b(?:{ASKING}) (the (?:\w+ )??\w+|him|her|them) (?:to|for)\b")


def plain(typed: str) -> str:
    """A sentence as bare words, less its owners: to ring Odo's bell is not to ring Odo."""
    return " ".join(words_of(re.sub(r"\w+(?:['’]s\b|s['’](?= ))", "their", typed)))


def asked(typed: str, among: Sequence[Listener]) -> Listener | None:
    """Whom a sentence asks something of, rather than only speaking of them."""
    return named_first(_PUT_TO.findall(plain(typed)), typed, among)


def has_addressee(typed: str) -> bool:
    """Whether a sentence is put to someone in particular, known to the story or not."""
    return bool(_PUT_TO.search(plain(typed)) or re.search(r"\b(?:at|to) [A-Z]", typed))


def stranger_asked(typed: str) -> Listener | None:
    """Whoever is asked for something, if the player's words are all that we know of them."""
    if not (found := _STRANGER.search(plain(typed))):
        return None
    who = found[1]
    yes, no = (
        f"It takes some talking, but you get a yes from {who}.",
        f"You get a flat no from {who}.",
    )
    return Listener(who, Voice(agrees=yes, refuses=no), ())


def speaks_of(typed: str, other: Listener) -> bool:
    """Whether a sentence names someone, and not only something of theirs."""
    return other.is_in(plain(typed))


def addressed(typed: str, among: Sequence[Listener]) -> Listener | None:
    """To whom a sentence says or does something."""
    return named_first(_TOWARDS.findall(plain(without_reasons(typed))), typed, among)


def named_first(objects: Iterable[str], typed: str, among: Sequence[Listener]) -> Listener | None:
    """Whom the first of some objects means. A pronoun counts if it could mean only one."""
    for whom in objects:
        if named := [each for each in among if each.is_in(whom)]:
            return named[0]
        if (pronoun := _PRONOUNS.get(whom)) and not calls_up(typed):
            could = [x for x in among if not x.person or x.person.pronoun is pronoun]
            could = [each for each in could if each.is_in(typed)] or could
            if len(could) == 1:
                return could[0]
    return None


def calls_up(typed: str) -> bool:
    """Whether a sentence could reach someone who is elsewhere."""
    return bool(_CALLING.search(plain(typed)))


def sends_word(typed: str) -> bool:
    """Whether a sentence sends a message that need not be answered at once."""
    return bool(overlap(typed, "message signal text"))


def is_made_to(typed: str, other: Listener) -> bool:
    """Whether a sentence takes it for granted that someone does as they are told."""
    return other.is_in(" ".join(_MADE.findall(plain(typed))))


def moves(typed: str, person: Person) -> bool:
    """Whether a sentence would put someone in another place."""
    whom = " ".join(_MOVING.findall(plain(typed)))
    by_pronoun = {"him", "her"} & {*whom.split()} and names(typed, person)
    return bool(by_pronoun) or names(whom, person)


def sent_by(world: World, typed: str) -> Person | None:
    """Whoever in the party a sentence sends on an errand."""
    sent = " ".join(re.findall(r"\bsend (\w+)", typed, re.I))
    return next((person for person in world.able if names(sent, person)), None)
