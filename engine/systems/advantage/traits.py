"""What a sheet holds, and the hand that it gives someone for a roll."""

from collections.abc import Sequence
from functools import lru_cache

from engine.base.vocabulary import Style, Threat
from engine.play.table import roller
from engine.state.counters import Counter
from engine.state.people import Person, Sheet, Trait
from engine.state.world import World
from engine.systems.advantage.dice import POINTS, Hand, in_order
from engine.systems.seam.checks import POISON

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
FULL_HEALTH = 3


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
    held = in_order(letters(sheet, use) + "E" * len(lent))
    return Hand(held, len(troubles), roller(world, person), lent, troubles)
