"""Building, judging, showing and improving a sheet of skills and traits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.base.text import capital, counted, listed
from engine.dice.dice import Dice
from engine.play.table import Table
from engine.state.people import Hero, Person, Profile, Sheet, Trait
from engine.state.world import World
from engine.systems.seam.sheets import EDGE, Dial, Record, Review, Section, Sheets, rewarded
from engine.systems.statless import npcs
from engine.systems.statless.dice import PER_LEVEL
from engine.systems.statless.heroes import READY, roll_hero
from engine.systems.statless.strip import PACES
from engine.systems.statless.traits import (
    FISTS,
    GENERAL_SKILLS,
    HEALTH,
    HUMAN_MOVEMENT,
    SKILL,
    SKILLS,
    TRAIT,
    TRAIT_BONUS,
    TRAITS,
    WEAPON,
    WEAPONS,
    arms,
    movement,
)

BUDGET = 120
FIRST_CAP = 12
LAST_CAP = 20
EARNED_PER_CAP = 5
MOST = {WEAPON: 2, TRAIT: 3}
"""How many of these a hero can buy."""
_NAMES = {SKILL: SKILLS, WEAPON: tuple(WEAPONS), TRAIT: tuple(TRAITS)}


def skill_cap(sheet: Sheet) -> int:
    """The highest level that a hero's experience allows in one skill."""
    return min(LAST_CAP, FIRST_CAP + max(sheet.earned, 0) // EARNED_PER_CAP)


class StatlessSheets(Sheets):
    """A hero is a budget of levels, spent on skills, weapons and traits."""

    ready = READY
    quick_start = READY[:1]
    blank = Sheet()

    def random_hero(self, dice: Dice) -> Hero:
        return roll_hero(dice, BUDGET, MOST[TRAIT])

    def dials(self, sheet: Sheet) -> Sequence[Dial]:
        skills = [
            Dial(
                sheet.held(SKILL, name),
                high=skill_cap(sheet),
                help=f"{PER_LEVEL}% a level. For {_uses(name)}.",
                heading="Skills" if name in GENERAL_SKILLS else "Fighting skills",
            )
            for name in SKILLS
        ]
        weapons = [
            Dial(
                sheet.held(WEAPON, name),
                help=f"{weapon.figures}. Uses {weapon.skill}. Costs {weapon.cost}.",
                heading=f"Weapons (up to {MOST[WEAPON]})",
            )
            for name, weapon in WEAPONS.items()
        ]
        traits = [
            Dial(
                sheet.held(TRAIT, name),
                help=f"+{TRAIT_BONUS} {knack.when}. Costs 1.",
                heading=f"Traits (up to {MOST[TRAIT]})",
            )
            for name, knack in TRAITS.items()
        ]
        return [*skills, *weapons, *traits]

    def review(self, sheet: Sheet) -> Review:
        budget = BUDGET + sheet.earned
        spent = sum(_cost(trait) for trait in sheet.traits)
        problems = list(_faults(sheet))
        if spent > budget:
            problems.append(f"That spends {spent} levels, and there are only {budget}.")
        totals = (f"Health {HEALTH}%", f"Movement {HUMAN_MOVEMENT}")
        return Review(spent, budget, "levels", tuple(problems), totals)

    def npc(self, table: Table, profile: Profile) -> Sheet:
        return npcs.roll_sheet(table, profile, table.world.premise.rank)

    def health(self, sheet: Sheet) -> int:
        return HEALTH

    def summary(self, world: World, person: Person) -> str:
        skill = arms(person.sheet).main.skill
        return f"{skill} {person.sheet.level(SKILL, skill) * PER_LEVEL}%"

    def describe(self, world: World, person: Person) -> Sequence[Section]:
        sheet = person.sheet
        skills = [
            (name, f"level {level}", f"{level * PER_LEVEL}%")
            for name in SKILLS
            if (level := sheet.level(SKILL, name)) or name in GENERAL_SKILLS
        ]
        carried = [weapon for name, weapon in WEAPONS.items() if sheet.find(WEAPON, name)]
        weapons = [(capital(world.weapon(person, w.style)), w.figures) for w in (*carried, FISTS)]
        paces = ", ".join(f"{pace.name} {pace.metres(person)} m" for pace in PACES)
        traits = [("Health", f"{HEALTH}%"), ("Movement", f"{movement(sheet)}: {paces}")]
        traits += [
            (n, f"+{TRAIT_BONUS} {k.when}") for n, k in TRAITS.items() if sheet.find(TRAIT, n)
        ]
        if not person.hero:
            limit = npcs.nerve(person)
            traits.append(("Nerve", f"runs at {limit} damage" if limit < HEALTH else "never runs"))
        edges = [(capital(t.name), f"helps with {t.detail or 'any check'}") for t in sheet.of(EDGE)]
        sections = (
            Section("Skills", tuple(skills)),
            Section("Weapons", tuple(weapons)),
            Section("Traits", tuple(traits)),
            Section("In your favour", tuple(edges)),
        )
        return [section for section in sections if section.rows]

    def reward(self, sheet: Sheet, record: Record) -> Sheet:
        return rewarded(sheet, 1 + record.goals + (1 if record.won else 0))


def _uses(skill: str) -> str:
    uses = [str(what) for what in GENERAL_SKILLS.get(skill, ())]
    uses += [f"{w.style} attacks" for w in (FISTS, *WEAPONS.values()) if w.skill == skill]
    uses += {"Athletics": ["fleeing"], "First Aid": ["binding wounds"]}.get(skill, [])
    return listed(uses)


def _cost(trait: Trait) -> int:
    if trait.source or trait.name not in _NAMES.get(trait.kind, ()):
        return 0
    return WEAPONS[trait.name].cost if trait.kind == WEAPON else max(trait.level, 0)


def _faults(sheet: Sheet) -> Iterator[str]:
    if sheet.earned < 0:
        yield "Earned levels cannot be below 0."
    built = [trait for trait in sheet.traits if trait.kind != EDGE]
    for (_, name), copies in Counter((trait.kind, trait.name) for trait in built).items():
        if copies > 1:
            yield f"{name} is on the sheet {copies} times."
    for trait in built:
        if trait.name not in _NAMES.get(trait.kind, ()):
            yield f"These rules have no {trait.kind.lower()} called {trait.name!r}."
        elif trait.kind != SKILL:
            if trait.level != 1:
                yield f"{trait.name} has no levels: you have it or you do not."
        elif trait.source:
            yield f"{trait.name} is a skill, which must be learnt and cannot be found."
        elif not 0 <= trait.level <= skill_cap(sheet):
            yield f"{trait.name} must be from level 0 to {skill_cap(sheet)}, not {trait.level}."
    for kind, most in MOST.items():
        if sum(not trait.source for trait in sheet.of(kind)) > most:
            yield f"A hero has at most {counted(most, kind.lower())}."
