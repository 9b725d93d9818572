"""How an author spells a condition."""

import re

from content.problems import WrongValueError, suggest
from engine.base.vocabulary import Approach
from engine.story.facts import (
    AtLeast,
    Fact,
    Measure,
    OfPerson,
    Relation,
    Seen,
    Skilled,
    Truth,
    Word,
)

_ANY_FACT = "hurt"
_RELATIONS, _MEASURES, _APPROACHES = ([*map(str, kind)] for kind in (Relation, Measure, Approach))


def fact_in(text: str) -> Fact:
    """The fact that some words of a `when`, `unless`, `helped` or `hindered` stand for."""
    match text.split():
        case ["not" | "no", *rest] if rest:
            fix = f'Write unless = "{" ".join(rest)}".'
            raise WrongValueError("A fact cannot be negated.", fix, _ANY_FACT)
        case [test, role] if test in _RELATIONS:
            return OfPerson(Relation(test), role)
        case [test, number] if test in _MEASURES:
            if not re.fullmatch("[0-9]{1,5}", number):
                raise WrongValueError(
                    f"{number!r} is not a number.", f'Write "{test} 3".', _ANY_FACT
                )
            return AtLeast(Measure(test), int(number))
        case ["seen", scene]:
            return Seen(scene)
        case ["truth", id]:
            return Truth(id)
        case ["skill", approach]:
            if (word := approach.lower()) not in _APPROACHES:
                fault = f"There is no approach {word!r}."
                raise WrongValueError(fault, suggest(word, _APPROACHES), _ANY_FACT)
            return Skilled(Approach(word))
        case [test, _]:
            tests = (*_RELATIONS, *_MEASURES, "skill", "seen", "truth")
            raise WrongValueError(f"There is no test {test!r}.", suggest(test, tests), _ANY_FACT)
    return Word(text)
