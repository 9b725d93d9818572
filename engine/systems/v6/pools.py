"""Which attribute and skill someone rolls, and how circumstances set the difficulty."""

from attrs import evolve, frozen

from engine.base.vocabulary import Approach, Hazard, Tier
from engine.play.table import roller
from engine.state.people import Person, Sheet
from engine.state.world import World
from engine.systems.v6.dice import DIFFICULTIES, Pool
from engine.systems.v6.traits import attribute, skills

STEPS_A_LEVEL = 2
NEEDS = {Tier.EASY: 1, Tier.FAIR: 2, Tier.HARD: 3, Tier.DESPERATE: 4}
"""The successes that a task of each tier needs."""
BORDERLINE = (Tier.HARD, Tier.DESPERATE)
"""The tiers that only just need so many, so that one step in favour lowers them."""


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
    Approach.AGILITY: fit("Nimbleness", "Athletics Ride Boat"),
    Approach.STEALTH: fit("Nimbleness", "Stealth Sleight"),
    Approach.NOTICE: fit("Senses", "Notice Scavenge"),
    Approach.LORE: fit("Understanding", "Lore Heal"),
    Approach.CRAFT: fit("Understanding Senses", "Tech Criminal Scavenge"),
    Approach.FAVOUR: fit("Appeal", "Persuade"),
    Approach.PLEA: fit("Appeal Tenacity", "Persuade"),
    Approach.REASON: fit("Understanding", "Persuade Lore"),
    Approach.DECEIT: fit("Appeal", "Persuade Criminal Sleight"),
    Approach.MENACE: fit("Tenacity Muscle", "Intimidate"),
    Approach.UNCANNY: fit("Tenacity", "Lore"),
    Hazard.POISON: fit("Toughness", "Survive Heal"),
    Hazard.SURPRISE: fit("Senses", "Notice Drive Pilot Zoofinity"),
    Hazard.FEAR: fit("Tenacity", "Survive Intimidate"),
    Hazard.FATIGUE: fit("Toughness Tenacity", "Athletics Survive"),
    Hazard.PROVOCATION: fit("Tenacity", "Persuade Intimidate"),
    Hazard.TRAP: fit("Senses Nimbleness", "Notice Criminal Tech"),
}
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


def graded(pool: Pool, need: int, steps: int) -> tuple[Pool, int]:
    """The pool and the successes needed, once circumstances have eased a task by some steps.

    A step is a point to bump with, gained or lost, but each pair moves the difficulty by one.
    """
    eased = int(steps / STEPS_A_LEVEL)
    needed = min(max(need - eased, min(need, NEEDS[Tier.FAIR])), len(DIFFICULTIES))
    help = pool.help + steps - STEPS_A_LEVEL * (need - needed)
    return evolve(pool, help=max(help, -pool.skill)), needed
