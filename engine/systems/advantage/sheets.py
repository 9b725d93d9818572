"""Building, judging and showing characters."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.base.text import counted
from engine.base.vocabulary import Approach, Style
from engine.state.people import Person, Sheet, Trait
from engine.state.world import World
from engine.systems.advantage import heroes
from engine.systems.advantage.dice import EFFECTS, LETTERS, NORMAL, POINTS, Hand, might, spaced
from engine.systems.advantage.finds import MOST_FINDS
from engine.systems.advantage.traits import (
    FIND,
    FLAW,
    FULL_HEALTH,
    KNACK,
    PICKED,
    QUIRK,
    ROLLED,
    SAMPLE,
    WEAPON,
    ailments,
    in_hand,
    letter_traits,
    letters,
    quirk,
    style_of,
)
from engine.systems.seam.sheets import (
    EDGE,
    MOST_IN_PARTY,
    Dial,
    Record,
    Review,
    Section,
    Sheets,
    rewarded,
)

BUDGET = 7
"""The average worth of two rolled letters, and so what rolling them counts as."""
MOST_COPIES = 3
_WIDEST_SUMMARY = 24

_APPROACHES = tuple(map(str, Approach))
_QUIRKS = {
    FLAW: (_APPROACHES[::-1], "One disadvantage on this approach. Free, and allows a knack."),
    KNACK: (_APPROACHES, "An extra E on this approach. Free, once you have a flaw."),
    WEAPON: (tuple(map(str, heroes.ARMS)), "An extra E when you attack at its own range. Free."),
}
_HELP = {
    "A": "Roll six dice, and drop as many as you would of five.",
    "B": "Roll five dice and drop only the lowest.",
    "C": "Roll five dice and drop only the highest.",
    "D": "Roll five dice and drop the two lowest.",
    "E": "Reroll. Each copy is one more reroll.",
    "F": "Roll three dice and keep them all, unless you can use A, B, C or D.",
}

KEPT_FINDS = 1
"""Rerolls multiply, so a band that kept all that it found would soon be unable to fail."""


class AdvantageSheets(Sheets):
    """A character is a few letters."""

    ready = quick_start = heroes.READY
    most_heroes = MOST_IN_PARTY
    blank = Sheet()
    reckoning_rank = 4
    random_hero = staticmethod(heroes.random_hero)
    npc = staticmethod(heroes.npc)

    def health(self, sheet: Sheet) -> int:
        return FULL_HEALTH

    def dials(self, sheet: Sheet) -> Sequence[Dial]:
        rolled = f"Rolled at creation. Give up the whole roll to pick with its {BUDGET} points."
        dials = [Dial(trait, high=trait.level, help=rolled) for trait in sheet.of(ROLLED)]
        for letter in LETTERS:
            trait = Trait(PICKED, letter, sheet.level(PICKED, letter))
            price = counted(POINTS[letter], "point")
            dials.append(Dial(trait, high=MOST_COPIES, help=f"{_HELP[letter]} Costs {price}."))
        for name, (details, help) in _QUIRKS.items():
            trait = sheet.find(QUIRK, name) or Trait(QUIRK, name, 0, details[0])
            dials.append(Dial(trait, help=help, details=details))
        return dials

    def review(self, sheet: Sheet) -> Review:
        problems = list(dict.fromkeys(_faults(sheet)))
        totals = () if problems else (f"Average roll {might(Hand(letters(sheet))):.1f}",)
        picked = (t for t in sheet.of(PICKED) if not t.source and t.level > 0)
        spent = sum(POINTS.get(t.name, 0) * t.level for t in picked)
        spent += BUDGET if sheet.of(ROLLED) else 0
        budget = BUDGET + sheet.earned
        if spent > budget:
            rolled = f" (rolled letters count as {BUDGET})" if sheet.of(ROLLED) else ""
            problems.append(f"That comes to {spent} points{rolled}, and there are {budget}.")
        return Review(spent, budget, "points", tuple(problems), totals)

    def summary(self, world: World, person: Person) -> str:
        held = in_hand(world, person)
        words = spaced(held) if len(held) <= 6 else held
        knack = quirk(person.sheet, KNACK)
        notes = [*(t.name.lower() for t in person.sheet.of(SAMPLE)), knack and f"{knack} knack"]
        fuller = ", ".join(filter(None, (words, *notes)))
        return fuller if len(fuller) <= _WIDEST_SUMMARY else words[:_WIDEST_SUMMARY]

    def describe(self, world: World, person: Person) -> Sequence[Section]:
        sheet = person.sheet
        held = sorted(letter_traits(sheet), key=lambda trait: trait.name)
        advantages = tuple(map(_advantage_row, held)) or (("None", NORMAL, ""),)
        style = style_of(person)
        reach = "from a distance" if style.ranged else "up close"
        quirks = [("Sample sheet", trait.name, "") for trait in sheet.of(SAMPLE)]
        for name, effect in ((KNACK, "an extra E"), (FLAW, "a disadvantage")):
            if approach := quirk(sheet, name):
                quirks.append((name, approach, effect))
        if style is not Style.UNARMED:
            quirks.append((WEAPON, world.weapon(person, style), f"E to attack {reach}"))
        against = tuple((cause, str(n)) for cause, n in Counter(ailments(person)).items())
        sections = (
            Section("Advantages", advantages),
            Section("Quirks", tuple(quirks)),
            Section("Disadvantages", against),
        )
        return [section for section in sections if section.rows]

    def reward(self, sheet: Sheet, record: Record) -> Sheet:
        return rewarded(sheet, 1, FIND, KEPT_FINDS)


def _advantage_row(trait: Trait) -> tuple[str, ...]:
    copies = f" ×{trait.level}" if trait.level > 1 else ""
    notes = (
        trait.detail and f"{trait.detail} only",
        "for a scene" if trait.brief else "",
        trait.source or ("rolled" if trait.kind == ROLLED else ""),
    )
    return trait.name + copies, EFFECTS[trait.name], "; ".join(filter(None, notes))


def _faults(sheet: Sheet) -> Iterator[str]:
    if sheet.earned < 0:
        yield "Earned points cannot be negative."
    built = Counter((t.kind, t.name) for t in sheet.traits if t.kind not in (FIND, EDGE))
    yield from (f"{name} is listed twice." for (_, name), copies in built.items() if copies > 1)
    for trait in sheet.traits:
        yield from _trait_faults(trait)
    if sum(trait.level for trait in sheet.of(ROLLED)) > 2:
        yield "Creation rolls only two letters."
    if max(Counter(trait.brief for trait in sheet.of(FIND)).values(), default=0) > MOST_FINDS:
        yield f"Nobody can carry more than {MOST_FINDS} finds."
    knack, flaw = quirk(sheet, KNACK), quirk(sheet, FLAW)
    if knack and not flaw:
        yield "A knack needs a flaw to go with it."
    elif knack and knack == flaw:
        yield "The knack and the flaw must be different approaches."


def _trait_faults(trait: Trait) -> Iterator[str]:
    name, most = trait.name, 1
    if trait.kind in (ROLLED, PICKED, FIND):
        most = 1 if trait.kind == FIND else MOST_COPIES
        if name not in POINTS:
            yield f"There is no advantage {name!r}: the letters are A to F."
        if trait.detail not in ("", *(_APPROACHES if trait.kind == FIND else ())):
            yield f"{name} cannot be kept for {trait.detail!r}."
        if trait.kind == FIND and not trait.source:
            yield f"The find {name} does not say where it came from."
    elif trait.kind == QUIRK and name in _QUIRKS:
        if trait.detail not in (details := _QUIRKS[name][0]):
            yield f"A {name.lower()} must be one of: {', '.join(sorted(details))}."
    elif trait.kind != EDGE:
        yield f"These rules have no {trait.kind.lower()} called {name!r}."
        return
    if not 1 <= trait.level <= most:
        yield f"{name} can be held only {'once' if most == 1 else f'1 to {most} times'}."
