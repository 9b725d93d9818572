"""The roster: heroes who carry on, the dead, and endings that wait to be accepted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import evolve

from engine import systems
from engine.base.text import capital, counted, listed, one_line
from engine.heroes.homecoming import succeeded
from engine.heroes.roster import Finish, Roster, Veteran
from engine.state.people import Hero
from engine.systems.seam.system import System
from saves.heroes.away import game_of, waiting_endings
from saves.heroes.roster import Reading, change_roster, read_roster, roster_path, set_aside
from tui.forms.builder import builder
from tui.forms.form import Field, Form, Leave, MakeForm, Next, Read, Say
from tui.forms.games import resume
from tui.forms.hero_fields import naming_fields, paste_field, string_field
from tui.forms.homecoming import accept, prospects
from tui.forms.portraits import listed_name, portrait, record_lines, status, title_of, unspent
from tui.forms.recruits import Recruit, new_id
from tui.forms.rules import choose_system


def roster() -> Next:
    """Open the roster."""
    return partial(_roster, waiting_endings(read_roster().roster))


def _roster(finished: dict[Path, Finish]) -> Form:
    reading = read_roster()
    if reading.fault:
        return _unusable(reading.fault)
    heroes = list(reversed(list(reading.roster.heroes.values())))
    waiting = {path: each for path, each in finished.items() if reading.roster.owed(each)}
    fields = [
        *(_waiting_field(path, finish) for path, finish in waiting.items()),
        *(_hero_field(each, "Your heroes") for each in heroes if not each.dead),
        Field("Build a hero", _build, "", "Under any of the rules.", heading="Someone new"),
        paste_field(_take_in, heading="Someone new"),
        *(_hero_field(each, "In memory") for each in heroes if each.dead),
        *[_damage_field(reading)] * bool(reading.damaged),
    ]
    intro = "" if heroes else "Heroes come here when you build them, or accept an ending."
    if waiting:
        intro = f"{counted(len(waiting), 'ending waits', 'endings wait')} for you."
    return Form("Heroes", fields, intro)


def _unusable(fault: str) -> Form:
    def start_afresh() -> Next:
        return Say(f"The old roster is now {set_aside().name}.")

    intro = f"{roster_path()} is left as it is, because {fault}. Games can still be played."
    fields = [
        Field("Leave it", lambda: Leave.BACK, about="Endings wait until there is a roster."),
        Field(
            "Set it aside", start_afresh, about="Keep the file under a new name, and start anew."
        ),
    ]
    return Form("The roster cannot be used", fields, one_line(intro))


def _damage_field(reading: Reading) -> Field:
    lines = [f"These lines of {roster_path()} are kept as they are, for you to mend or remove.", ""]
    read = Read("Damaged heroes", lines + [one_line(fault) for _, fault in reading.damaged])
    label = f"{counted(len(reading.damaged), 'hero', 'heroes')} cannot be read"
    return Field(label, lambda: read, about="See what is wrong.", heading="Damaged")


def _waiting_field(path: Path, finish: Finish) -> Field:
    def page() -> Form:
        fields = [Field("Reopen the game", partial(resume, path), about="Read it again, or undo.")]
        if not read_roster().roster.owed(finish):
            return Form(title, [Field("Back to the roster", lambda: Leave.BACK), *fields])
        once = "An adventure pays out once."
        fields.insert(0, Field("Accept this ending", partial(accept, finish), about=once))
        return Form(title, fields, aside=prospects(finish))

    title = finish.world.premise.title
    names = listed([person.name for person in finish.world.members if person.hero])
    about, heading = f"{names}: {finish.ending}", "Endings to accept"
    return Field(title, lambda: page, about=about, heading=heading, aside=prospects(finish))


def _hero_field(veteran: Veteran, heading: str) -> Field:
    rules = systems.load(veteran.system).name
    about = f"{rules}; {left}" if not veteran.dead and (left := unspent(veteran)) else rules
    go = partial(_page, Recruit(veteran))
    name, aside = listed_name(veteran), portrait(veteran)
    return Field(name, go, status(veteran), about, heading=heading, aside=aside)


def _build() -> Next:
    def build(system: System) -> Next:
        recruit = Recruit.of(system, Hero(system.sheets.blank, ""))

        def done() -> Next:
            recruit.keep()
            return Say(f"{recruit.veteran.name} is on the roster.", back=2)

        return builder(recruit, done)

    return choose_system(build)


def _take_in(recruit: Recruit) -> Next:
    recruit.keep()
    return _page(recruit)


def _page(recruit: Recruit) -> MakeForm:
    return partial(_hero, recruit)


def _hero(recruit: Recruit) -> Form:
    veteran = recruit.veteran
    if veteran.dead:
        fields = [Field("Build a successor", partial(_succeed, veteran), about=_legacy(veteran))]
        fields *= veteran.bequest is not None
    elif game_of(veteran):
        fields = away_fields(recruit)
    else:
        fields = [sheet_field(recruit), *naming_fields(recruit)]
    if lines := list(record_lines(veteran)):
        record = Read(f"{veteran.name}'s record", lines)
        fields.append(Field("Record", lambda: record, about="Deeds, scars, friends and enemies."))
    if not veteran.dead:
        fields.append(string_field(recruit))
    remove = partial(
        _confirm,
        f"Remove {veteran.name}?",
        "Their record is lost for good. Their games are not touched.",
        "Remove them",
        lambda roster: roster.without(veteran.id),
        Say(f"{veteran.name} is off the roster.", back=2),
    )
    fields.append(Field("Remove from the roster", lambda: remove))
    return Form(title_of(veteran.hero), fields, aside=portrait(veteran))


def _legacy(dead: Veteran) -> str:
    experience = "experience, " * bool(dead.bequest and dead.bequest.earned)
    return f"Someone new takes on their {experience}friends and enemies."


def _succeed(dead: Veteran) -> Next:
    id = new_id()
    change_roster(lambda roster: succeeded(roster, dead.id, id))
    heir = Recruit(read_roster().roster.heroes[id])
    return builder(heir, lambda: Say(f"{heir.veteran.name} is on the roster.", back=2))


def sheet_field(recruit: Recruit) -> Field:
    """The line that opens the builder on a hero."""
    veteran = recruit.veteran
    left = capital(unspent(veteran)) or "Nothing is left to spend"
    if veteran.proven.traits:
        label, about = "Spend experience", f"{left}. What they have cannot be sold back."
    else:
        label, about = "Change the sheet", f"{left}. Anything can be traded for something else."
    return Field(label, partial(builder, recruit), about=about)


def away_fields(recruit: Recruit) -> list[Field]:
    """What can be done about a hero who is in a game."""
    veteran = recruit.veteran
    path, errand = game_of(veteran), veteran.errand
    if not (path and errand):
        return []

    def released(roster: Roster) -> Roster:
        now = roster.heroes.get(veteran.id)
        return roster.plus(evolve(now, errand=None)) if now else roster

    release = partial(
        _confirm,
        f"Release {veteran.name}?",
        f"They come back as they set out. {errand.title} can still be played, "
        "but its ending will not count for them.",
        "Release them",
        released,
        Say(f"{veteran.name} is free.", back=1),
    )
    until = f"They are in {errand.title} until you accept its ending."
    return [
        Field("Go to their game", partial(resume, path), about=until),
        Field("Release them", lambda: release, about="Free them for another adventure."),
    ]


def _confirm(
    title: str, intro: str, label: str, change: Callable[[Roster], Roster], then: Say
) -> Form:
    def go() -> Next:
        change_roster(change)
        return then

    return Form(title, [Field("No", lambda: Leave.BACK), Field(label, go)], intro)
