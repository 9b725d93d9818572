"""Fills the slots in a piece of prose, keeping capitals and articles right."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from engine.base.records import record
from engine.base.streams import Stream
from engine.base.text import article, capital, with_article
from engine.base.vocabulary import Pronoun
from engine.state.people import Person

DEEPEST = 8

_TOKEN = re.compile(r"\{\{|[{}|]|[^{}|]+")
_SENTENCE_START = re.compile(r"""(^|[.!?]["”’']?\s+|\n|:\s+(?=["“‘]))["“‘']?$""")
_AFTER_EXCLAIMING = re.compile(r"""[!?]["”’']\s+$""")
_SPEAKING = re.compile(r" (ask|say|shout|call|whisper|cri|snap|hiss|yell|scream|demand|roar)e?s\b")
_ARTICLE = re.compile(r"\b([Aa])n? $")

_PRONOUNS = {
    Pronoun.HE: ("he", "him", "his", "himself"),
    Pronoun.SHE: ("she", "her", "her", "herself"),
    Pronoun.IT: ("it", "it", "its", "itself"),
    Pronoun.THEY: ("they", "them", "their", "themself"),
}
PRONOUN_PARTS = ("they", "them", "their", "themself")
PERSON_PARTS = ("first", "last", *PRONOUN_PARTS, "trade", "a_trade", "detail", "want")


@record
class Slot:
    """A name in braces, and the part of it that is wanted."""

    name: str
    part: str = ""


@record
class Wordings:
    """Alternatives in braces."""

    options: "tuple[Pieces, ...]"


Pieces = tuple[str | Slot | Wordings, ...]


@cache
def parse(text: str) -> Pieces:
    """The pieces of some prose. Unbalanced braces are a `ValueError`."""
    if "{" not in text and "}" not in text:
        return (text,)
    stack: list[list[list[str | Slot | Wordings]]] = [[[]]]
    escaped = False
    for match in _TOKEN.finditer(text):
        token, nested = match[0], len(stack) > 1
        if escaped:
            escaped = False
        elif token == "{{" and not _opens_wordings(text, match.start()):
            stack[-1][-1].append("{")
        elif token[0] == "{":
            stack.extend([[]] for _ in token)
            if len(stack) - 1 > DEEPEST:
                raise ValueError(f"braces are nested more than {DEEPEST} deep")
        elif token == "|" and nested:
            stack[-1].append([])
        elif token == "}" and nested:
            options = stack.pop()
            stack[-1][-1].append(_braced(options))
        elif token == "}":
            if not text.startswith("}}", match.start()):
                raise ValueError("a } has no { before it")
            stack[-1][-1].append("}")
            escaped = True
        else:
            stack[-1][-1].append(token)
    if len(stack) > 1:
        raise ValueError("a { is never closed")
    return tuple(stack[0][0])


def literal(text: str) -> str:
    """Prose that reads as this very text, whatever braces it has."""
    return text.replace("{", "{{").replace("}", "}}")


def _opens_wordings(text: str, at: int) -> bool:
    """Whether "{{" is wordings that begin with a slot, as in "{{odo} nods|He nods}"."""
    return bool(re.match(r"\{\{[^{}]*\}(?!\})", text[at:]))


def _braced(options: list[list[str | Slot | Wordings]]) -> Slot | Wordings:
    if len(options) > 1:
        return Wordings(tuple(tuple(option) for option in options))
    if len(options[0]) != 1 or not isinstance(options[0][0], str):
        raise ValueError("braces hold neither a name nor wordings parted by |")
    name, _, part = options[0][0].strip().partition(".")
    return Slot(name, part)


def slots_in(pieces: Pieces) -> Iterator[Slot]:
    """Every slot, in every wording."""
    for piece in pieces:
        if isinstance(piece, Slot):
            yield piece
        elif isinstance(piece, Wordings):
            for option in piece.options:
                yield from slots_in(option)


def fill(text: str, look_up: Callable[[Slot], str], chance: Stream, phrase: bool = False) -> str:
    """The prose with its slots filled. A `phrase` is for mid-sentence, and gains no capital."""
    pieces = parse(text)
    if len(pieces) == 1 and isinstance(pieces[0], str):
        return pieces[0]
    runs = list(_runs(pieces, look_up, chance, filled=False))
    told = ""
    for index, (run, filled) in enumerate(runs):
        if filled and run:
            if run[0].isalnum() and (match := _ARTICLE.search(told[-4:])):
                told = f"{told[: -len(match[0])]}{match[1]}{article(run)[1:]} "
            following = runs[index + 1][0] if index + 1 < len(runs) else ""
            if (told or not phrase) and _starts_sentence(told, following):
                run = capital(run)
        told += run
    return re.sub(r"  +", " ", told).strip()


def _runs(
    pieces: Pieces, look_up: Callable[[Slot], str], chance: Stream, filled: bool
) -> Iterator[tuple[str, bool]]:
    """Each run of text, and whether its author could not know what stands before it."""
    for piece in pieces:
        if isinstance(piece, str):
            yield piece, filled
        elif isinstance(piece, Slot):
            yield look_up(piece), True
        else:
            yield from _runs(chance.pick(piece.options), look_up, chance, filled=True)
        filled = isinstance(piece, Wordings)


def _starts_sentence(before: str, after: str) -> bool:
    tail = before if len(before) < 8 else "x" + before[-7:]
    if _AFTER_EXCLAIMING.search(tail) and _SPEAKING.match(after):
        return False
    return bool(_SENTENCE_START.search(tail))


def person_part(person: Person, part: str) -> str:
    """What a slot such as `{odo.their}` stands for."""
    if part == "they" and person.pronoun is Pronoun.THEY:
        return person.short  # The verb that follows is singular.
    if part in PRONOUN_PARTS:
        return _PRONOUNS[person.pronoun][PRONOUN_PARTS.index(part)]
    if part in ("first", "last"):
        titled = person.name.startswith("the ") or person.name.endswith(")")
        return person.name if titled else person.name.split()[0 if part == "first" else -1]
    trade = person.trade or "traveller"
    parts = {"trade": trade, "detail": person.detail, "want": person.want}
    return with_article(trade) if part == "a_trade" else parts[part]
