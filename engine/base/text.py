"""Small facts of English, and the cleaning of text that comes from outside."""

import re
from collections.abc import Sequence

# Control characters but the newline, lone surrogates, and the marks that reorder a line.
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_BREAKS = re.compile("\r\n?|[\u2028\u2029]")
_VOWEL_SOUND = re.compile(r"(?!uni|use|usu|eu|ewe|one\b|once)[aeiou]|hour|heir|hono|honest", re.I)
_IRREGULAR = {
    "human": "humans",
    "man": "men",
    "child": "children",
    "thief": "thieves",
    "lf": "lves",
    "ife": "ives",
    "goose": "geese",
    "fish": "fish",
    "sheep": "sheep",
    "folk": "folk",
    "dead": "dead",
}


def clean(text: str) -> str:
    """The text without anything that could drive a terminal."""
    if text.isprintable():
        return text
    return UNSAFE.sub("", _BREAKS.sub("\n", text).replace("\t", " "))


def one_line(text: str) -> str:
    """The text cleaned, with each run of blanks and line breaks as one space."""
    return " ".join(clean(text).split())


def capital(text: str) -> str:
    """The text with its first letter raised and the rest untouched."""
    return text[:1].upper() + text[1:]


def article(phrase: str) -> str:
    """The indefinite article that suits a phrase."""
    return "an" if _VOWEL_SOUND.match(phrase) else "a"


def with_article(phrase: str) -> str:
    """The phrase after its indefinite article."""
    return f"{article(phrase)} {phrase}"


def with_s(word: str) -> str:
    """A regular noun in the plural, or a verb in the third person."""
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z")) else "s")


def plural(phrase: str) -> str:
    """A bare noun phrase in the plural: "grave hounds", "men in grey"."""
    head, *rest = re.split(r"(?=[ -](?:of|in|with|from|on|at)[ -])", phrase, maxsplit=1)
    ending = next((end for end in _IRREGULAR if head.endswith(end)), None)
    return "".join(
        (head.removesuffix(ending) + _IRREGULAR[ending] if ending else with_s(head), *rest)
    )


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 die", "3 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(phrases: Sequence[str], last: str = "and") -> str:
    """Phrases joined as in a sentence: "a, b and c"."""
    return f" {last} ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
