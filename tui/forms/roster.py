"""The roster: heroes who carry on, the dead, and endings that wait to be accepted."""

from functools import partial
from itertools import islice
from pathlib import Path

from engine import systems
from engine.base.text import capital, counted, listed, one_line
from engine.heroes.roster import Finish, Veteran
from engine.state.people import Hero
from engine.systems.seam.system import System
from saves.heroes.away import game_of, waiting_endings
from saves.heroes.roster import Reading, read_roster, roster_path, set_roster_aside
from saves.home import find_games
from tui.forms.builder import builder
from tui.forms.form import Field, Form, Leave, Next, Read, Say, confirmation
from tui.forms.games import resume
from tui.forms.hero_fields import naming_fields, paste_field, string_field
from tui.forms.homecoming import accept, prospects
from tui.forms.portraits import listed_name, portrait, record_lines, status, title_of, unspent
from tui.forms.rules import choose_system
from tui.games.heroes import ChosenHero

MOST_ENDINGS = 5
"""How many waiting endings are shown at a time. Each has to be read whole."""
_WAITING = "Endings to accept"
_Endings = list[tuple[Path, Finish]]


def roster() -> Next:
    """Open the roster."""
    return partial(_roster, _endings_from(None))


def _endings_from(start: Path | None) -> _Endings:
    return list(islice(waiting_endings(read_roster().roster, start), MOST_ENDINGS + 1))


def _ending_fields(endings: _Endings) -> list[Field]:
    owed = read_roster().roster.owed
    fields = [_waiting_field(*each) for each in endings[:MOST_ENDINGS] if owed(each[1])]
    if len(endings) > MOST_ENDINGS:
        older = partial(_older_endings, endings[-1][0])
        fields.append(Field("Older endings", older, about="More are waiting.", heading=_WAITING))
    return fields


def _older_endings(start: Path) -> Next:
    endings = _endings_from(start)
    return lambda: Form("Older endings", _ending_fields(endings))


def _roster(endings: _Endings) -> Form:
    reading = read_roster()
    if reading.fault:
        return _unusable(reading.fault)
    heroes = list(reversed(list(reading.roster.heroes.values())))
    waiting = _ending_fields(endings)
    fields = [
        *waiting,
        *(_hero_field(each, "Your heroes") for each in heroes if not each.dead),
        Field("Build a hero", _build, "", "Under any of the rules.", heading="Someone new"),
        paste_field(_take_in, heading="Someone new"),
        *(_hero_field(each, "In memory") for each in heroes if each.dead),
    ]
    if reading.damaged:
        fields.append(_damage_field(reading))
    intro = "" if heroes else "Heroes come here when you build them, or accept an ending."
    if len(endings) > MOST_ENDINGS:
        intro = "Endings wait for you."
    elif waiting:
        intro = f"{counted(len(waiting), 'ending waits', 'endings wait')} for you."
    return Form("Heroes", fields, one_line(f"{intro} {find_games().fault}"))


def _unusable(fault: str) -> Form:
    def start_afresh() -> Next:
        return Say(f"The old roster is now {set_roster_aside().name}.")

    intro = f"{roster_path()} is left as it is, because {fault}. Games can still be played."
    fields = [
        Field("Leave it", Leave.BACK, about="Endings wait until there is a roster."),
        Field(
            "Set it aside", start_afresh, about="Keep the file under a new name, and start anew."
        ),
    ]
    return Form("The roster cannot be used", fields, one_line(intro))


def _damage_field(reading: Reading) -> Field:
    lines = [f"These lines of {roster_path()} are kept as they are, for you to mend or remove.", ""]
    read = Read("Damaged heroes", lines + [one_line(fault) for _, fault in reading.damaged])
    label = f"{counted(len(reading.damaged), 'hero', 'heroes')} cannot be read"
    return Field(label, read, about="See what is wrong.", heading="Damaged")


def _waiting_field(path: Path, finish: Finish) -> Field:
    def page() -> Form:
        fields = [Field("Reopen the game", partial(resume, path), about="Read it again, or undo.")]
        if not read_roster().roster.owed(finish):
            return Form(title, [Field("Back to the roster", Leave.BACK), *fields])
        once = "An adventure pays out once."
        fields.insert(0, Field("Accept this ending", partial(accept, finish), about=once))
        return Form(title, fields, aside=prospects(finish))

    title = finish.world.premise.title
    names = listed([person.name for person in finish.world.members if person.hero])
    about = f"{names}: {finish.ending}"
    return Field(title, lambda: page, about=about, heading=_WAITING, aside=prospects(finish))


def _hero_field(veteran: Veteran, heading: str) -> Field:
    rules = systems.load(veteran.system).name
    about = f"{rules}; {left}" if not veteran.dead and (left := unspent(veteran)) else rules
    page = partial(_hero, ChosenHero(veteran))
    name, aside = listed_name(veteran), portrait(veteran)
    return Field(name, lambda: page, status(veteran), about, heading=heading, aside=aside)


def _build() -> Next:
    def build(system: System) -> Next:
        chosen = ChosenHero.of(system, Hero(system.sheets.blank, ""))

        def done() -> Next:
            chosen.keep()
            return Say(f"{chosen.veteran.name} is on the roster.", back=2)

        return builder(chosen, done)

    return choose_system(build)


def _take_in(chosen: ChosenHero) -> Next:
    chosen.keep()
    return partial(_hero, chosen)


def _hero(chosen: ChosenHero) -> Form:
    veteran = chosen.veteran
    if veteran.dead:
        heir = Field("Build a successor", partial(_succeed, chosen), about=_legacy(veteran))
        fields = [heir] if veteran.bequest else []
    elif path := game_of(veteran):
        fields = away_fields(chosen, path)
    else:
        fields = released_first(chosen, [sheet_field(chosen), *naming_fields(chosen)])
    if lines := list(record_lines(veteran)):
        record = Read(f"{veteran.name}'s record", lines)
        fields.append(Field("Record", record, about="Deeds, scars, friends and enemies."))
    if not veteran.dead:
        fields.append(string_field(chosen))
    fields.append(Field("Remove from the roster", partial(_remove, chosen)))
    return Form(title_of(veteran.hero), fields, aside=portrait(veteran))


def _legacy(dead: Veteran) -> str:
    experience = "experience, " if dead.bequest and dead.bequest.earned else ""
    return f"Someone new takes on their {experience}friends and enemies."


def _succeed(dead: ChosenHero) -> Next:
    heir = dead.successor()
    return builder(heir, lambda: Say(f"{heir.veteran.name} is on the roster.", back=2))


def sheet_field(chosen: ChosenHero) -> Field:
    """The line that opens the builder on a hero."""
    veteran = chosen.veteran
    left = capital(unspent(veteran)) or "Nothing is left to spend"
    if veteran.proven.traits:
        label, about = "Spend experience", f"{left}. What they have cannot be sold back."
    else:
        label, about = "Change the sheet", f"{left}. Anything can be traded for something else."
    return Field(label, partial(builder, chosen), about=about)


def away_fields(chosen: ChosenHero, path: Path) -> list[Field]:
    """What can be done about a hero who is in that game."""
    until = "They are in it until you accept its ending."
    return [
        Field("Go to their game", partial(resume, path), about=until),
        Field("Release them", partial(_release, chosen), about="Free them for another adventure."),
    ]


def released_first(chosen: ChosenHero, fields: list[Field]) -> list[Field]:
    """These lines, which for a hero whose game has gone missing first ask to release them."""
    if not (away := chosen.veteran.away):
        return fields
    release = partial(_release, chosen, f"Their game is no longer at {away.path}.")
    return [field._replace(go=release) for field in fields]


def _release(chosen: ChosenHero, missing: str = "") -> Next:
    veteran = chosen.veteran
    if not veteran.away:
        return None
    intro = (
        f"They come back as they set out. {veteran.away.title} can still be played, "
        f"but its ending will not count for them. {missing}"
    )
    free = Say(f"{veteran.name} is free.", back=1)
    return confirmation(
        f"Release {veteran.name}?", intro, "No", "Release them", chosen.release, free
    )


def _remove(chosen: ChosenHero) -> Next:
    name = chosen.veteran.name
    intro = "Their record is lost for good. Their games are not touched."
    gone = Say(f"{name} is off the roster.", back=2)
    return confirmation(f"Remove {name}?", intro, "No", "Remove them", chosen.remove, gone)
