"""Listens to an idea in the player's own words: what it sounds like, and what it brings in."""

import re
from collections.abc import Iterable

from engine.base.vocabulary import SOCIAL, Approach
from engine.state.people import Person

_CUES = {
    Approach.FORCE: "barge bash break charge drag force grab haul heave hit kick lift prise pry "
    "pull punch push ram rip shove smash stab tackle wrench wrestle",
    Approach.AGILITY: "balance climb dash dive dodge drive duck jump leap race ride row run "
    "scramble shoot sprint swim swing throw vault wade",
    Approach.STEALTH: "crawl creep hide pickpocket pinch pocket quietly shadow slip sneak steal "
    "tail tiptoe unseen",
    Approach.NOTICE: "check examine feel find follow inspect listen look peer scan search smell "
    "sniff spot track watch",
    Approach.LORE: "calculate cite decipher identify know quote read recall recite remember study "
    "translate",
    Approach.CRAFT: "build cut defuse disarm dismantle fix hack jam lever lock mend repair rewire "
    "rig sabotage tie unlock unscrew wedge wire",
    Approach.FAVOUR: "ask bargain bribe buy charm flatter flirt joke offer pay promise trade",
    Approach.PLEA: "apologise apologize appeal beg beseech calm comfort confess implore plead "
    "please sorry soothe",
    Approach.REASON: "argue convince explain persuade prove reason show",
    Approach.DECEIT: "bluff claim con disguise distract fake fool forge impersonate lie pose "
    "pretend trick",
    Approach.MENACE: "blackmail bully demand glare intimidate order scare shout threaten warn",
    Approach.UNCANNY: "banish bless cast chant curse dream magic omen pray ritual sense spell "
    "summon",
}
_SPEECH = ("call", "remind", "say", "speak", "talk", "tell", "whisper")
_SMALL_WORDS = 3
"""Words of so many letters or fewer do not count as naming something."""


def _forms(verb: str) -> set[str]:
    stem = verb.removesuffix("e")
    return {verb, f"{verb}s", f"{verb}es", f"{stem}ing", f"{verb}{verb[-1]}ing"}


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def sounds_like(typed: str, listener: Person | None) -> Approach | None:
    """The approach of the first telling word. Plain speech goes by what its listener wants."""
    said = _words(typed)
    for word in said:
        for approach, cues in _CUES.items():
            if any(word in _forms(cue) for cue in cues.split() if cue[0] == word[0]):
                return approach
    if any(_forms(verb) & {*said} for verb in _SPEECH):
        return listener.lever if listener and listener.lever in SOCIAL else Approach.REASON
    return None


def mentions(typed: str, name: str) -> bool:
    """Whether an idea has the last word of a thing's name in it: "the sexton's key"."""
    return any(word in _words(typed) or f"{word}s" in _words(typed) for word in _words(name)[-1:])


def addressed(typed: str, people: Iterable[Person]) -> Person | None:
    """The first of these people whom an idea calls by name or by trade."""
    said = {*_words(typed)}
    for person in people:
        names = {word for word in _words(person.name) if len(word) > _SMALL_WORDS}
        if said & names or any(mentions(typed, name) for name in (person.short, person.trade)):
            return person
    return None
