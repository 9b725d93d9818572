"""The ready heroes, and heroes made by chance."""

from collections.abc import Mapping, Sequence

from engine.dice.dice import Dice
from engine.state.people import Hero, Sheet, Trait
from engine.systems.statless.traits import (
    FISTS,
    GENERAL_SKILLS,
    SKILL,
    TRAIT,
    TRAITS,
    WEAPON,
    WEAPONS,
)


def sheet_of(
    skills: Mapping[str, int], weapons: Sequence[str] = (), traits: Sequence[str] = ()
) -> Sheet:
    """A sheet with these skills, weapons and traits."""
    return Sheet(
        (
            *(Trait(SKILL, name, level) for name, level in skills.items() if level > 0),
            *(Trait(WEAPON, name) for name in weapons),
            *(Trait(TRAIT, name) for name in traits),
        )
    )


def _general(*levels: int) -> dict[str, int]:
    return dict(zip(GENERAL_SKILLS, levels, strict=True))


# The ten levels follow the order of GENERAL_SKILLS, which is alphabetical.
READY = (
    Hero(
        sheet_of(
            _general(12, 11, 8, 10, 8, 8, 12, 7, 8, 9) | {"Long Blade": 12, "Sidearm": 8},
            ("Blade", "Sidearm"),
            ("Scrapper", "Honest Face", "Deft"),
        ),
        "bodyguard",
    ),
    Hero(
        sheet_of(
            _general(9, 8, 8, 8, 8, 10, 12, 7, 8, 12) | {"Longarm": 12, "Small Blade": 10},
            ("Longarm", "Knife"),
            ("Eagle-Eyed", "Night Eyes", "Cat-Footed"),
        ),
        "hunter",
    ),
    Hero(
        sheet_of(
            _general(8, 9, 11, 11, 12, 8, 11, 12, 12, 8) | {"Unarmed": 12},
            ("Magic",),
            ("Sixth Sense", "Healer", "Sure-Footed"),
        ),
        "wandering scholar",
    ),
)

_TRADES = {
    "Athletics": "acrobat",
    "Command": "old soldier",
    "Deception": "swindler",
    "First Aid": "bonesetter",
    "Lore": "scholar",
    "Mechanics": "tinker",
    "Observation": "scout",
    "Occult": "fortune-teller",
    "Persuasion": "go-between",
    "Stealth": "burglar",
}
_SPREAD = (12, 11, 10, 9, 8, 8, 8, 7, 7, 7)


def roll_hero(dice: Dice, budget: int, traits: int) -> Hero:
    """A hero with a speciality, a way to fight close and a way to fight at range."""
    skills = dict(zip(dice.deal(GENERAL_SKILLS, len(_SPREAD)), _SPREAD, strict=True))
    trade = _TRADES[next(iter(skills))]
    close = dice.pick([FISTS, *(weapon for weapon in WEAPONS.values() if not weapon.increment)])
    far = dice.pick([weapon for weapon in WEAPONS.values() if weapon.increment])
    skills[close.skill] = 12
    skills[far.skill] = max(skills.get(far.skill, 0), 7)
    for _ in range(budget - sum(skills.values()) - close.cost - far.cost - traits):
        skills[dice.pick([name for name, level in skills.items() if level < 11])] += 1
    weapons = [name for name, weapon in WEAPONS.items() if weapon in (close, far)]
    return Hero(sheet_of(skills, weapons, dice.deal(TRAITS, traits)), trade)
