"""Points out what will play, but not read as well as it might."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

from content.problems import Place, Problem, Weight
from engine.base.vocabulary import Kind
from engine.story.adventure import Adventure

WIDEST_LABEL, WIDEST_NAME = 40, 24

_SLOT = re.compile(r"\{[^{}]*\}")
_SHORT_NAME = "Odo"


def advice(adventure: Adventure) -> Iterator[Problem]:
    """Labels and names that will not fit, and foes whom the prose cannot be sure of."""
    for id, thing in adventure.things.items():
        yield from _too_wide(("things", id, "name"), thing.name, WIDEST_NAME)
    for id, scene in adventure.scenes.items():
        for number, beat in enumerate(scene.beats):
            for index, choice in enumerate(beat.choices):
                place = ("scenes", id, "beats", number, "choices", index, "label")
                yield from _too_wide(place, choice.label, WIDEST_LABEL)
    for id, foe in adventure.foes.items():
        if not foe.pronoun and foe.kind in (Kind.HUMAN, Kind.VAMPIRE):
            fault = "This foe has no pronoun, so the game picks one that may not match your prose."
            yield Problem(("foes", id), fault, 'Add pronoun = "he", "she" or "it".', Weight.ADVICE)


def _too_wide(place: Place, text: str, widest: int) -> Iterator[Problem]:
    if (width := cell_len(_SLOT.sub(_SHORT_NAME, text))) > widest:
        fault = f"At {width} columns, this may not fit on its line."
        yield Problem(place, fault, f"Keep it to {widest}.", Weight.ADVICE)
