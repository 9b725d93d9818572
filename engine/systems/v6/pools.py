"""Which attribute and skill someone rolls, and how circumstances set the difficulty."""

from functools import lru_cache

from engine.base.records import record
from engine.base.vocabulary import Approach, Hazard, Means, Tier
from engine.play.table import roller
from engine.state.people import Person, Sheet
from engine.state.world import World
from engine.systems.v6.dice import DIFFICULTIES, Pool
from engine.systems.v6.traits import attribute, skills

STEPS_A_LEVEL = 2
HELP_AT = (1, 4)
"""The steps in favour of a check that earn its first point of help, and its second."""
TIERS = {Tier.EASY: (1, 1), Tier.FAIR: (1, 0), Tier.HARD: (2, 1), Tier.DESPERATE: (2, 0)}
"""The successes that a task of each tier needs, and the help that comes with it."""


@record(cache_hash=True)
class Fit:
    """The attributes and the skills that suit something. Among equals, the first is used."""

    attributes: tuple[str, ...]
    skills: tuple[str, ...]

    def pool(self, world: World, person: Person, help: int = 0) -> Pool:
        """What someone rolls for it."""
        best = best_of(self, person.sheet)
        return Pool(best.attribute, best.skill, help, best.names, roller(world, person))


@lru_cache(maxsize=4096)
def best_of(fit: Fit, sheet: Sheet) -> Pool:
    """The highest attribute and the highest skill of a fit on a sheet."""
    dice = max(fit.attributes, key=lambda name: attribute(sheet, name))
    points = max(fit.skills, key=skills(sheet).__getitem__)
    return Pool(attribute(sheet, dice), skills(sheet)[points], names=(dice, points))


def fit(attributes: str, skills: str) -> Fit:
    """A fit from two lists of names."""
    return Fit(tuple(attributes.split()), tuple(skills.split()))


FITS: dict[Approach | Hazard, Fit] = {
    Approach.FORCE: fit("Muscle", "Athletics Brawl"),
    Approach.AGILITY: fit("Nimbleness", "Athletics"),
    Approach.STEALTH: fit("Nimbleness", "Stealth"),
    Approach.NOTICE: fit("Senses", "Notice"),
    Approach.LORE: fit("Understanding", "Lore"),
    Approach.CRAFT: fit("Understanding Senses", "Tech"),
    Approach.FAVOUR: fit("Appeal", "Persuade"),
    Approach.PLEA: fit("Appeal Tenacity", "Persuade"),
    Approach.REASON: fit("Understanding", "Persuade Lore"),
    Approach.DECEIT: fit("Appeal", "Persuade Criminal"),
    Approach.MENACE: fit("Tenacity Muscle", "Intimidate"),
    Approach.UNCANNY: fit("Tenacity", "Lore"),
    Hazard.POISON: fit("Toughness", "Survive Athletics"),
    Hazard.SURPRISE: fit("Senses", "Notice"),
    Hazard.FEAR: fit("Tenacity", "Survive Intimidate"),
    Hazard.FATIGUE: fit("Toughness Tenacity", "Athletics Survive"),
    Hazard.PROVOCATION: fit("Tenacity", "Persuade Intimidate"),
    Hazard.TRAP: fit("Senses Nimbleness", "Notice Criminal Tech"),
}
MEANS = {
    Means.VEHICLE: fit("Nimbleness", "Drive"),
    Means.BOAT: fit("Nimbleness", "Boat"),
    Means.AIRCRAFT: fit("Nimbleness", "Pilot"),
    Means.MOUNT: fit("Nimbleness", "Ride"),
    Means.ANIMAL: fit("Tenacity", "Zoofinity"),
    Means.MEDICINE: fit("Senses", "Heal"),
    Means.LOCKS: fit("Nimbleness", "Criminal"),
    Means.SLEIGHT: fit("Nimbleness", "Sleight"),
    Means.WILDS: fit("Tenacity", "Survive"),
    Means.SALVAGE: fit("Senses", "Scavenge"),
}
"""The skill that each calls for, and an attribute that serves besides the approach's."""
_WATCHFUL = fit("Senses", "Notice")
_UNMOVED = fit("Tenacity", "Persuade")
ANSWERS: dict[Approach | Hazard, Fit] = FITS | {
    Approach.STEALTH: _WATCHFUL,
    Approach.DECEIT: _WATCHFUL,
    Approach.FAVOUR: _UNMOVED,
    Approach.PLEA: _UNMOVED,
    Approach.NOTICE: FITS[Approach.STEALTH],
    Hazard.SURPRISE: FITS[Approach.STEALTH],
    Hazard.FEAR: FITS[Approach.MENACE],
    Hazard.TRAP: FITS[Approach.CRAFT],
}
"""What the other side of a contest rolls."""
BEAST_HANDLING = fit("Appeal Tenacity", "Zoofinity Intimidate")
DODGE = fit("Nimbleness", "Athletics")
FIRST_AID = fit("Understanding", "Heal")


def counted_steps(steps: int) -> int:
    """What the steps for or against a check count as, since help soon gets in its own way."""
    return min(steps, sum(steps >= enough for enough in HELP_AT))


def fit_for(what: Approach | Hazard, using: Means | None) -> Fit:
    """What suits an approach, once the means of it have named the skill."""
    if using is None:
        return FITS[what]
    return Fit(FITS[what].attributes + MEANS[using].attributes, MEANS[using].skills)


def graded(pool: Pool, need: int, steps: int) -> tuple[Pool, int]:
    """The pool and the successes needed, once circumstances have eased a task by some steps.

    A step is a point to bump with, gained or lost. With none left to lose, the difficulty rises.
    """
    points = pool.skill + pool.help + steps
    needed = min(need + max(-points, 0) // STEPS_A_LEVEL, len(DIFFICULTIES))
    return Pool(
        pool.attribute, pool.skill, max(points, 0) - pool.skill, pool.names, pool.by
    ), needed
