"""When foes break and run, and what it takes to make them."""

from fractions import Fraction

from engine.base.vocabulary import Threat
from engine.state.people import Person
from engine.state.world import World

_BREAKS_AT = {
    Threat.WEAK: Fraction(1, 2),
    Threat.ORDINARY: Fraction(1, 2),
    Threat.TOUGH: Fraction(1, 4),
    Threat.DEADLY: Fraction(0),
}
"""The share of full Health at which a foe has had enough."""
_GRIT = {Threat.WEAK: 1, Threat.ORDINARY: 1, Threat.TOUGH: 2, Threat.DEADLY: 3}


def unshakeable(person: Person) -> bool:
    """Whether a foe fights until they drop, whatever happens."""
    return person.profile.villain or person.profile.kind.fearless


def endurance(world: World, person: Person) -> int:
    """The damage that would now put someone out of the fight, down or running."""
    if world.fighter(person).ours or unshakeable(person):
        return person.health
    share = _BREAKS_AT[person.profile.threat]
    return max(1, person.health - person.max_health * share.numerator // share.denominator)


def loses_heart(world: World, foe: Person) -> bool:
    """Whether a lesser foe runs: most of their side is out, and nobody tough is left to lead."""
    standing = world.side(ours=False)
    if unshakeable(foe) or any(p.profile.threat.rung >= Threat.TOUGH.rung for p in standing):
        return False
    return 2 * len(standing) < len(world.all_foes)


def grit(foes: list[Person]) -> int:
    """The successes that it takes to face all these foes down at once."""
    return 1 + sum(_GRIT[foe.profile.threat] for foe in foes)
