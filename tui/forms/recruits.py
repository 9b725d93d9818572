"""A hero as the menus handle them, on the roster or not yet, and as lines to read."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from engine import systems
from engine.asides import checked_name
from engine.errors import RefusedError
from engine.legacy import Deed, Roster, Veteran
from engine.people import Hero, Person, State
from engine.systems.seam.sheets import Section
from engine.systems.seam.system import System
from engine.text import capital, counted
from engine.vocabulary import Result, Standing
from engine.world import World
from saves.roster import change_roster, game_of, read_roster
from saves.strings import CutShortError, begins_a_string, from_string, to_string
from tui.forms import HEADING, Ask, Field, Next, Read
from tui.sheets import section_lines

_OUTCOMES = {Result.TRIUMPH: "won", Result.PRICE: "won at a price", Result.DEFEAT: "lost"}


def new_id() -> str:
    """An id for a hero."""
    return secrets.token_hex(6)


class Recruit:
    """A hero in hand. Once they are on the roster, the roster has the last word on them."""

    def __init__(self, veteran: Veteran) -> None:
        self._veteran = veteran
        self.id, self.system = veteran.id, systems.load(veteran.system)

    @classmethod
    def of(cls, system: System, hero: Hero) -> "Recruit":
        """Someone new."""
        id = new_id()
        return cls(Veteran(id, system.id, evolve(hero, roster_id=id)))

    @property
    def kept(self) -> bool:
        """Whether they are on the roster."""
        return self.id in read_roster().roster.heroes

    @property
    def veteran(self) -> Veteran:
        """The hero as they now stand."""
        return read_roster().roster.heroes.get(self.id, self._veteran)

    def keep(self, change: Callable[[Veteran], Veteran] = lambda veteran: veteran) -> None:
        """Put them on the roster, with a change, unless they are away in a game."""

        def changed(roster: Roster) -> Roster:
            return roster.plus(change(at_home(roster.heroes.get(self.id, self._veteran))))

        change_roster(changed)

    def alter(self, change: Callable[[Hero], Hero]) -> None:
        """Change the hero, on the roster if they are on it."""

        def altered(veteran: Veteran) -> Veteran:
            return evolve(veteran, hero=change(veteran.hero))

        if self.kept:
            self.keep(altered)
        else:
            self._veteran = altered(self._veteran)


def at_home(veteran: Veteran) -> Veteran:
    """A hero who is free to change or to set out."""
    if veteran.dead:
        raise RefusedError(f"{veteran.name} is dead.")
    if veteran.errand and game_of(veteran):
        raise RefusedError(f"{veteran.name} is away in {veteran.errand.title}.")
    return evolve(veteran, errand=None)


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
    return ", ".join(filter(None, (hero.name, hero.trade))) if hero.name else _unnamed(hero)


def _unnamed(hero: Hero) -> str:
    return capital(hero.trade) or "A new hero"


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
    if game_of(veteran):
        return "away"
    return counted(veteran.rank, "adventure") if veteran.rank else "untried"


def portrait(veteran: Veteran) -> list[str]:
    """A hero's name, record and sheet."""
    heading, *sheet = sheet_of(systems.load(veteran.system), veteran.hero)
    lines = [heading]
    if veteran.dead:
        lines.append(f"Died in {veteran.died_at}.")
    elif veteran.errand and game_of(veteran):
        lines.append(f"Away in {veteran.errand.title}.")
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
        "Friends": [_known_text(p) for p in known if p.standing is Standing.ALLY],
        "Enemies": [_known_text(p) for p in known if p.standing is Standing.ENEMY],
    }
    for title, lines in parts.items():
        yield from [title] * bool(lines)
        yield from (f"  - {capital(line)}" for line in lines)


def deed_text(deed: Deed) -> str:
    """An adventure, and how it went."""
    feat = f" Remembered for {deed.feat}." * bool(deed.feat)
    return f"{deed.adventure}: {deed.ending} ({_OUTCOMES[deed.result]}).{feat}"


def _known_text(person: Person) -> str:
    return " ".join((f"{person.name}.", *person.memories))


def naming_fields(recruit: Recruit, heading: str = "") -> list[Field]:
    """The lines on which a name and a trade are typed."""
    hero = recruit.veteran.hero

    def name(typed: str) -> None:
        name = "" if typed == "?" else checked_name(typed)
        recruit.alter(lambda old: old if name == old.name else evolve(old, name=name, short=""))

    def trade(typed: str) -> None:
        recruit.alter(lambda old: evolve(old, trade=checked_name(typed)))

    ask_name = Ask("Their name, or ? to have one rolled", name, hero.name)
    ask_trade = Ask("Their trade, such as: locksmith", trade, hero.trade)
    rolled = "Without one, a name is rolled to suit the setting."
    return [
        Field("Name", ask_name, hero.name or "to be rolled", rolled, heading=heading),
        Field("Trade", ask_trade, hero.trade or "none", "Only for the story.", heading=heading),
    ]


def string_field(recruit: Recruit) -> Field:
    """The line that shows a hero's character string."""

    def show() -> Next:
        string = to_string(recruit.veteran)
        how = (
            "Anyone can paste this into Lonehand to play this hero; line breaks do no harm. "
            "If it has not reached your clipboard, copy it from here."
        )
        return Read(f"{recruit.veteran.name} as a string", [string, "", how], copy=string)

    return Field("Character string", show, about="The hero as one line, to copy and pass on.")


def paste_field(then: Callable[[Recruit], Next], wanted: str = "", heading: str = "") -> Field:
    """The line that takes a character string."""

    def take(before: str, typed: str) -> Next:
        text = typed if begins_a_string(typed) else before + typed
        try:
            return then(Recruit(from_string(text, new_id(), wanted)))
        except CutShortError as short:
            # Plain mode reads a line at a time, and a string is often broken over several.
            return Ask(f"{short} Paste the rest, or all of it again.", partial(take, text))

    ask = Ask("Paste a character string", partial(take, ""))
    return Field("Paste a string", ask, about="Bring in a hero from a friend.", heading=heading)
