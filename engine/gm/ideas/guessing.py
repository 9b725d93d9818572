"""Guesses which aim a sentence means. A guess only sets the order of a menu."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from engine.base.records import record
from engine.gm.rulings.listening import Purpose, purpose_of
from engine.gm.rulings.mentions import shared_words
from engine.play.moves import Move

_A_WORD = 2.5
"""What a word is worth that the sentence shares with one aim alone."""


@record
class Reading:
    """One thing that a sentence might mean."""

    move: Move
    purpose: Purpose
    about: str = ""
    """Words that such a sentence might use, besides those of the move's label."""
    aside: bool = False
    """Whether it is about someone who is elsewhere, or of whom the sentence says nothing."""
    pointed: bool = False
    """Whether it is about the very one to whom the sentence is put."""
    reply: bool = False
    """Whether it is only an author's answer or refusal, and changes nothing."""
    stock: bool = False
    """Whether its label is ours or the player's, so that sharing its words is no sign."""

    @property
    def words(self) -> str:
        """What a sentence that means it would share words with."""
        return self.about if self.stock else f"{self.move.option.label} {self.about}"


def weighed(readings: Sequence[Reading], typed: str, in_view: int) -> list[Move]:
    """The moves, the likeliest first and worth most.

    The way on is among the first `in_view`, and so is something for whoever is spoken to.
    """
    heard = purpose_of(typed)
    shared = [shared_words(typed, each.words) for each in readings]
    # A name that is in every label tells the aims apart less than a word that is in one.
    spread = Counter(word for words in shared for word in words)
    fits = [
        _likelihood(each, heard, bool(words))
        + _A_WORD * sum(spread[word] ** -0.5 for word in sorted(words))
        for each, words in zip(readings, shared, strict=True)
    ]
    ranked = [readings[at] for at in sorted(range(len(fits)), key=lambda at: -fits[at])]
    way_on = next((each for each in ranked if each.purpose is Purpose.ONWARD), None)
    pointed = next((each for each in ranked if each.pointed), None)
    needed = [each is way_on or each is pointed for each in ranked]
    shown = sorted(range(len(ranked)), key=lambda at: not needed[at])
    order = [*sorted(shown[:in_view]), *shown[in_view:]]
    return [evolve(ranked[at].move, worth=-place) for place, at in enumerate(order)]


def _likelihood(reading: Reading, heard: Purpose, echoed: bool) -> float:
    """How likely an aim is for a sentence of that purpose, whichever words are `echoed`."""
    asking, plain = heard is Purpose.LEARN, heard is Purpose.PASS
    match reading.purpose:
        case Purpose.FORESEEN | Purpose.ANSWER if not echoed:
            return 1.5 if asking is (reading.purpose is Purpose.ANSWER) else -2
        case Purpose.FORESEEN:
            return 2 if asking else 3
        case Purpose.ANSWER:
            return 3 if asking else -2
        case Purpose.AHEAD | Purpose.RULED_OUT:
            return 0 if asking else 1.5
        case Purpose.ONWARD:
            return 3.5 if plain else 2
        case Purpose.WRITTEN:
            return 0.5
        case Purpose.LEARN:
            fit = 3.0 if asking else -1
        case Purpose.PASS:
            fit = 2.5 if plain else 1
        case Purpose.TELL:
            fit = 4 if heard is Purpose.TELL else 2 if reading.pointed and not asking else 0
        case Purpose.REQUEST if heard is Purpose.GET and reading.pointed:
            fit = 5.5
        case purpose:
            fit = 5.5 if purpose is heard else 0
    return fit + reading.pointed - (2 if reading.aside else 0)
