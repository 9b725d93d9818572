"""Building a hero: the lines of the builder, and the limits that a sheet must keep to."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from engine.base.vocabulary import Style
from engine.state.people import Sheet
from engine.systems.seam.sheets import EDGE, Dial, Review
from engine.systems.v6.heroes import ATTRIBUTE_POINTS, MOST_BACKGROUNDS, TRAINING_POINTS
from engine.systems.v6.pools import FITS, MEANS
from engine.systems.v6.traits import (
    ARMS,
    ATTRIBUTE,
    ATTRIBUTES,
    BACKGROUND,
    BACKGROUNDS,
    HIGHEST,
    PROTECTION,
    RATINGS,
    SKILLS,
    STRONG,
    TRAINING,
    WEAPON,
    attribute,
    full_health,
    protection,
    skills,
    styles,
    weapon_trait,
)

MOST_LOAD = 4
MOST_PROTECTION = 2
BACKGROUND_POINTS = 6

_CARRIED = [style for style, arm in ARMS.items() if arm.load]
_LIMITS = {
    **{(ATTRIBUTE, name): HIGHEST for name in ATTRIBUTES},
    **{(BACKGROUND, name): 1 for name in BACKGROUNDS},
    **{(TRAINING, name): HIGHEST for name in SKILLS},
    **{(WEAPON, weapon_trait(style).name): 1 for style in _CARRIED},
    (PROTECTION.kind, PROTECTION.name): MOST_PROTECTION,
}
"""The highest level of each trait that a hero can have."""
_OTHER_USES = {
    "Athletics": "dodging",
    "Brawl": "unarmed attacks",
    "Heal": "first aid",
    "Intimidate": "facing foes down",
    "Melee": "hand weapons",
    "Notice": "dodges a round",
    "Shoot": "ranged weapons",
    "Zoofinity": "handling beasts",
}


def dials(sheet: Sheet) -> Iterator[Dial]:
    """Attributes, backgrounds, training and gear."""

    for name, use in ATTRIBUTES.items():
        help = f"{use} Each point is a die; 2 is average."
        yield Dial(sheet.held(ATTRIBUTE, name), 1, HIGHEST, help, heading="Attributes")
    for name, taught in BACKGROUNDS.items():
        help = ", ".join(f"{skill} +{points}" for skill, points in taught.items())
        yield Dial(sheet.held(BACKGROUND, name), help=help, heading="Backgrounds (pick two)")
    for name, rating in skills(sheet).items():
        trait = sheet.held(TRAINING, name)
        uses = [str(what) for what, fit in (*FITS.items(), *MEANS.items()) if name in fit.skills]
        uses += [_OTHER_USES[name]] if name in _OTHER_USES else []
        help = f"{name} stands at {rating} ({rating_name(rating)}). For {', '.join(uses)}."
        room = max(HIGHEST - rating + trait.level, 0)
        yield Dial(trait, 0, room, help, heading="Training (on top of backgrounds)")
    for style in _CARRIED:
        arm, trait = ARMS[style], weapon_trait(style)
        help = f"{arm.attribute} + {arm.skill}, {arm.damage} damage a success. Load {arm.load}."
        help += f" Needs Muscle {STRONG}." if style is Style.HEAVY else ""
        yield Dial(sheet.held(trait.kind, trait.name), help=help, heading="Gear")
    help = "Each point takes 1 off every hit in a fight. Load 1 a point."
    yield Dial(
        sheet.held(PROTECTION.kind, PROTECTION.name), 0, MOST_PROTECTION, help, heading="Gear"
    )


def rating_name(rating: int) -> str:
    """What a skill's rating is called."""
    return RATINGS[min(max(rating, 0), HIGHEST)]


def review(sheet: Sheet) -> Review:
    """The running totals, and every fault."""
    bought = evolve(sheet, traits=tuple(t for t in sheet.traits if not t.source))
    points = sum(trait.level for trait in sheet.of(ATTRIBUTE))
    pasts = len(sheet.of(BACKGROUND))
    trained = sum(trait.level for trait in bought.of(TRAINING))
    training = TRAINING_POINTS + sheet.earned
    load = protection(bought) + sum(ARMS[style].load for style in styles(bought))
    tallies = (
        ("Attributes", points, ATTRIBUTE_POINTS),
        ("Backgrounds", pasts, MOST_BACKGROUNDS),
        ("Training", trained, training),
        ("Load", load, MOST_LOAD),
    )
    excesses = (
        f"{name}: {n} is over the limit of {most}." for name, n, most in tallies if n > most
    )
    return Review(
        spent=points + BACKGROUND_POINTS * pasts + trained,
        budget=ATTRIBUTE_POINTS + BACKGROUND_POINTS * MOST_BACKGROUNDS + training,
        unit="points",
        problems=tuple(dict.fromkeys((*_faults(sheet), *excesses))),
        totals=(
            *(f"{name} {n}/{most}" for name, n, most in tallies),
            f"Health {full_health(sheet)}",
        ),
    )


def _faults(sheet: Sheet) -> Iterator[str]:
    if sheet.earned < 0:
        yield "Earned skill points cannot be below 0."
    copies = Counter((trait.kind, trait.name) for trait in sheet.traits)
    for trait in sheet.traits:
        most = 1 if trait.kind == EDGE else _LIMITS.get((trait.kind, trait.name))
        if most is None:
            yield f"A V6 hero cannot have the {trait.kind.lower()} {trait.name!r}."
        elif not 1 <= trait.level <= most:
            allowed = f"from 1 to {most}" if most > 1 else "1"
            yield f"{trait.name} is {trait.level}; it must be {allowed}."
        if copies[trait.kind, trait.name] > 1:
            yield f"{trait.name} is on the sheet more than once."
    for name in ATTRIBUTES:
        if not sheet.find(ATTRIBUTE, name):
            yield f"{name} is missing; every attribute is at least 1."
    for name, rating in skills(sheet).items():
        if rating > HIGHEST:
            yield f"{name} comes to {rating}; no skill goes past {HIGHEST} (Master)."
    if Style.HEAVY in styles(sheet) and attribute(sheet, "Muscle") < STRONG:
        yield f"A heavy weapon needs Muscle {STRONG}."
