"""What can be on a sheet, and how the rules read it."""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.records import record
from engine.base.vocabulary import Approach, Kind, Style
from engine.state.people import Person, Sheet, Trait
from engine.systems.seam.sheets import EDGE

ATTRIBUTE = "Attribute"
BACKGROUND = "Background"
TRAINING = "Training"
"""Points put into a skill, on top of its start and any backgrounds."""
WEAPON = "Weapon"
PROTECTION = Trait("Gear", "Protection")

HIGHEST = 5
STRONG = 4
"""The Muscle that wields a heavy weapon and hardens a fist."""

ATTRIBUTES = {
    "Muscle": "Force, threats and brawling. Adds to Health.",
    "Understanding": "Lore, craft, reasoning and first aid.",
    "Tenacity": "Pleas, threats, nerve and the uncanny. Adds to Health.",
    "Appeal": "Favours, pleas and lies.",
    "Nimbleness": "Agility, stealth, weapons, dodging and acting first.",
    "Toughness": "Resisting poison and fatigue. Adds to Health.",
    "Senses": "Noticing things, fine work, traps and surprises.",
}
SKILLS = (
    *("Athletics", "Boat", "Brawl", "Criminal", "Drive", "Heal", "Intimidate", "Lore", "Melee"),
    *("Notice", "Persuade", "Pilot", "Ride", "Scavenge", "Shoot", "Sleight", "Stealth"),
    *("Survive", "Tech", "Zoofinity"),
)
COMMON_SKILLS = ("Athletics", "Brawl", "Melee", "Notice", "Persuade", "Shoot", "Stealth")
"""Those that everyone starts with at 1."""
RATINGS = ("Untrained", "Novice", "Competent", "Professional", "Veteran", "Master")

BACKGROUNDS = {
    "Aviator": {"Pilot": 2, "Tech": 2, "Notice": 1, "Shoot": 1},
    "Burglar": {"Criminal": 2, "Stealth": 2, "Athletics": 1, "Sleight": 1},
    "Courier": {"Drive": 2, "Athletics": 2, "Ride": 1, "Notice": 1},
    "Drover": {"Ride": 2, "Zoofinity": 2, "Survive": 1, "Shoot": 1},
    "Duellist": {"Melee": 2, "Athletics": 2, "Intimidate": 1, "Persuade": 1},
    "Medic": {"Heal": 2, "Lore": 2, "Persuade": 1, "Notice": 1},
    "Prizefighter": {"Brawl": 2, "Intimidate": 2, "Athletics": 1, "Heal": 1},
    "Sailor": {"Boat": 2, "Survive": 2, "Brawl": 1, "Melee": 1},
    "Scholar": {"Lore": 2, "Persuade": 2, "Tech": 1, "Notice": 1},
    "Sleuth": {"Notice": 2, "Persuade": 2, "Criminal": 1, "Lore": 1},
    "Soldier": {"Shoot": 2, "Survive": 2, "Athletics": 1, "Intimidate": 1},
    "Swindler": {"Sleight": 2, "Persuade": 2, "Criminal": 1, "Stealth": 1},
    "Tinker": {"Tech": 2, "Scavenge": 2, "Drive": 1, "Sleight": 1},
    "Trapper": {"Survive": 2, "Stealth": 2, "Zoofinity": 1, "Shoot": 1},
}


@record
class Arm:
    """A class of weapon, and the roll that attacks with it."""

    verb: str
    attribute: str
    skill: str
    damage: int
    load: int = 0
    """What it takes to carry, or 0 if it is not something that a hero can pick."""


ARMS = {
    Style.KNIFE: Arm("Stab", "Nimbleness", "Melee", 3, load=1),
    Style.BLADE: Arm("Strike", "Nimbleness", "Melee", 4, load=2),
    Style.HEAVY: Arm("Smash", "Nimbleness", "Melee", 6, load=3),
    Style.SIDEARM: Arm("Shoot", "Nimbleness", "Shoot", 4, load=2),
    Style.LONGARM: Arm("Shoot", "Nimbleness", "Shoot", 5, load=3),
    Style.MAGIC: Arm("Blast", "Nimbleness", "Shoot", 4),
    Style.UNARMED: Arm("Brawl with", "Muscle", "Brawl", 2),
}
CLAWS = 4
"""The damage of a creature's own weapons."""


def weapon_trait(style: Style) -> Trait:
    """A class of weapon as it is written on a sheet."""
    return Trait(WEAPON, style.title())


def attribute(sheet: Sheet, name: str) -> int:
    """An attribute's rating."""
    return sheet.level(ATTRIBUTE, name)


@lru_cache(maxsize=1024)
def skills(sheet: Sheet) -> Mapping[str, int]:
    """Every skill's rating: its start, plus backgrounds, plus training."""
    pasts = [BACKGROUNDS.get(trait.name, {}) for trait in sheet.of(BACKGROUND)]
    return {
        name: (name in COMMON_SKILLS)
        + sum(past.get(name, 0) for past in pasts)
        + sheet.level(TRAINING, name)
        for name in SKILLS
    }


def full_health(sheet: Sheet) -> int:
    """Twice the sum of Muscle, Tenacity and Toughness."""
    return 2 * sum(attribute(sheet, name) for name in ("Muscle", "Tenacity", "Toughness"))


def protection(sheet: Sheet) -> int:
    """What is taken off the damage of each hit."""
    return sheet.level(PROTECTION.kind, PROTECTION.name)


@lru_cache(maxsize=1024)
def styles(sheet: Sheet) -> tuple[Style, ...]:
    """The weapons on a sheet, and then bare hands."""
    return (*(style for style in ARMS if sheet.find(WEAPON, style.title())), Style.UNARMED)


def weapon_damage(person: Person, style: Style) -> int:
    """The damage of each success left to someone's attack."""
    if style is not Style.UNARMED:
        return ARMS[style].damage
    if person.profile.kind is not Kind.HUMAN:
        return CLAWS
    return ARMS[style].damage + (attribute(person.sheet, "Muscle") >= STRONG)


@lru_cache(maxsize=1024)
def edges(sheet: Sheet, approach: Approach | None = None) -> int:
    """How many edges help with everything, or with this approach."""
    return sum(trait.detail in ("", approach) for trait in sheet.of(EDGE))
