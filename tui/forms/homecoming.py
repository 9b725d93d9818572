"""Accepting an ending, which brings its heroes home to the roster."""

from collections.abc import Iterator
from functools import partial

from engine import systems
from engine.base.text import capital
from engine.base.vocabulary import Standing
from engine.heroes.homecoming import accepted, homecoming, why_unpaid
from engine.heroes.roster import Finish, Roster, Veteran
from saves.heroes.away import finish_of
from saves.heroes.roster import change_roster, read_roster
from tui.forms.form import Field, Next, Read
from tui.forms.portraits import deed_text, title_of, unspent
from tui.games.open_game import OpenGame
from tui.views.headings import HEADING


def ending_fields(open_game: OpenGame) -> list[Field]:
    """What the roster adds to the menu under an epilogue."""
    finish, roster = finish_of(open_game.header, open_game.game.timeline), read_roster().roster
    if roster.owed(finish):
        about = "Your roster takes the heroes as they now stand. An adventure pays out once."
        return [Field("Accept this ending", partial(accept, finish), about=about)]
    if not finish.world.premise.stakes:
        return []
    return [Field("See your heroes", _open_roster, about=why_unpaid(roster, finish))]


def _open_roster() -> Next:
    from tui.forms.roster import roster  # It offers `accept` too, and so imports this module.

    return roster()


def reminder(open_game: OpenGame) -> list[str]:
    """How to accept an ending, for a player who is about to leave without a menu."""
    if not read_roster().roster.owed(finish_of(open_game.header, open_game.game.timeline)):
        return []
    return ["To accept this ending and keep its heroes, run lonehand --plain and pick Heroes."]


def accept(finish: Finish) -> Next:
    """Pay an ending out, and tell what came of it."""
    lines: list[str] = []

    def pay(roster: Roster) -> Roster:
        lines.extend(_report(roster, finish))
        return accepted(systems.load(finish.world.premise.system).sheets, roster, finish)

    change_roster(pay)
    return Read("Afterwards", [*lines, "They are under Heroes on the title menu."])


def prospects(finish: Finish) -> list[str]:
    """What accepting an ending would do."""
    return list(_report(read_roster().roster, finish))


def _report(roster: Roster, finish: Finish) -> Iterator[str]:
    rules = systems.load(finish.world.premise.system).sheets
    for veteran in homecoming(rules, roster, finish):
        yield from (HEADING + title_of(veteran.hero), *_news(veteran, roster), "")


def _news(veteran: Veteran, roster: Roster) -> Iterator[str]:
    deed = veteran.deeds[-1]
    yield deed_text(deed)
    if veteran.dead:
        yield "Died, and is remembered. A successor can take their place."
        return
    if left := unspent(veteran):
        yield f"{capital(left)}."
    yield f"Scar: {deed.scar}." if deed.scar else f"Keepsake: {deed.keepsake}."
    before = roster.heroes[veteran.id].known if veteran.id in roster.heroes else ()
    for person in veteran.known:
        if person not in before:
            yield f"{'Friend' if person.standing is Standing.ALLY else 'Enemy'}: {person.name}."
