"""Ready heroes, their companions, and heroes made by chance."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from engine.dice.dice import Dice
from engine.state.people import Hero, Sheet, Trait
from engine.systems.grid import abilities as a
from engine.systems.grid import traits as t
from engine.systems.grid.builder import review


def built(
    stats: Sequence[int],
    armour: int,
    skills: Mapping[str, int],
    *abilities: a.Ability,
    extra_hp: int = 0,
) -> Sheet:
    """A sheet from its stats, column by column. Each skill attacks with its best sensible stat."""
    sheet = Sheet(tuple(Trait(t.STAT, *pair) for pair in zip(t.STATS, stats, strict=True)))
    sheet = sheet.plus(Trait(t.ARMOUR, t.ARMOUR, armour))
    traits = (
        Trait(t.EXTRA_HP, t.EXTRA_HP, extra_hp),
        *(usual_skill(sheet, name, level) for name, level in skills.items()),
        *(Trait(t.ABILITY, ability.name) for ability in abilities),
    )
    return sheet.plus(*(trait for trait in traits if trait.level))


def usual_skill(sheet: Sheet, name: str, level: int) -> Trait:
    """One of the skills that the builder lists, with the detail that suits a sheet best."""
    if name in t.USUAL_SKILLS:
        return Trait(t.MINOR, name, level, str(t.USUAL_SKILLS[name]))
    kind = t.COMBAT if name in t.COMBAT_STATS else t.MAGIC if name == t.MAGIC else t.SCHOOL
    best = max(t.COMBAT_STATS.get(name, t.MAGIC_STATS), key=lambda stat: t.stat(sheet, stat))
    return Trait(kind, name, level, best)


BLANK = built((1,) * 9, t.LIGHT, {})


# fmt: off
READY = (
    Hero(built((4, 2, 2, 2, 2, 2, 3, 2, 2), t.MEDIUM,
               {"Blade": 4, "Sidearm": 1, "Athletics": 3, "Sneaking": 2, "Searching": 2,
                "Tinkering": 2, "Oratory": 2, "Debate": 2, "Bluffing": 2, "Threats": 2,
                "Driving": 3},
               a.CRUSHER, a.CHARGE, a.PARRY, a.DABBLER), "old soldier"),
    Hero(built((2, 3, 3, 2, 3, 3, 2, 2, 2), t.LIGHT,
               {"Sidearm": 3, "Knife": 2, "Sneaking": 3, "Learning": 2, "Tinkering": 2,
                "Charm": 2, "Oratory": 2, "Debate": 2, "Bluffing": 3, "Locks": 3},
               a.EVASION, a.TUMBLE, a.DEAD_EYE, a.DABBLER, extra_hp=1), "burglar"),
    Hero(built((2, 2, 3, 4, 2, 2, 2, 2, 2), t.LIGHT,
               {"Magic": 3, "Shadow": 3, "Knife": 2, "Searching": 2, "Oratory": 2, "Debate": 3,
                "Medicine": 2},
               a.EVASION, a.STILL_MIND, a.DABBLER, extra_hp=2), "occultist"),
)
SCOUT = Hero(built((2, 3, 3, 2, 3, 3, 2, 2, 2), t.LIGHT,
                   {"Longarm": 2, "Knife": 2, "Searching": 3, "Sneaking": 2, "Learning": 3,
                    "Tinkering": 2, "Athletics": 2, "Fieldcraft": 3, "Medicine": 2},
                   a.FIRST_AID, a.TUMBLE, a.EVASION, a.DEAD_EYE), "scout", companion=True)
MINDER = Hero(built((4, 2, 2, 2, 3, 2, 3, 2, 2), t.MEDIUM,
                    {"Heavy": 2, "Labour": 3, "Threats": 3, "Oratory": 3, "Charm": 2,
                     "Searching": 2, "Athletics": 2, "Tinkering": 2, "Driving": 3},
                    a.BODYGUARD, a.CHARGE, a.CRUSHER, a.PARRY, extra_hp=1), "minder",
              companion=True)
# fmt: on

_CALLINGS = {
    "prizefighter": ("Unarmed",),
    "cutpurse": ("Knife",),
    "duellist": ("Blade",),
    "wrecker": ("Heavy",),
    "gambler": ("Sidearm",),
    "poacher": ("Longarm",),
    "fire-eater": (t.MAGIC, "Flame"),
    "conjuror": (t.MAGIC, "Glamour"),
}
_MOST_LINES = 25
"""How long a random hero's sheet can be, so that its character string stays short."""
_PURCHASES = 60
"""How many things a random hero tries to buy, which is enough to spend nearly everything."""


def random_hero(dice: Dice) -> Hero:
    """A hero who can fight, with the rest of the XP spent by chance."""
    trade = dice.pick(tuple(_CALLINGS))
    skills = _CALLINGS[trade]
    main = dice.pick(t.COMBAT_STATS.get(skills[0], t.MAGIC_STATS))
    stats = [4 if name == main else 2 for name in t.STATS]
    armour = dice.pick((t.LIGHT, t.MEDIUM, t.MEDIUM))
    sheet = built(stats, armour, dict.fromkeys(skills, 3), a.DABBLER)
    for _ in range(_PURCHASES):
        bought = sheet.set(_purchase(dice, sheet))
        if len(bought.traits) <= _MOST_LINES and not review(bought).problems:
            sheet = bought
    return Hero(sheet, trade)


def _purchase(dice: Dice, sheet: Sheet) -> Trait:
    kind = dice.pick((t.STAT, t.MINOR, t.MINOR, t.MINOR, t.ABILITY, t.ABILITY))
    if kind == t.ABILITY:
        return Trait(kind, dice.pick(tuple(a.ABILITIES)))
    if kind == t.STAT:
        name = dice.pick(t.STATS)
        return Trait(kind, name, t.stat(sheet, name) + 1)
    skill = usual_skill(sheet, dice.pick(tuple(t.USUAL_SKILLS)), 2)
    return evolve(skill, level=max(2, sheet.level(kind, skill.name) + 1))
