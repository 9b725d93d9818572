"""The party's sheets and the people met, as lines of text for any interface."""

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from rich.cells import cell_len, set_cell_size

from engine.base.text import capital, with_article
from engine.base.vocabulary import ThingKind
from engine.state.fight import MELEE, Layout
from engine.state.people import Person, State
from engine.state.world import World
from engine.systems.seam.sheets import Section
from tui.views.headings import HEADING
from tui.views.wording import condition, shown_numbers

_HOLDINGS = {
    ThingKind.ITEM: "Carrying",
    ThingKind.THREAD: "Loose ends",
    ThingKind.VOW: "Your vow",
    ThingKind.SCAR: "Scars",
    ThingKind.PLAN: "To call on",
    ThingKind.CLUE: "Clues",
    ThingKind.DEED: "To your credit",
    ThingKind.GOAL: "Achieved",
    ThingKind.TROUBLE: "Against you",
}


class ShowsSheets(Protocol):
    """All that showing a game asks of its rules."""

    def summary(self, world: World, person: Person) -> str: ...

    def describe(self, world: World, person: Person) -> Sequence[Section]: ...


def section_lines(sections: Sequence[Section]) -> Iterator[str]:
    """Sections of a sheet, with their columns lined up."""
    for section in sections:
        yield section.title
        columns = max(map(len, section.rows), default=0)
        # A row's last cell may run on, so it does not widen its column.
        widths = [
            max((cell_len(row[i]) for row in section.rows if i < len(row) - 1), default=0)
            for i in range(columns)
        ]
        for row in section.rows:
            cells = [
                set_cell_size(cell, width) for cell, width in zip(row[:-1], widths, strict=False)
            ]
            yield "  " + "  ".join((*cells, *row[-1:])).rstrip()


def holdings(world: World, but: Collection[ThingKind] = ()) -> list[tuple[str, list[str]]]:
    """The names of what the heroes have, under headings."""
    things = [thing for thing in world.things.values() if thing.kind not in but]
    groups = (
        (title, [t.name for t in things if t.kind is kind]) for kind, title in _HOLDINGS.items()
    )
    return [(title, names) for title, names in groups if names]


def person_lines(rules: ShowsSheets, world: World, person: Person) -> Iterator[str]:
    """Someone's condition and whole sheet."""
    yield HEADING + ", ".join(filter(None, (capital(person.name), person.trade)))
    yield capital(", ".join((condition(person), *shown_numbers(person.counters))))
    yield from section_lines(rules.describe(world, person))


def sheet_lines(rules: ShowsSheets, world: World) -> Iterator[str]:
    """The party, the state of their quest, and any foes before them."""
    premise = world.premise
    for person in world.members:
        yield from person_lines(rules, world, person)
        yield ""
    yield f"{HEADING}{premise.title} (seed {premise.seed})"
    yield f"Goal: {premise.goal}"
    yield f"{premise.clock}: {world.clock} of {premise.clock_size}"
    yield f"Money: {premise.price(world.money)}"
    yield from (f"{title}: {'; '.join(names)}" for title, names in holdings(world))
    for foe in world.side(ours=False) if world.fight else ():
        yield ""
        yield from person_lines(rules, world, foe)


def met(world: World) -> Iterator[Person]:
    """The party, then everyone whom they have met, the latest first."""
    yield from world.members
    for person in world.latest_first:
        known = person.state is not State.UNMET or (world.saga and person.home and not world.outer)
        if person.id not in world.party and known and not person.nameless:
            yield person


def regard(world: World, person: Person) -> str:
    """Where someone stands with the heroes, in a word or two."""
    if person.lost:
        return condition(person)
    if person.id in world.party:
        return "hero" if person.hero else "with you"
    return str(person.standing or person.attitude)


def portrait(person: Person) -> list[str]:
    """What is known of someone, and what has passed between them and the heroes."""
    trade = person.trade and capital(with_article(person.trade))
    looks = ", with ".join(filter(None, (trade, person.detail)))
    lever = f" That makes {person.lever} easier." if person.lever else ""
    lines = (looks and f"{looks}.", person.want and f"Wants {person.want}.{lever}")
    return [*filter(None, lines), *person.memories, *(f"Your note: {n}" for n in person.notes)]


def cast_lines(world: World) -> Iterator[str]:
    """A line on everyone met."""
    for person in met(world):
        yield f"{capital(person.name)} ({regard(world, person)}). {' '.join(portrait(person))}"


def whereabouts(world: World, person: Person) -> str:
    """Where a fighter is, in words."""
    fight, fighter = world.battle, world.fighter(person)
    if fight.layout is Layout.STRIP:
        return f"at {fighter.place} m"
    if fight.layout is Layout.GROUPS:
        return "in the melee" if fighter.place == MELEE else f"in group {fighter.place}"
    return "far off" if fighter.place else ""
