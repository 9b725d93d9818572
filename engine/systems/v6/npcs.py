"""Sheets for everyone whom the heroes meet."""

from engine.base.records import record
from engine.base.vocabulary import Kind, Threat
from engine.dice.dice import Dice
from engine.state.people import Profile, Sheet
from engine.systems.v6.heroes import make_sheet
from engine.systems.v6.traits import ARMS, ATTRIBUTES, COMMON_SKILLS, HIGHEST


@record
class Mould:
    """The figures that people of one threat start from."""

    ratings: tuple[int, ...]
    """The attributes, in their usual order."""
    dice: int
    """The least that the attribute which they attack with can be."""
    fighting: int
    athletics: int
    wits: int
    """Their rating in the skills that oppose the heroes outside a fight."""


MOULDS = {
    Threat.WEAK: Mould((1, 2, 1, 2, 2, 2, 2), dice=2, fighting=2, athletics=1, wits=1),
    Threat.ORDINARY: Mould((2, 2, 2, 2, 2, 2, 2), dice=3, fighting=2, athletics=1, wits=2),
    Threat.TOUGH: Mould((3, 2, 3, 2, 3, 3, 2), dice=4, fighting=3, athletics=1, wits=2),
    Threat.DEADLY: Mould((3, 3, 3, 3, 3, 3, 3), dice=4, fighting=4, athletics=1, wits=2),
}
_WITS = ("Notice", "Persuade", "Intimidate", "Lore", "Stealth", "Tech")
_KNACKS = ("Persuade", "Intimidate", "Lore", "Stealth", "Criminal", "Heal")
"""One of these, by a roll of a die, is a point higher."""
_NATURES = {
    Kind.BEAST: {"Understanding": -1, "Senses": 1},
    Kind.SKELETON: {"Appeal": -1, "Toughness": -1, "Tenacity": -1},
    Kind.ZOMBIE: {"Understanding": -1, "Nimbleness": -1, "Toughness": -1, "Senses": -1},
    Kind.VAMPIRE: {"Appeal": 1},
    Kind.SPIRIT: {"Toughness": -1},
    Kind.MACHINE: {"Appeal": -1, "Tenacity": -1, "Toughness": -1},
}


def roll_sheet(dice: Dice, profile: Profile, rank: int) -> Sheet:
    """Someone's sheet, stiffened by the adventures that the heroes have behind them."""
    mould, arm = MOULDS[profile.threat], ARMS[profile.style]
    ratings = dict(zip(ATTRIBUTES, mould.ratings, strict=True))
    for name, change in _NATURES.get(profile.kind, {}).items():
        ratings[name] += change
    ratings[arm.attribute] = max(ratings[arm.attribute], mould.dice)
    ratings["Toughness"] += (rank + 1) // 3
    known = dict.fromkeys(_WITS, mould.wits)
    known[arm.skill] = mould.fighting + rank // 3
    known["Athletics"] = mould.athletics + rank // 4
    knack = dice.pick(_KNACKS)
    known[knack] = known.get(knack, 1) + 1
    return make_sheet(
        [min(max(rating, 1), HIGHEST) for rating in ratings.values()],
        training={name: min(n, HIGHEST) - (name in COMMON_SKILLS) for name, n in known.items()},
        weapons=(profile.style,),
        protection=int(profile.kind is Kind.MACHINE),
    )
