"""Which attribute and skill someone rolls, and how circumstances set the difficulty."""

from attrs import evolve, frozen

from engine.base.vocabulary import Approach, Hazard, Means, Tier
from engine.play.table import roller
from engine.state.people import Person, Sheet
from engine.state.world import World
from engine.systems.v6.dice import DIFFICULTIES, Pool
from engine.systems.v6.traits import attribute, skills

STEPS_A_LEVEL = 2
TIERS = {Tier.EASY: (1, 1), Tier.FAIR: (1, 0), Tier.HARD: (2, 1), Tier.DESPERATE: (2, 0)}
"""The successes that a task of each tier needs, and the help that comes with it."""


@frozen
class Fit:
    """The attributes and the skills that suit something. Among equals, the first is used."""

    attributes: tuple[str, ...]
    skills: tuple[str, ...]

    def best(self, sheet: Sheet) -> tuple[str, str]:
        """The highest of each on a sheet."""
        return (
            max(self.attributes, key=lambda name: attribute(sheet, name)),
            max(self.skills, key=skills(sheet).__getitem__),
        )

    def pool(self, world: World, person: Person, help: int = 0) -> Pool:
        """What someone rolls for it."""
        sheet = person.sheet
        names = self.best(sheet)
        ratings = attribute(sheet, names[0]), skills(sheet)[names[1]]
        return Pool(*ratings, help, names, roller(world, person))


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
    return evolve(pool, help=max(points, 0) - pool.skill), needed
