"""Guesses what an idea is for, and how it goes about it. A guess only moves the highlight."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from engine.base.vocabulary import SOCIAL, Approach
from engine.gm.rulings.mentions import words_of
from engine.state.people import Person


class Purpose(Enum):
    """The sorts of thing that an idea can be after."""

    FORESEEN = auto()
    """What the author listened for."""
    ANSWER = auto()
    """What the author wrote for a question."""
    RULED_OUT = auto()
    """What the author wrote against a deed."""
    AHEAD = auto()
    """What a later beat will offer."""
    WRITTEN = auto()
    """A choice on the menu, as it stands."""
    ONWARD = auto()
    """The way on from this beat."""
    PASS = auto()
    GET = auto()
    BUY = auto()
    ROB = auto()
    LEARN = auto()
    SWAY = auto()
    REQUEST = auto()
    TELL = auto()
    GIVE = auto()
    COERCE = auto()
    PREPARE = auto()
    DELAY = auto()
    REST = auto()
    ATTACK = auto()


_PURPOSES = {
    Purpose.LEARN: "ask check examine inspect learn listen look peer question read rummage search "
    "see study tail taste test watch what who why whether",
    Purpose.GET: "borrow filch keep pinch pocket snatch steal swipe take",
    Purpose.BUY: "buy purchase",
    Purpose.ROB: "loot pickpocket rob sell",
    Purpose.SWAY: "apologise apologize befriend calm charm comfort compliment console flatter "
    "flirt reassure recruit share soothe sympathise thank",
    Purpose.TELL: "accuse confess confront explain remind say show tell warn whisper",
    Purpose.GIVE: "give hand",
    Purpose.PREPARE: "brace before prepare ready sharpen",
    Purpose.COERCE: "blackmail extort leverage",
    Purpose.DELAY: "cancel delay divert jam mislead sabotage shortcut slow stall time",
    Purpose.REST: "bandage sleep tend",
    Purpose.ATTACK: "ambush attack punch stab",
}
_CUES = {
    Approach.FORCE: "barge bash break charge dig drag force grab haul heave hit kick lift prise "
    "barricade block knock overpower seize "
    "pry pull punch push ram rip shove smash snap stab tackle wrench wrestle",
    Approach.AGILITY: "balance climb dash dive dodge drive duck jump leap race ride row run "
    "catch fling rush snatch "
    "scramble shoot sprint swim swing throw vault wade",
    Approach.STEALTH: "crawl creep hide pickpocket pinch pocket quietly shadow slip sneak steal "
    "filch smuggle stow tail tiptoe unseen",
    Approach.NOTICE: "check examine feel find follow inspect listen look peer scan search smell "
    "count scout sniff spot track watch",
    Approach.LORE: "calculate cite decipher identify know quote read recall recite remember study "
    "translate",
    Approach.CRAFT: "build cut defuse disarm dismantle fix hack jam lever lock mend repair rewire "
    "lash light pour rig rope sabotage sew stuff tie unlock unscrew wedge wire "
    "burn cook cover hang melt prop tamper unpick wrap write",
    Approach.FAVOUR: "ask bargain bribe buy charm flatter flirt give hand hire invite joke offer "
    "pay promise swap trade",
    Approach.PLEA: "apologise apologize appeal beg beseech calm comfort confess forgive implore "
    "admit plead please shame sing sorry soothe",
    Approach.REASON: "argue convince explain insist persuade prove reason show",
    Approach.DECEIT: "bluff claim con disguise distract fake fool forge impersonate lie lure pose "
    "dress mimic mislead pretend trick",
    Approach.MENACE: "blackmail bully dare demand frighten glare intimidate roar scare threaten",
    Approach.UNCANNY: "banish bless cast chant curse dream magic omen pray ritual sense spell "
    "summon",
}
_REQUEST = re.compile(
    r"\b(?:ask|beg|invite|order|persuade|tell|urge)"
    r"(?: (?!about|wh|how|if|that)\w+){1,4}? (to|for)\b"
)
"""Asking someone to do something, or for something, is not a question."""
_IN_ORDER_TO = re.compile(r",\s*(?:to|so)\b.*|\bso that\b.*")
_LEADING = 4
_ANYWHERE = (Purpose.PREPARE, Purpose.DELAY)
"""The purposes whose words tell wherever they stand: "before he comes", "for time"."""
_LINKS = ("to", "and", "then")
_SPEECH = "announce call order phone remind say shout speak talk tell warn whisper"

_PUTTING = (
    "accuse apologise apologize argue ask beg challenge claim confess demand explain insist invite "
    "offer plead promise propose suggest swear thank threaten urge"
)
_DOING = "carry get go have lead leave let make put send set take walk"


@cache
def _forms(verbs: str) -> set[str]:
    """The forms that some verbs take in the present tense."""
    return {
        form
        for verb in verbs.split()
        for form in (
            verb,
            f"{verb}s",
            f"{verb}es",
            f"{verb.removesuffix('e')}ing",
            f"{verb}{verb[-1]}ing",
        )
    }


def _in_passing(words: list[str], at: int) -> bool:
    """Whether a word is too deep in a sentence to be one of its main verbs."""
    return at > _LEADING and words[at - 1] not in _LINKS


@lru_cache(maxsize=256)
def purpose_of(typed: str) -> Purpose:
    """The purpose of the first telling word, or else getting on with the story."""
    words = words_of(typed)
    if request := _REQUEST.search(" ".join(words)):
        return Purpose.GET if request[1] == "for" else Purpose.REQUEST
    if typed.rstrip().endswith("?"):
        return Purpose.LEARN
    for at, word in enumerate(words):
        for purpose, cues in _PURPOSES.items():
            # "I say that I must inspect it" is no question, but "I ring to see who answers" is.
            passing = purpose not in _ANYWHERE and _in_passing(words, at)
            if word in _forms(cues) and not passing:
                return purpose
    return Purpose.PASS


def is_request(typed: str) -> bool:
    """Whether a sentence asks someone to do something, or for something."""
    return bool(_REQUEST.search(" ".join(words_of(typed))))


def without_reasons(typed: str) -> str:
    """What a sentence does, less what it hopes for."""
    return _IN_ORDER_TO.sub("", typed)


def goes_on_to_ask(typed: str) -> bool:
    """Whether a sentence does one thing, and then puts a question or a request."""
    return " and ask " in " ".join(words_of(typed))


@lru_cache(maxsize=16)
def is_only_said(typed: str) -> bool:
    """Whether a sentence is speech and no more, and so happens whatever the dice do."""
    words = words_of(typed)
    verbs = [word for at, word in enumerate(words) if at and words[at - 1] in ("and", "then")]
    said = _forms(f"{_SPEECH} {_PUTTING}")
    deeds = _forms(" ".join((*_CUES.values(), _DOING))) - said
    first = next((word for word in words[1:] if not word.endswith("ly")), "")
    return first in said and deeds.isdisjoint(verbs)


def sounds_like(typed: str, listener: Person | None) -> Approach | None:
    """The approach of the first telling word. Plain speech goes by what its listener wants."""
    words = words_of(without_reasons(typed))
    spoken = False
    for at, word in enumerate(words):
        if not spoken and _in_passing(words, at):
            continue
        spoken = spoken or word in _forms(_SPEECH)
        # What comes after "I tell him" is what is said, and not what is done.
        for approach in SOCIAL if spoken else _CUES:
            if word in _forms(_CUES[approach]):
                return approach
    if spoken:
        return listener.lever if listener and listener.lever in SOCIAL else Approach.REASON
    return None
