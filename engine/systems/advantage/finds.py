"""Advantages gained in play: found, bought, taken or stolen."""

from attrs import evolve

from engine.base.text import capital
from engine.dice.rolls import Rolled, Throw
from engine.play.prompts import Stake, StakeKind
from engine.play.table import Table, roller
from engine.state.people import Person, Sheet, Trait
from engine.systems.advantage.dice import EFFECTS, POINTS, Hand, created, might
from engine.systems.advantage.traits import FIND, letter_traits, letters
from engine.systems.seam.checks import Edge

MOST_FINDS = 8
"""How many lasting finds one character can carry."""


def benefit(person: Person, letter: str, use: str = "") -> float:
    """What one more letter would add to someone's average total."""
    held = letters(person.sheet, use)
    return might(Hand(held + letter)) - might(Hand(held))


def prize(person: Person, letter: str) -> Stake:
    """A letter as something for this person to win."""
    added = benefit(person, letter)
    if added <= 0:
        return Stake(f"a spare {letter}", StakeKind.EDGE, 0)
    return Stake(f"{letter}: {EFFECTS[letter]}", StakeKind.EDGE, min(3, 1 + round(added / 2)))


def gain(
    table: Table, person: Person, letter: str, source: str, use: str = "", brief: bool = False
) -> None:
    """Put a letter on someone's sheet. One too many pushes out the cheapest."""
    traits = [*table.now(person).sheet.traits, Trait(FIND, letter, 1, use, source, brief)]
    limits = (f" for {use}" if use else "") + (" for a scene" if brief else "")
    table.rule(f"{capital(person.short)} gains {letter}{limits}: {source}")
    finds = [t for t in traits if t.kind == FIND and t.brief == brief]
    if len(finds) > MOST_FINDS:
        cheapest = min(finds[:-1], key=lambda find: POINTS[find.name])
        traits.remove(cheapest)
        table.rule(f"No room for {cheapest.name}: {cheapest.source}")
    table.set_sheet(person, evolve(table.now(person).sheet, traits=tuple(traits)))
    table.hint("finds", "Letters stack: each E is a reroll, and spares soak up cancelling dice.")


def find(table: Table, person: Person, edge: Edge) -> None:
    """Turn an edge into a letter: E if it is brief, else a roll on the creation table."""
    letter, use = "E", str(edge.helps or "")
    if not edge.brief:
        by = roller(table.world, person)
        faces = table.roll(by, 1, why="for a new advantage")
        letter = created(faces[0])
        use_now = EFFECTS[letter] if benefit(table.now(person), letter, use) > 0 else "a spare"
        throw = Throw(by.name, "treasure", faces, letter)
        table.record(Rolled((throw,), f"{letter}: {use_now}", True))
    gain(table, person, letter, edge.name, use, edge.brief)


def best_to_take(taker: Person, owner: Person) -> str:
    """The letter of an owner's that would do the taker most good, if they have any."""
    return max(letters(owner.sheet), key=lambda letter: benefit(taker, letter), default="")


def take(table: Table, taker: Person, owner: Person, letter: str, how: str) -> None:
    """Move a letter from its owner's sheet to the taker's."""
    table.set_sheet(owner, _without(table.now(owner).sheet, letter))
    gain(table, taker, letter, f"{how} from {owner.short}")


def _without(sheet: Sheet, letter: str) -> Sheet:
    trait = next(t for t in letter_traits(sheet) if t.name == letter and not t.detail)
    place = sheet.traits.index(trait)
    rest = (evolve(trait, level=trait.level - 1),) if trait.level > 1 else ()
    return evolve(sheet, traits=sheet.traits[:place] + rest + sheet.traits[place + 1 :])
