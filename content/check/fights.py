"""Checks that the parts of a fight fit together."""

from collections.abc import Iterator

from content.problems import Place, Problem
from engine.gm.fights.muster import MOST_FOES
from engine.state.fight import AimKind
from engine.story.encounter import Encounter, WrittenAim

FARTHEST = 500
MOST_ROUNDS = 10
MOST_SCENERY = 3


def texts_of(fight: Encounter) -> Iterator[tuple[Place, str]]:
    """The prose of a fight outside its talk and outcomes, by where it stands within the fight."""
    yield ("text",), fight.text
    if fight.aim:
        for key in ("label", "text", "who"):
            yield ("aim", key), getattr(fight.aim, key)
    for index, piece in enumerate(fight.scenery):
        yield ("scenery", index, "name"), piece.name
        yield ("scenery", index, "text"), piece.text
    if fight.turn:
        yield ("turn", "text"), fight.turn.text


def fight_problems(fight: Encounter, place: Place) -> Iterator[Problem]:
    """The faults of a fight that can be seen without the rest of the adventure."""
    if not 1 <= len(fight.foes) <= MOST_FOES:
        yield Problem((*place, "foes"), "That is no number of foes.", f"Give 1 to {MOST_FOES}.")
    if not 0 <= (fight.distance or 0) <= FARTHEST:
        yield Problem((*place, "distance"), "That is out of range.", f"Use 0 to {FARTHEST}.")
    if fight.talk and not fight.talk.what:
        yield Problem((*place, "talk"), "Talking them down is rolled.", "Add an approach.")
    if fight.aim:
        yield from _aim_problems(fight, fight.aim, (*place, "aim"))
    elif fight.missed:
        yield Problem((*place, "missed"), "There is no aim to miss.", "Add one, or remove this.")
    names = [piece.name for piece in fight.scenery]
    if len(names) > MOST_SCENERY:
        fix = f"Give at most {MOST_SCENERY}."
        yield Problem((*place, "scenery"), "That is too much scenery for a menu.", fix)
    for index, name in enumerate(names):
        if not name or name in names[:index]:
            fault = "Each piece of scenery needs a name of its own."
            yield Problem((*place, "scenery", index, "name"), fault, 'Write name = "the stair".')


def _aim_problems(fight: Encounter, aim: WrittenAim, place: Place) -> Iterator[Problem]:
    if not aim.label:
        yield Problem((*place, "label"), "The label is empty.", "Say what the hero has to do.")
    if aim.rounds is not None and not 2 <= aim.rounds <= MOST_ROUNDS:
        yield Problem((*place, "rounds"), "That is out of range.", f"Use 2 to {MOST_ROUNDS}.")
    who = (*place, "who") if aim.who else place
    if aim.kind is AimKind.STOP:
        if aim.who not in fight.foes:
            yield Problem(who, "The runner is one of the foes.", f"Write who = {_one_of(fight)}.")
    elif aim.kind is AimKind.PROTECT:
        if not aim.who or aim.who in fight.foes:
            fix = 'Write who = "the carter", or the id of a person who is not a foe.'
            yield Problem(who, "There is nobody to protect.", fix)
    elif aim.who:
        yield Problem(who, f"An aim to {aim.kind} has no who.", "Remove it.")


def _one_of(fight: Encounter) -> str:
    return " or ".join(f'"{foe}"' for foe in dict.fromkeys(fight.foes)) or '"…"'
