"""Adds up the dice and the armour that someone has at a given moment."""

from functools import lru_cache

from engine.base.identity import by_identity
from engine.base.records import record
from engine.base.vocabulary import Approach, Light, Means, Style
from engine.play.table import roller
from engine.state.counters import Counter, status
from engine.state.people import Person, Sheet, Trait
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import traits as t
from engine.systems.grid.dice import Pool, Term, pool_of
from engine.systems.seam.checks import POISON
from engine.systems.seam.tactics import attack_shifts

WARDED, GOADED, SHAKEN, POISED, THROWN, GUARDING = map(
    status, ("Warded", "Goaded", "Shaken", "Poised", "Thrown", "On guard")
)
_ARMOUR_MARKS = {WARDED: 2, GUARDING: 1, GOADED: -1}
GRIP = Counter("grip")
"""A fighter's mark for what they last attacked with."""
MELEE_GRIP, RANGED_GRIP = 1, 2
DARKNESS = -2
BURDEN = -2
"""The dice that heavy armour takes from whatever calls for speed or quiet."""


def has(person: Person, ability: a.Ability) -> bool:
    """Whether someone can use an ability."""
    return ability in a.usable(person.sheet)


@record
class Weapon:
    """A combat or magic skill, with the stat that it rolls."""

    skill: str
    style: Style
    terms: tuple[Term, ...]
    dice: int


@record
class Arsenal:
    """Someone's best attack of each sort. Anyone can use their fists."""

    melee: Weapon
    shot: Weapon | None
    spell: Weapon | None
    favourite: Weapon


def weapon(sheet: Sheet, skill: Trait) -> Weapon:
    """How a skill attacks, with the abilities that always add to it."""
    style = t.WEAPONS.get(skill.name, Style.UNARMED) if skill.kind == t.COMBAT else Style.MAGIC
    terms = [(skill.detail, t.stat(sheet, skill.detail)), (skill.name, skill.level)]
    knack = a.DEAD_EYE if style.ranged else a.CRUSHER
    if skill.kind == t.COMBAT and skill.name in t.WEAPONS and knack in a.usable(sheet):
        terms.append((knack.name, 2))
    return Weapon(skill.name, style, tuple(terms), sum(dice for _, dice in terms))


@by_identity
def arsenal(sheet: Sheet) -> Arsenal:
    """The best attacks on a sheet."""

    def best(weapons: list[Weapon]) -> Weapon:
        return max(weapons, key=lambda each: each.dice)

    arms = [weapon(sheet, skill) for skill in sheet.of(t.COMBAT) if skill.name in t.WEAPONS]
    fists = weapon(sheet, Trait(t.COMBAT, "Unarmed", 0, "Strength"))
    melee = best([*(arm for arm in arms if not arm.style.ranged), fists])
    shots = [arm for arm in arms if arm.style.ranged]
    spells = [weapon(sheet, skill) for skill in (*sheet.of(t.SCHOOL), *sheet.of(t.MAGIC))]
    shot, spell = (best(each) if each else None for each in (shots, spells))
    return Arsenal(melee, shot, spell, best([melee, *shots, *spells]))


def shoots(person: Person) -> bool:
    """Whether someone's best attack is a ranged one."""
    return arsenal(person.sheet).favourite.style.ranged


def holds_melee(world: World, person: Person) -> bool:
    """Whether someone is using a melee weapon: the last that they attacked with, or their best."""
    grip = world.fighter(person).mark(GRIP)
    return grip == MELEE_GRIP if grip else not shoots(person)


@by_identity
def own_armour(sheet: Sheet) -> int:
    """The armour worn, with the abilities that are always on."""
    return t.worn(sheet) + sum(each in a.usable(sheet) for each in (a.EVASION, a.UNTOUCHABLE))


def armour(world: World, person: Person) -> int:
    """The face that a die must reach to hurt a fighter."""
    marks = world.fighter(person).marks
    value = own_armour(person.sheet) + sum(_ARMOUR_MARKS.get(mark, 0) for mark in marks)
    return min(max(value, t.NO_ARMOUR), t.BEST_ARMOUR)


def pool(world: World, person: Person, *terms: Term, stunt: bool = False, least: int = 1) -> Pool:
    """Someone's pool, less any poison and, for an action of their own, with any stunt."""
    bonus = world.stunt if stunt and person.id in world.party else 0
    extras = (("poison", -1 if person.count(POISON) else 0), ("stunt", bonus))
    return pool_of(roller(world, person), (*terms, *extras), least)


def bonus(person: Person, ability: a.Ability, dice: int) -> Term:
    """The dice that an ability adds, if someone has it."""
    return ability.name, dice if has(person, ability) else 0


def _burden(sheet: Sheet) -> Term:
    return "heavy armour", BURDEN if t.worn(sheet) >= t.HEAVY else 0


def save_terms(person: Person, save: str) -> tuple[Term, ...]:
    """What someone rolls for a save."""
    stats = save, t.save(person.sheet, save)
    if save in ("Soul", "Passive"):
        return stats, bonus(person, a.IRON_WILL, 2)
    return (stats, _burden(person.sheet)) if save in ("Reflex", "Active") else (stats,)


@lru_cache(maxsize=4096)
def approach_terms(
    sheet: Sheet, approach: Approach, using: Means | None = None
) -> tuple[Term, ...]:
    """The stat and best skill for an approach. One that does not cover the means is a stretch."""
    stat = t.STAT_FOR[approach]
    ways: list[tuple[Term, ...]] = [((a.DABBLER.name, 1),) if a.DABBLER in a.usable(sheet) else ()]
    if using and (apt := t.skill_for(sheet, using)):
        ways.insert(0, ((apt.name, apt.level),))
    if skill := t.skill_for(sheet, approach):
        stretch = (("a stretch", -1),) if using and skill.level > 1 else ()
        ways.insert(-1, ((skill.name, skill.level), *stretch))
    best = max(ways, key=lambda terms: sum(dice for _, dice in terms))
    return (stat, t.stat(sheet, stat)), *best, *([_burden(sheet)] if stat == "Mobility" else [])


def running_pool(world: World, person: Person, stunt: bool = False) -> Pool:
    """The Body roll to flee or give chase."""
    terms = (*save_terms(person, "Body"), bonus(person, a.FLEET, 3), _burden(person.sheet))
    return pool(world, person, *terms, stunt=stunt)


def attack_pool(
    world: World,
    person: Person,
    arm: Weapon,
    target: Person,
    *extras: Term,
    action: bool = True,
    place: int | None = None,
) -> Pool:
    """The dice of an attack, made from another `place` if the attacker moves first.

    Only an attack that is the turn's `action` gains from a stunt or a tumble.
    """
    fighter, abilities = world.fighter(person), a.usable(person.sheet)
    shifts = attack_shifts(world, person, target, arm.style.ranged)
    terms = [*arm.terms, *extras, *((shift.name, shift.steps) for shift in shifts)]
    if arm.style.ranged and world.battle.field.light.rung >= Light.DARK.rung:
        terms.append(("darkness", DARKNESS))
    if a.FLANKER in abilities and not arm.style.ranged:
        here = fighter.place if place is None else place
        flanking = any(world.place_of(friend) == here for friend in world.friends(person))
        terms.append((a.FLANKER.name, 1 if flanking else 0))
    if a.AT_BAY in abilities and len(world.enemies(person)) > len(world.friends(person)) + 1:
        terms.append((a.AT_BAY.name, 3))
    if a.FIRST_BLOOD in abilities and world.battle.round == 1:
        terms.append((a.FIRST_BLOOD.name, 3))
    if fighter.mark(SHAKEN):
        terms.append(("shaken", -3))
    if action and fighter.mark(POISED):
        terms.append(("poised", 2))
    return pool(world, person, *terms, stunt=action)
