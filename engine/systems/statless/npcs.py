"""The sheets of everyone but the heroes, and how much they will take."""

from engine.base.vocabulary import Kind, Threat
from engine.dice.dice import Dice
from engine.state.people import Person, Profile, Sheet, Trait
from engine.state.world import World
from engine.systems.statless.heroes import sheet_of
from engine.systems.statless.traits import FISTS, GENERAL_SKILLS, HEALTH, MOVEMENT, TRAITS, WEAPONS

_GENERAL = {Threat.WEAK: 5, Threat.ORDINARY: 8, Threat.TOUGH: 11, Threat.DEADLY: 13}
_FIGHTING = {Threat.WEAK: 5, Threat.ORDINARY: 7, Threat.TOUGH: 10, Threat.DEADLY: 11}
_NERVE = {Threat.WEAK: 45, Threat.ORDINARY: 50, Threat.TOUGH: 65, Threat.DEADLY: 90}
_MOVEMENT = {Kind.BEAST: 9, Kind.VAMPIRE: 9, Kind.ZOMBIE: 3}
_BORN_WITH = {Kind.BEAST: "Sure-Footed", Kind.SPIRIT: "Sure-Footed", Kind.VAMPIRE: "Night Eyes"}
_QUIRK = 2
_MINDLESS = 1
"""The levels that the fearless lack, since they must be beaten all the way down."""
_HIGHEST = 20


def roll_sheet(dice: Dice, profile: Profile, rank: int) -> Sheet:
    """Skills by threat, with a strong point and a weak one, and the weapon of a style."""
    skills = dict.fromkeys(GENERAL_SKILLS, _GENERAL[profile.threat])
    strong, weak = dice.deal(skills, 2)
    skills[strong] += _QUIRK
    skills[weak] -= _QUIRK
    weapon = WEAPONS.get(profile.style.title(), FISTS)
    level = _FIGHTING[profile.threat] + rank - (_MINDLESS if profile.kind.fearless else 0)
    if weapon.increment:
        skills[FISTS.skill] = min(level, _HIGHEST)
        skills[weapon.skill] = min(level + _QUIRK, _HIGHEST)
    else:
        skills[weapon.skill] = min(level - weapon.rating, _HIGHEST)
    traits = [_BORN_WITH[profile.kind]] if profile.kind in _BORN_WITH else []
    if profile.kind is Kind.HUMAN and profile.threat.rung >= Threat.TOUGH.rung:
        traits.append(dice.pick(list(TRAITS)))
    sheet = sheet_of(skills, [] if weapon is FISTS else [profile.style.title()], traits)
    return sheet.set(Trait(MOVEMENT, MOVEMENT, _MOVEMENT.get(profile.kind, 0)))


def nerve(person: Person) -> int:
    """The damage at which a foe runs while their side is whole."""
    return HEALTH if person.profile.kind.fearless else _NERVE[person.profile.threat]


def fight_left(world: World, foe: Person) -> int:
    """How much more damage a foe will take before running or falling."""
    limit = nerve(foe)
    if foe.nameless and not foe.profile.kind.fearless:
        mustered = len(world.all_foes)
        limit >>= mustered - len(world.side(ours=False))
    return max(limit, 1) - (HEALTH - foe.health)
