"""Whom a sentence is put to, and what it would do with them."""

import re
from collections.abc import Iterable, Sequence

from engine.base.vocabulary import Pronoun
from engine.gm.ideas.listeners import Listener
from engine.gm.rulings.listening import without_reasons
from engine.gm.rulings.mentions import names, overlap, words_of
from engine.state.people import Person
from engine.state.world import World

_WHOM = r" (?=((?:the|a|an|one of the) (?:\w+ )?\w+|(?:dr|mrs?|miss|old) \w+|\w+)\b)"
_ASKING = "ask|beg|bribe|convince|get|have|hire|invite|make|offer|order|pay|persuade|promise|tell"
_PUT_TO = re.compile(rf"\b(?:{_ASKING}|urge){_WHOM}")
_TOWARDS = re.compile(
    rf"\b(?:{_ASKING}|accuse|at|call|challenge|comfort|confront|feed|give|greet|hail|hand|hug|kiss"
    rf"|phone|remind|ring|salute|shake|show|teach|telling|text|thank|threaten|to|touch|wake|warn)"
    rf"{_WHOM}"
)
_MOVING = re.compile(r"\b(?:bring|carry|drag|fetch|hide|kidnap|lead|lock|move|smuggle|take) (\w+)")
_PRONOUNS = {"him": Pronoun.HE, "her": Pronoun.SHE, "them": Pronoun.THEY}
_CALLING = "phone ring text radio telephone"


def _plain(typed: str) -> str:
    """A sentence as bare words, less its owners: to ring Odo's bell is not to ring Odo."""
    return " ".join(words_of(re.sub(r"\w+(?:['’]s\b|s['’](?= ))", "their", typed)))


def asked(typed: str, among: Sequence[Listener]) -> Listener | None:
    """Whom a sentence asks something of, rather than only speaking of them."""
    return _first(_PUT_TO.findall(_plain(typed)), typed, among)


def addressed(typed: str, among: Sequence[Listener]) -> Listener | None:
    """To whom a sentence says or does something."""
    return _first(_TOWARDS.findall(_plain(without_reasons(typed))), typed, among)


def _first(objects: Iterable[str], typed: str, among: Sequence[Listener]) -> Listener | None:
    """Whom the first of some objects means. A pronoun counts if it could mean only one."""
    for whom in objects:
        if named := [each for each in among if each.is_in(whom)]:
            return named[0]
        if pronoun := _PRONOUNS.get(whom):
            could = [x for x in among if not x.person or x.person.pronoun is pronoun]
            could = [each for each in could if each.is_in(typed)] or could
            if len(could) == 1:
                return could[0]
    return None


def calls_up(typed: str) -> bool:
    """Whether a sentence could reach someone who is elsewhere."""
    return bool(overlap(typed, _CALLING))


def is_made_to(typed: str, other: Listener) -> bool:
    """Whether a sentence takes it for granted that someone does as they are told."""
    return other.is_in(" ".join(re.findall(r"\b(?:get|have|make) ((?:the )?\w+) ", typed, re.I)))


def moves(typed: str, person: Person) -> bool:
    """Whether a sentence would put someone in another place."""
    whom = " ".join(_MOVING.findall(_plain(typed)))
    by_pronoun = {"him", "her"} & {*whom.split()} and names(typed, person)
    return bool(by_pronoun) or names(whom, person)


def sent_by(world: World, typed: str) -> Person | None:
    """Whoever in the party a sentence sends on an errand."""
    sent = " ".join(re.findall(r"\bsend (\w+)", typed, re.I))
    return next((person for person in world.able if names(sent, person)), None)
