"""The skills, weapons and traits that a sheet can hold, and how to read them from one."""

from collections.abc import Collection
from enum import StrEnum, auto

from engine.base.identity import by_identity
from engine.base.records import record
from engine.base.vocabulary import Approach, Hazard, Means, Style
from engine.state.people import Person, Sheet
from engine.systems.seam.checks import POISON
from engine.systems.statless.dice import CheckNumber, Term

SKILL = "Skill"
WEAPON = "Weapon"
TRAIT = "Trait"
MOVEMENT = "Movement"
"""The kind and name of the trait of a creature that does not move as humans do."""

HEALTH = 100
HUMAN_MOVEMENT = 6
TRAIT_BONUS = 10
POISONED = -10

ATHLETICS = "Athletics"
FIRST_AID = "First Aid"
GENERAL_SKILLS: dict[str, tuple[Approach | Hazard | Means, ...]] = {
    ATHLETICS: (Approach.FORCE, Approach.AGILITY, Hazard.FATIGUE, Means.MOUNT, Means.BOAT),
    "Command": (Approach.MENACE, Hazard.FEAR, Hazard.PROVOCATION, Means.ANIMAL),
    "Deception": (Approach.DECEIT, Means.SLEIGHT),
    FIRST_AID: (Hazard.POISON, Means.MEDICINE),
    "Lore": (Approach.LORE, Approach.REASON),
    "Mechanics": (Approach.CRAFT, Hazard.TRAP, Means.LOCKS, Means.VEHICLE, Means.AIRCRAFT),
    "Observation": (Approach.NOTICE, Hazard.SURPRISE, Means.WILDS, Means.SALVAGE),
    "Occult": (Approach.UNCANNY,),
    "Persuasion": (Approach.FAVOUR, Approach.PLEA),
    "Stealth": (Approach.STEALTH,),
}
SKILL_FOR = {what: skill for skill, covers in GENERAL_SKILLS.items() for what in covers}
OPPOSED_BY = SKILL_FOR | {
    Approach.STEALTH: "Observation",
    Approach.DECEIT: "Observation",
    Approach.NOTICE: "Deception",
    Hazard.SURPRISE: "Stealth",
}
"""The skill with which someone resists each thing."""


@record
class Weapon:
    """A class of weapon."""

    style: Style
    skill: str
    dice: int
    rating: int
    """Its size in melee, or its accuracy at range."""
    cost: int = 0
    increment: int = 0
    """The metres in each of its range brackets, if it shoots."""

    @property
    def figures(self) -> str:
        """Its numbers in a few words."""
        if self.increment:
            return f"{self.dice}d6, accuracy {self.rating}, increment {self.increment} m"
        return f"{self.dice}d6, size {self.rating}"


FISTS = Weapon(Style.UNARMED, "Unarmed", dice=1, rating=0)
WEAPONS = {
    weapon.style.title(): weapon
    for weapon in (
        Weapon(Style.KNIFE, "Small Blade", dice=2, rating=0, cost=1),
        Weapon(Style.BLADE, "Long Blade", dice=2, rating=1, cost=2),
        Weapon(Style.HEAVY, "Heavy Arms", dice=3, rating=2, cost=5),
        Weapon(Style.SIDEARM, "Sidearm", dice=2, rating=2, cost=2, increment=10),
        Weapon(Style.LONGARM, "Longarm", dice=3, rating=3, cost=4, increment=20),
        Weapon(Style.MAGIC, "Occult", dice=3, rating=1, cost=3, increment=10),
    )
}
SKILLS = tuple(dict.fromkeys((*GENERAL_SKILLS, *(w.skill for w in (FISTS, *WEAPONS.values())))))


class Situation(StrEnum):
    """A circumstance, other than an approach, hazard or means, in which a trait can count."""

    GLOOM = auto()
    LONG_SHOT = auto()
    BAD_GROUND = auto()
    OUTNUMBERED = auto()
    RUNNING = auto()


@record
class Knack:
    """When a trait gives its bonus."""

    when: str
    situations: tuple[Approach | Hazard | Means | Situation, ...]


TRAITS = {
    "Bookworm": Knack("to lore and reason", (Approach.LORE, Approach.REASON)),
    "Cat-Footed": Knack("to stealth and agility", (Approach.STEALTH, Approach.AGILITY)),
    "Deft": Knack("to craft and against traps", (Approach.CRAFT, Hazard.TRAP)),
    "Eagle-Eyed": Knack(
        "to notice, and to shots past bracket 1", (Approach.NOTICE, Situation.LONG_SHOT)
    ),
    "Fleet": Knack("to attack on the move, and to flee", (Situation.RUNNING,)),
    "Hard Stare": Knack("to menace and against fear", (Approach.MENACE, Hazard.FEAR)),
    "Healer": Knack("to first aid and against poison", (Means.MEDICINE, Hazard.POISON)),
    "Honest Face": Knack("to favours and pleas", (Approach.FAVOUR, Approach.PLEA)),
    "Night Eyes": Knack("to shots in poor light", (Situation.GLOOM,)),
    "Poker Face": Knack("to deceit and against provocation", (Approach.DECEIT, Hazard.PROVOCATION)),
    "Scrapper": Knack("in melee with two or more", (Situation.OUTNUMBERED,)),
    "Sixth Sense": Knack(
        "to the uncanny and against surprise", (Approach.UNCANNY, Hazard.SURPRISE)
    ),
    "Strong Back": Knack("to force and against fatigue", (Approach.FORCE, Hazard.FATIGUE)),
    "Sure-Footed": Knack("in melee on bad ground", (Situation.BAD_GROUND,)),
}


def check_number(
    person: Person, skill: str, situations: Collection[object], *modifiers: Term
) -> CheckNumber:
    """Someone's skill with these modifiers, the traits that suit the situation, and any poison."""
    traits = [Term(name, TRAIT_BONUS) for name, when in _knacks(person.sheet) if when in situations]
    poison = Term("poison", POISONED if person.count(POISON) else 0)
    return CheckNumber.of(skill, person.sheet.level(SKILL, skill), *modifiers, *traits, poison)


@by_identity
def _knacks(sheet: Sheet) -> tuple[tuple[str, object], ...]:
    held = [name for name in TRAITS if sheet.find(TRAIT, name)]
    return tuple((name, when) for name in held for when in TRAITS[name].situations)


def movement(sheet: Sheet) -> int:
    """The metres that someone covers in a sprint."""
    return sheet.level(MOVEMENT, MOVEMENT) or HUMAN_MOVEMENT


@record
class Arms:
    """What someone fights with."""

    melee: Weapon
    """Whichever they are best with, which may be their bare hands."""
    ranged: tuple[Weapon, ...]
    main: Weapon


@by_identity
def arms(sheet: Sheet) -> Arms:
    """The weapons on a sheet, sorted out by what its owner is best with."""

    def prowess(weapon: Weapon) -> tuple[int, int]:
        return sheet.level(SKILL, weapon.skill) + weapon.rating, weapon.dice

    held = [FISTS, *(weapon for name, weapon in WEAPONS.items() if sheet.find(WEAPON, name))]
    melee = max((weapon for weapon in held if not weapon.increment), key=prowess)
    ranged = tuple(weapon for weapon in held if weapon.increment)
    return Arms(melee, ranged, max((melee, *ranged), key=prowess))
