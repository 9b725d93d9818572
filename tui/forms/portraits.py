"""A hero of the roster, in words."""

from collections.abc import Iterator

from attrs import evolve

from engine import systems
from engine.base.text import capital, counted, one_line
from engine.base.vocabulary import Result, Standing, ThingKind
from engine.heroes.roster import Deed, Veteran
from engine.state.people import Hero, Person, State
from engine.state.world import World
from engine.systems.seam.sheets import Section
from engine.systems.seam.system import System
from saves.heroes.away import game_of
from saves.heroes.roster import read_roster
from tui.views.headings import HEADING
from tui.views.sheets import section_lines

_OUTCOMES = {Result.TRIUMPH: "won", Result.PRICE: "won at a price", Result.DEFEAT: "lost"}


def person_of(system: System, hero: Hero) -> Person:
    """A hero as the rules would see them at the start of a game."""
    health = system.sheets.health(hero.sheet)
    person = Person("hero", hero.name, hero.name, hero=not hero.companion, sheet=hero.sheet)
    return evolve(person, health=health, max_health=health, state=State.UP)


def summary(system: System, hero: Hero) -> str:
    """What matters most about a sheet."""
    return system.sheets.summary(World(), person_of(system, hero))


def title_of(hero: Hero) -> str:
    """A hero's name and trade, as far as they have them."""
    unnamed = capital(hero.trade) or "A new hero"
    return ", ".join(filter(None, (hero.name, hero.trade))) if hero.name else unnamed


def sheet_of(system: System, hero: Hero) -> list[str]:
    """A hero's whole sheet, under their name."""
    sections = system.sheets.describe(World(), person_of(system, hero))
    return [HEADING + title_of(hero), *section_lines([_narrowed(each) for each in sections])]


def _narrowed(section: Section) -> Section:
    """A section fit to go beside a menu, with any headings down its side moved below it."""
    if not section.rows or section.rows[0][:1] != ("",):
        return section
    sides = ", ".join(row[0] for row in section.rows[1:])
    return Section(section.title, (*(row[1:] for row in section.rows), (sides,)))


def unspent(veteran: Veteran) -> str:
    """What a hero has left to spend, or nothing."""
    review = systems.load(veteran.system).sheets.review(veteran.hero.sheet)
    left = review.budget - review.spent
    unit = review.unit.removesuffix("s") if left == 1 else review.unit
    return f"{left:,} {unit} to spend" if left > 0 else ""


def listed_name(veteran: Veteran) -> str:
    """A hero's name, numbered if somebody earlier on the roster has the same."""
    namesakes = [v.id for v in read_roster().roster.heroes.values() if v.name == veteran.name]
    number = namesakes.index(veteran.id) + 1 if veteran.id in namesakes else 1
    return f"{veteran.name} ({number})" if number > 1 else veteran.name


def status(veteran: Veteran) -> str:
    """Where a hero is, or how far they have come, in a few words."""
    if veteran.dead:
        return "no heir yet" if veteran.bequest else "dead"
    if veteran.away:
        return "away" if game_of(veteran) else "game missing"
    return counted(veteran.rank, "adventure") if veteran.rank else "untried"


def portrait(veteran: Veteran) -> list[str]:
    """A hero's name, record and sheet."""
    heading, *sheet = sheet_of(systems.load(veteran.system), veteran.hero)
    lines = [heading]
    if veteran.dead:
        lines.append(f"Died in {veteran.died_at}.")
    elif veteran.away:
        lines.append(f"Away in {veteran.away.title}.")
    if veteran.follows:
        lines.append(f"Took the place of {veteran.follows}.")
    return [*lines, *sheet, *record_lines(veteran)]


def record_lines(veteran: Veteran) -> Iterator[str]:
    """What a hero has done, carries and is known by."""
    deeds, known = veteran.deeds, veteran.known
    parts = {
        "Deeds": [deed_text(deed) for deed in deeds],
        "Scars": [deed.scar for deed in deeds if deed.scar],
        "Keepsakes": [deed.keepsake for deed in deeds if deed.keepsake],
        "Companion": [title_of(veteran.companion)] if veteran.companion else [],
        "Carrying": [t.name for t in veteran.things if t.kind is ThingKind.ITEM],
        "Friends": [_known_text(p) for p in known if p.standing is Standing.ALLY],
        "Enemies": [_known_text(p) for p in known if p.standing is Standing.ENEMY],
        "Once known": [_known_text(p) for p in known if not p.standing],
    }
    for title, lines in parts.items():
        if lines:
            yield from (title, *(f"  - {capital(line)}" for line in lines))


def deed_text(deed: Deed) -> str:
    """An adventure, and how it went."""
    feat = f" Remembered for {deed.feat}." if deed.feat else ""
    return f"{deed.adventure}: {deed.ending} ({_OUTCOMES[deed.result]}).{feat}"


def _known_text(person: Person) -> str:
    notes = (f"Your note: {one_line(note)}" for note in person.notes)
    return " ".join((f"{person.name}.", *reversed(person.memories), *notes))
