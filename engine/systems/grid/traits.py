"""The lines that a sheet can have, and what is read straight off them."""

from functools import lru_cache

from engine.base.vocabulary import Approach, Hazard, Means, Style
from engine.state.people import Sheet, Trait
from engine.systems.grid.dice import ARMOUR_LIMITS

STAT = "Stat"
MINOR = "Minor skill"
COMBAT = "Combat skill"
MAGIC = "Magic"
"""Both the kind and the name of the general skill."""
SCHOOL = "Magic skill"
USE = "Magic use"
"""The approach that the magic skill of the same name is best suited to."""
ARMOUR = "Armour"
EXTRA_HP = "Extra hp"
ABILITY = "Ability"

TOP_RANK = 5
RANKS = ("amateur", "professional", "best in town", "master", "world class")
ARMOURS = {2: "none", 3: "light", 4: "medium", 5: "heavy"}
LIGHT, MEDIUM, HEAVY = 3, 4, 5
NO_ARMOUR, BEST_ARMOUR = ARMOUR_LIMITS

ROWS = {
    "Active": ("Strength", "Intelligence", "Charisma"),
    "Passive": ("Dexterity", "Perception", "Faith"),
    "Reflex": ("Mobility", "Wits", "Wisdom"),
}
COLUMNS: dict[str, tuple[str, ...]] = dict(
    zip(("Body", "Mind", "Soul"), zip(*ROWS.values(), strict=True), strict=True)
)
SAVES = {**COLUMNS, **ROWS}
STATS = tuple(stat for column in COLUMNS.values() for stat in column)

SAVE_FOR = {
    Hazard.POISON: "Body",
    Hazard.SURPRISE: "Mind",
    Hazard.FEAR: "Soul",
    Hazard.FATIGUE: "Active",
    Hazard.PROVOCATION: "Passive",
    Hazard.TRAP: "Reflex",
}
STAT_FOR = {
    Approach.FORCE: "Strength",
    Approach.AGILITY: "Mobility",
    Approach.STEALTH: "Mobility",
    Approach.NOTICE: "Perception",
    Approach.LORE: "Intelligence",
    Approach.CRAFT: "Dexterity",
    Approach.FAVOUR: "Charisma",
    Approach.PLEA: "Faith",
    Approach.REASON: "Wisdom",
    Approach.DECEIT: "Wits",
    Approach.MENACE: "Charisma",
    Approach.UNCANNY: "Faith",
}
USUAL_SKILLS: dict[str, Approach | Means] = {
    "Labour": Approach.FORCE,
    "Athletics": Approach.AGILITY,
    "Sneaking": Approach.STEALTH,
    "Searching": Approach.NOTICE,
    "Learning": Approach.LORE,
    "Tinkering": Approach.CRAFT,
    "Charm": Approach.FAVOUR,
    "Oratory": Approach.PLEA,
    "Debate": Approach.REASON,
    "Bluffing": Approach.DECEIT,
    "Threats": Approach.MENACE,
    "Folklore": Approach.UNCANNY,
    "Driving": Means.VEHICLE,
    "Boating": Means.BOAT,
    "Flying": Means.AIRCRAFT,
    "Riding": Means.MOUNT,
    "Animals": Means.ANIMAL,
    "Medicine": Means.MEDICINE,
    "Locks": Means.LOCKS,
    "Sleight": Means.SLEIGHT,
    "Fieldcraft": Means.WILDS,
    "Salvage": Means.SALVAGE,
}
USUAL_SCHOOLS = {
    "Shadow": Approach.STEALTH,
    "Flame": Approach.MENACE,
    "Glamour": Approach.DECEIT,
    "Stone": Approach.FORCE,
}
KINDRED: dict[str, tuple[Approach | Means, ...]] = {
    Approach.FORCE: (Approach.CRAFT, Means.SALVAGE),
    Approach.AGILITY: (Approach.FORCE, Means.BOAT, Means.AIRCRAFT),
    Approach.STEALTH: (Approach.DECEIT, Approach.MENACE, Means.SLEIGHT),
    Approach.NOTICE: (Approach.LORE, Means.WILDS),
    Approach.LORE: (Approach.NOTICE, Approach.REASON),
    Approach.CRAFT: (Approach.FORCE, Means.LOCKS, Means.VEHICLE),
    Approach.FAVOUR: (Approach.PLEA, Means.ANIMAL, Means.MOUNT),
    Approach.PLEA: (Approach.FAVOUR, Means.MEDICINE),
    Approach.REASON: (Approach.LORE, Approach.DECEIT),
    Approach.DECEIT: (Approach.FAVOUR, Approach.STEALTH, Means.SLEIGHT),
    Approach.MENACE: (Approach.FORCE, Approach.CRAFT),
    Approach.UNCANNY: (Approach.NOTICE, Approach.PLEA),
}
"""What else a school of magic fits, by the approach that it is best suited to."""

WEAPONS = {style.title(): style for style in Style if style is not Style.MAGIC}
GRAPPLING, TACTICS = "Grappling", "Tactics"
COMBAT_STATS = {
    "Unarmed": ("Strength", "Dexterity", "Mobility"),
    "Knife": ("Dexterity", "Mobility", "Strength"),
    "Blade": ("Strength", "Dexterity"),
    "Heavy": ("Strength",),
    "Sidearm": ("Dexterity", "Perception", "Wits"),
    "Longarm": ("Perception", "Dexterity"),
    GRAPPLING: ("Strength", "Mobility"),
    TACTICS: ("Wits", "Intelligence", "Charisma"),
}
"""The stats that are sensible for each combat skill."""
MAGIC_STATS = (*COLUMNS["Mind"], *COLUMNS["Soul"])


def stat(sheet: Sheet, name: str) -> int:
    """A stat, which is 1 until more is bought."""
    return sheet.level(STAT, name) or 1


def save(sheet: Sheet, name: str) -> int:
    """A row or column of stats, added up."""
    return sum(stat(sheet, each) for each in SAVES[name])


def hit_points(sheet: Sheet) -> int:
    """Two for each point of Body and for each purchase."""
    return 2 * (save(sheet, "Body") + sheet.level(EXTRA_HP, EXTRA_HP))


def worn(sheet: Sheet) -> int:
    """The value of the armour that is worn, before any ability."""
    return sheet.level(ARMOUR, ARMOUR) or NO_ARMOUR


def magic(sheet: Sheet) -> int:
    """The general Magic skill."""
    return sheet.level(MAGIC, MAGIC)


def use_of(sheet: Sheet, school: Trait) -> str:
    """The approach that a school of magic is best suited to."""
    chosen = sheet.find(USE, school.name)
    return chosen.detail if chosen else USUAL_SCHOOLS.get(school.name, Approach.UNCANNY)


def covers(sheet: Sheet, skill: Trait) -> tuple[str, ...]:
    """The approaches and means that a skill fits."""
    if skill.kind == SCHOOL:
        use = use_of(sheet, skill)
        return tuple(dict.fromkeys((use, *KINDRED.get(use, ()), Approach.UNCANNY)))
    return {MINOR: (skill.detail,), MAGIC: (Approach.UNCANNY,)}.get(skill.kind, ())


@lru_cache(maxsize=4096)
def skill_for(sheet: Sheet, what: Approach | Means) -> Trait | None:
    """The best skill that fits."""
    fitting = [trait for trait in sheet.traits if what in covers(sheet, trait)]
    return max(fitting, key=lambda trait: trait.level, default=None)
