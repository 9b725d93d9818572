"""What a sentence asks of someone, or would do with them."""

import re

from engine.gm.rulings.mentions import names, words_of
from engine.state.people import Person
from engine.state.world import World

_PUT_TO = re.compile(
    r"\b(?:ask|beg|bribe|convince|get|have|hire|invite|make|offer|pay|persuade|promise|tell|urge)"
    r" (the (?:\w+ )?\w+|\w+)\b(?! s\b)"
)
_MOVING = re.compile(r"\b(?:bring|carry|drag|fetch|hide|kidnap|lead|lock|move|smuggle|take) (\w+)")


def is_put_to(typed: str, person: Person) -> bool:
    """Whether a sentence asks something of this person, rather than only speaking of them."""
    return any(names(whom, person) for whom in _PUT_TO.findall(" ".join(words_of(typed))))


def is_made_to(typed: str, person: Person) -> bool:
    """Whether a sentence takes it for granted that this person does as they are told."""
    return names(" ".join(re.findall(r"\b(?:get|have|make) (\w+) ", typed, re.I)), person)


def moves(typed: str, person: Person) -> bool:
    """Whether a sentence would put someone in another place."""
    whom = " ".join(_MOVING.findall(" ".join(words_of(typed))))
    by_pronoun = {"him", "her"} & {*whom.split()} and names(typed, person)
    return bool(by_pronoun) or names(whom, person)


def sent_by(world: World, typed: str) -> Person | None:
    """Whoever in the party a sentence sends on an errand."""
    sent = " ".join(re.findall(r"\bsend (\w+)", typed, re.I))
    return next((person for person in world.able if names(sent, person)), None)
