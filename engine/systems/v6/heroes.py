"""Ready heroes, and heroes made by chance."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from engine.base.vocabulary import Style
from engine.dice.dice import Dice
from engine.state.people import Hero, Sheet, Trait
from engine.systems.v6.traits import (
    ATTRIBUTE,
    ATTRIBUTES,
    BACKGROUND,
    BACKGROUNDS,
    HIGHEST,
    PROTECTION,
    STRONG,
    TRAINING,
    skills,
    weapon_trait,
)

ATTRIBUTE_POINTS = 18
MOST_BACKGROUNDS = 2
TRAINING_POINTS = 4
AVERAGE = 2


def make_sheet(
    ratings: Sequence[int],
    backgrounds: Sequence[str] = (),
    training: Mapping[str, int] | None = None,
    weapons: Sequence[Style] = (),
    protection: int = 0,
) -> Sheet:
    """A sheet from its parts, with the attributes in their usual order."""
    traits = (
        *(Trait(ATTRIBUTE, name, level) for name, level in zip(ATTRIBUTES, ratings, strict=True)),
        *(Trait(BACKGROUND, name) for name in backgrounds),
        *(Trait(TRAINING, name, level) for name, level in (training or {}).items()),
        *(weapon_trait(style) for style in weapons if style is not Style.UNARMED),
        evolve(PROTECTION, level=protection),
    )
    return Sheet(tuple(trait for trait in traits if trait.level))


BLANK = make_sheet([AVERAGE] * len(ATTRIBUTES))
READY = (
    Hero(
        make_sheet(
            (2, 2, 2, 2, 4, 3, 3),
            ("Aviator", "Soldier"),
            {"Persuade": 1, "Lore": 2, "Intimidate": 1},
            (Style.SIDEARM, Style.KNIFE),
            protection=1,
        ),
        "troubleshooter",
    ),
    Hero(
        make_sheet(
            (4, 2, 3, 2, 3, 2, 2),
            ("Prizefighter", "Sleuth"),
            {"Melee": 2, "Lore": 1, "Tech": 1},
            (Style.HEAVY,),
            protection=1,
        ),
        "bruiser",
    ),
    Hero(
        make_sheet(
            (2, 3, 3, 3, 3, 2, 2),
            ("Burglar", "Duellist"),
            {"Lore": 1, "Tech": 1, "Notice": 1, "Melee": 1},
            (Style.BLADE,),
            protection=2,
        ),
        "fortune hunter",
    ),
)


def random_hero(dice: Dice) -> Hero:
    """Two backgrounds, every point spent, and a weapon that suits."""

    ratings = dict.fromkeys(ATTRIBUTES, AVERAGE) | {"Nimbleness": AVERAGE + 1}
    while sum(ratings.values()) < ATTRIBUTE_POINTS:
        ratings[dice.pick([name for name in ratings if ratings[name] < HIGHEST])] += 1
    pasts = dice.deal(BACKGROUNDS, MOST_BACKGROUNDS)
    known = dict(skills(make_sheet(list(ratings.values()), pasts)))
    fighting = "Melee" if known["Melee"] > known["Shoot"] else "Shoot"
    training: dict[str, int] = {}
    for _ in range(TRAINING_POINTS):
        open_skills = [name for name in known if 0 < known[name] < HIGHEST]
        name = fighting if known[fighting] < 3 else dice.pick(open_skills)
        known[name] += 1
        training[name] = training.get(name, 0) + 1
    if fighting == "Shoot":
        weapon = dice.pick((Style.SIDEARM, Style.LONGARM))
    else:
        weapon = Style.HEAVY if ratings["Muscle"] >= STRONG else Style.BLADE
    sheet = make_sheet(list(ratings.values()), pasts, training, (weapon,), protection=1)
    return Hero(sheet, pasts[0].lower())
