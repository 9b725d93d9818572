"""Character strings: a hero as one short line to pass on. `docs/heroes.md` gives the format."""

import re
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Mapping
from functools import cache
from zlib import crc32

from attrs import evolve

from engine import systems
from engine.base.errors import RefusedError
from engine.base.text import one_line
from engine.base.typed_text import checked_name
from engine.base.vocabulary import Approach, Pronoun
from engine.heroes.builder import MOST_TRAITS
from engine.heroes.roster import Veteran
from engine.state.people import Hero, Sheet, Trait
from saves.codec import LARGEST_NUMBER

VERSION = 1
MOST_BYTES = 12_000
"""The most that a string may unpack to."""
_START = re.compile(r"LH([0-9]{1,4})-")
_REST = re.compile(r"(\w{1,40})-([A-Za-z0-9+/]*)-([0-9a-f]{8})", re.ASCII)
_UNFINISHED = re.compile(r"(\w*|\w+-[A-Za-z0-9+/]*(-[0-9a-f]{0,7})?)\Z", re.ASCII)
_PADDING = re.compile("[\\s`\u200b-\u200d\u2060\ufeff\xad]")
_SPELT = 0
"""The byte on either side of a word that has no code."""
_DETAIL, _SOURCE, _LEVEL = 1, 2, 4
_DAMAGED = "That string is damaged: {}. Copy it again."


class CutShortError(RefusedError):
    """A string stops before its end, so more of it may be on the way."""


def code_of(word: str) -> bytes:
    """The two bytes that stand for a word. They depend on its spelling and on nothing else."""
    return (256 + crc32(word.encode()) % (255 * 256)).to_bytes(2)


@cache
def lexicon(system: str) -> Mapping[bytes, str]:
    """The words of a system's builder by their codes, less any two that share one."""
    rules = systems.load(system).sheets
    words = {"", *map(str, (*Approach, *Pronoun))}
    for dial in rules.dials(rules.blank):
        words |= {_kind_and_name(dial.trait), *dial.details}
    words |= {detail for kind in rules.open_kinds for detail in kind.details}
    uses = Counter(map(code_of, words))
    return {code_of(word): word for word in words if uses[code_of(word)] == 1}


def _kind_and_name(trait: Trait) -> str:
    return f"{trait.kind}\n{trait.name}"


def to_string(veteran: Veteran) -> str:
    """A hero's name, trade, experience and sheet as a string."""
    words, hero = lexicon(veteran.system), veteran.hero

    def word(text: str) -> bytes:
        code = code_of(text)
        return code if words.get(code) == text else bytes((_SPELT, *text.encode(), _SPELT))

    parts = [*map(word, (hero.name, hero.trade, hero.pronoun))]
    parts += [_number(veteran.rank), _number(hero.sheet.earned)]
    for trait in hero.sheet.traits:
        flags = (_DETAIL if trait.detail else 0) + (_SOURCE if trait.source else 0)
        parts += [word(_kind_and_name(trait)), _number(_LEVEL * trait.level + flags)]
        parts += [word(text) for text in (trait.detail, trait.source) if text]
    return sealed(veteran.system, b"".join(parts))


def sealed(system: str, data: bytes) -> str:
    """Packed bytes with their version, system and checksum."""
    body = f"LH{VERSION}-{system}-{b64encode(data).decode().rstrip('=')}"
    return f"{body}-{crc32(body.encode()):08x}"


def _number(value: int) -> bytes:
    """Seven bits to a byte, the lowest first. The top bit says that more follow."""
    if value < 0:
        raise RefusedError("A sheet with a number below 0 has no string.")
    return bytes((value,)) if value < 128 else bytes((128 | value & 127, *_number(value >> 7)))


def begins_a_string(text: str) -> bool:
    """Whether some text holds the start of a string."""
    return bool(_START.search(_PADDING.sub("", text)))


def from_string(text: str, id: str, wanted: str = "") -> Veteran:
    """The legal hero in some pasted text, under a new id, and of the `wanted` system if any."""
    system, data = _opened(_PADDING.sub("", text))
    if system not in systems.PACKAGES:
        raise RefusedError(f"That hero is for rules that this Lonehand does not have: {system}.")
    rules = systems.load(system)
    if wanted and system != wanted:
        raise RefusedError(f"That hero is for {rules.name}, not {systems.load(wanted).name}.")
    hero, rank = _Unpacking(data, lexicon(system)).hero()
    if problems := rules.sheets.review(hero.sheet).problems:
        raise RefusedError(f"That sheet is not allowed. {' '.join(problems[:3])}")
    proven = hero.sheet if rank else Sheet()
    return Veteran(id, system, evolve(hero, roster_id=id), rank, proven)


def _opened(text: str) -> tuple[str, bytes]:
    """A string's system and bytes, once its version and checksum have been checked."""
    if not (start := _START.search(text)):
        fault = RefusedError if text else CutShortError
        raise fault(f"A character string starts with LH{VERSION}-, and that does not.")
    if int(start[1]) > VERSION:
        raise RefusedError("That string is from a newer Lonehand. Upgrade to open it.")
    if not (rest := _REST.match(text, start.end())):
        if _UNFINISHED.match(text, start.end()):
            raise CutShortError("That string is cut short: its checksum is missing.")
        raise RefusedError(_DAMAGED.format("it has a character that does not belong"))
    system, packed, _ = rest.groups()
    if len(packed) * 3 // 4 > MOST_BYTES:
        raise RefusedError(f"That string unpacks to more than the limit of {MOST_BYTES:,} bytes.")
    data = b64decode(f"{packed}==") if len(packed) % 4 != 1 else b""
    if sealed(system, data) != start[0] + rest[0]:
        raise RefusedError(_DAMAGED.format("its checksum does not match"))
    return system, data


class _Unpacking:
    """A string's bytes, and how far they have been read."""

    def __init__(self, data: bytes, words: Mapping[bytes, str]) -> None:
        self._data, self._words, self._at = data, words, 0

    def hero(self) -> tuple[Hero, int]:
        """The hero and their rank."""
        name, trade = (text and checked_name(text) for text in (self._line(), self._line()))
        pronoun = {str(each): each for each in Pronoun}.get(self._word(), Pronoun.THEY)
        rank, earned = self._number(), self._number()
        traits = []
        while self._at < len(self._data):
            traits.append(self._trait())
            if len(traits) > MOST_TRAITS:
                raise RefusedError(f"That sheet has more than the limit of {MOST_TRAITS} lines.")
        return Hero(Sheet(tuple(traits), earned), trade, name, pronoun=pronoun), rank

    def _trait(self) -> Trait:
        kind, _, name = self._word().partition("\n")
        flags = self._number()
        detail, source = (self._line() if flags & flag else "" for flag in (_DETAIL, _SOURCE))
        return Trait(one_line(kind), one_line(name), flags // _LEVEL, detail, source)

    def _take(self, count: int) -> bytes:
        start, self._at = self._at, self._at + count
        if self._at > len(self._data):
            raise RefusedError(_DAMAGED.format("it stops in the middle of the sheet"))
        return self._data[start : self._at]

    def _number(self) -> int:
        value = shift = 0
        while True:
            byte = self._take(1)[0]
            value, shift = value | (byte & 127) << shift, shift + 7
            if value > LARGEST_NUMBER:
                raise RefusedError(f"That sheet has a number over the limit of {LARGEST_NUMBER:,}.")
            if byte < 128:
                return value

    def _line(self) -> str:
        return one_line(self._word())

    def _word(self) -> str:
        if (first := self._take(1))[0] == _SPELT:
            spelt = self._data[self._at :].partition(first)[0]
            return self._take(len(spelt) + 1)[:-1].decode(errors="replace")
        if (code := first + self._take(1)) not in self._words:
            raise RefusedError(
                "That sheet has something from a newer Lonehand. Upgrade to open it."
            )
        return self._words[code]
