"""What a sheet holds, and the hand that it gives someone for a roll."""

from collections.abc import Sequence
from functools import lru_cache

from engine.base.vocabulary import Style, Threat
from engine.play.table import roller
from engine.state.counters import Counter
from engine.state.people import Person, Sheet, Trait
from engine.state.world import World
from engine.systems.advantage.dice import POINTS, Hand, in_order
from engine.systems.seam.checks import POISON, Shift

ROLLED = "Rolled"
"""Letters from the creation table."""
PICKED = "Advantage"
"""Letters paid for in points, and those that an NPC has by nature."""
FIND = "Find"
"""A letter gained in play. Each is a trait of its own, which remembers its source."""
LETTER_KINDS = (ROLLED, PICKED, FIND)

QUIRK = "Quirk"
KNACK, FLAW, WEAPON = "Knack", "Flaw", "Weapon"
SAMPLE = "Sample"
"""The kind of trait that names the sample sheet which an NPC uses."""

WOUNDS = Counter("wounds", "Wounds")
BORROWED = {letter: Counter("borrowed").of(letter) for letter in POINTS}
"""For each letter, the copies that a fighter has been lent, or below 0 has lent out."""
DEALT = Counter("dealt")
"""The last round in which a fighter lent or borrowed a letter."""
FULL_HEALTH = 3
MOST_FROM_SHIFTS = 2
"""How many steps can be letters or disadvantages."""


def letter_traits(sheet: Sheet) -> list[Trait]:
    """The traits that are advantages."""
    return [t for t in sheet.traits if t.kind in LETTER_KINDS and t.name in POINTS]


@lru_cache(maxsize=4096)
def letters(sheet: Sheet, use: str = "") -> str:
    """The letters that always count, and those kept for this use."""
    held = (t.name * t.level for t in letter_traits(sheet) if t.detail in ("", use))
    return in_order("".join(held))


def quirk(sheet: Sheet, name: str) -> str:
    """What a sheet has for its knack, flaw or weapon, if anything."""
    trait = sheet.find(QUIRK, name)
    return trait.detail if trait else ""


_STYLES = {str(style): style for style in Style}


def style_of(person: Person) -> Style:
    """The class of weapon that someone fights with."""
    return _STYLES.get(quirk(person.sheet, WEAPON), person.profile.style)


def ailments(person: Person) -> list[str]:
    """A word for each disadvantage that someone brings to every roll."""
    feeble = person.profile.threat is Threat.WEAK and not person.sheet.of(SAMPLE)
    hurts = ["wound"] * person.count(WOUNDS) + ["poison"] * person.count(POISON)
    return [*hurts, "weak"] if feeble else hurts


def in_hand(world: World, person: Person, use: str = "") -> str:
    """Someone's letters, with those that they have lent or borrowed in this fight."""
    held = letters(person.sheet, use)
    fighter = world.fight.fighters.get(person.id) if world.fight else None
    if fighter is None or not fighter.mark(DEALT):
        return held
    marks = fighter.marks
    return "".join([x * (held.count(x) + marks.get(loan, 0)) for x, loan in BORROWED.items()])


def felt(shifts: Sequence[Shift]) -> tuple[list[str], list[str], int]:
    """The helps that lend an E, the hindrances that are disadvantages, and the steps left over."""
    if not shifts:
        return [], [], 0
    helps, troubles = (
        [shift.name for shift in shifts for _ in range(shift.steps * sign)] for sign in (1, -1)
    )
    steps = len(helps) - len(troubles)
    within = min(max(steps, -MOST_FROM_SHIFTS), MOST_FROM_SHIFTS)
    return helps[: max(within, 0)], troubles[: max(-within, 0)], steps - within


def hand_of(
    world: World, person: Person, use: str, lent: Sequence[str] = (), troubles: Sequence[str] = ()
) -> Hand:
    """Someone's hand, with an E for each thing `lent` and a disadvantage for each trouble."""
    sheet = person.sheet
    lent, troubles = tuple(lent), (*ailments(person), *troubles)
    if use and quirk(sheet, KNACK) == use:
        lent += ("knack",)
    if use and quirk(sheet, FLAW) == use:
        troubles += ("flaw",)
    held = in_order(in_hand(world, person, use) + "E" * len(lent))
    return Hand(held, len(troubles), roller(world, person), lent, troubles)
