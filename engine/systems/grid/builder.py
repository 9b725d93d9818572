"""What a sheet costs, and every reason why it might not be allowed."""

from collections import Counter
from collections.abc import Iterator

from engine.base.text import listed
from engine.base.vocabulary import Approach, Means
from engine.state.people import Sheet, Trait
from engine.systems.grid import traits as t
from engine.systems.grid.abilities import ABILITIES
from engine.systems.seam.sheets import EDGE, Review

BUDGET = 70_000
RATES = {t.STAT: 1000, t.MINOR: 500, t.COMBAT: 1000, t.MAGIC: 1500, t.SCHOOL: 1500}
RATES[t.EXTRA_HP] = 1000
"""A new rank costs this much times the rank."""
APPROACHES = tuple(map(str, Approach))
COVERABLE = (*APPROACHES, *map(str, Means))
"""What a minor skill can cover."""

_NAMES = {
    t.STAT: t.STATS,
    t.COMBAT: tuple(t.COMBAT_STATS),
    t.MAGIC: (t.MAGIC,),
    t.ARMOUR: (t.ARMOUR,),
    t.EXTRA_HP: (t.EXTRA_HP,),
    t.ABILITY: tuple(ABILITIES),
}
_OPEN_KINDS = (t.MINOR, t.SCHOOL, t.USE, EDGE)
_LEVELS = {t.ARMOUR: (t.NO_ARMOUR, t.HEAVY), t.ABILITY: (1, 1), t.USE: (1, 1), EDGE: (1, 1)}


def levels(kind: str) -> tuple[int, int]:
    """The lowest and highest level at which a kind of trait can be on a sheet."""
    return _LEVELS.get(kind, (1, t.TOP_RANK))


def details(trait: Trait) -> tuple[str, ...]:
    """What must be chosen along with a trait, if anything."""
    if trait.kind == t.COMBAT:
        return t.COMBAT_STATS[trait.name]
    if trait.kind in (t.MAGIC, t.SCHOOL):
        return t.MAGIC_STATS
    return {t.MINOR: COVERABLE, t.USE: APPROACHES}.get(trait.kind, ())


def cost(trait: Trait) -> int:
    """The XP that a trait took to buy."""
    if trait.source:
        return 0
    if trait.kind == t.ABILITY:
        return ABILITIES[trait.name].cost if trait.name in ABILITIES else 0
    first = 2 if trait.kind == t.STAT else 1
    return RATES.get(trait.kind, 0) * sum(range(first, min(trait.level, t.TOP_RANK) + 1))


def review(sheet: Sheet) -> Review:
    """Total and judge a hero's sheet."""
    spent, budget = sum(map(cost, sheet.traits)), BUDGET + sheet.earned
    problems = [problem for trait in sheet.traits for problem in _faults(sheet, trait)]
    counts = Counter((trait.kind, trait.name) for trait in sheet.traits if trait.kind != EDGE)
    problems += [f"{name} is on the sheet twice." for (_, name), n in counts.items() if n > 1]
    if missing := [name for name in t.STATS if not sheet.find(t.STAT, name)]:
        problems.append(f"Every stat is at least 1, but the sheet has no {listed(missing)}.")
    if sheet.earned < 0:
        problems.append("Earned XP cannot be below 0.")
    if spent > budget:
        problems.append(f"That comes to {spent:,} XP, and you have {budget:,}.")
    saves = (f"{name} {t.save(sheet, name)}" for name in t.SAVES)
    totals = (f"HP {t.hit_points(sheet)}", *saves)
    return Review(spent, budget, "XP", tuple(dict.fromkeys(problems)), totals)


def _faults(sheet: Sheet, trait: Trait) -> Iterator[str]:
    kind, name = trait.kind, trait.name
    if kind not in _OPEN_KINDS and name not in _NAMES.get(kind, ()):
        yield f"These rules have no {kind.lower()} called {name!r}."
        return
    if not name.strip():
        yield f"Every {kind.lower()} needs a name."
    low, high = levels(kind)
    if not low <= trait.level <= high:
        allowed = f"runs from {low} to {high}" if low < high else "is taken once or not at all"
        yield f"{name} {allowed}, so it cannot be {trait.level}."
    if (choices := details(trait)) and trait.detail not in choices:
        verb = "cover" if kind in (t.MINOR, t.USE) else "roll with"
        yield f"{name} must {verb} {listed(choices, 'or')}."
    if kind == t.SCHOOL and trait.level > t.magic(sheet):
        yield f"{name} cannot be higher than Magic, which is {t.magic(sheet)}."
    if kind == t.ABILITY and not trait.source:
        needs = ABILITIES[name].needs(sheet)
        if unmet := [need for need, met in needs.items() if not met]:
            yield f"{name} needs {listed(unmet)}."
