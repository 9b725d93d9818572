"""Accepting an ending, which brings its heroes home to the roster."""

from collections.abc import Iterator

from engine import systems
from engine.base.text import capital
from engine.base.vocabulary import Standing
from engine.heroes.homecoming import homecoming
from engine.heroes.roster import Finish, Roster, Veteran
from saves.heroes.away import finish_of
from saves.heroes.roster import read_roster
from tui.forms.form import Next, Read
from tui.forms.portraits import deed_text, title_of, unspent
from tui.games.heroes import accept_ending
from tui.games.open_game import OpenGame
from tui.views.headings import HEADING


def reminder(open_game: OpenGame) -> list[str]:
    """How to accept an ending, for a player who is about to leave without a menu."""
    if not read_roster().roster.owed(finish_of(open_game.header, open_game.game.timeline)):
        return []
    return ["To accept this ending and keep its heroes, run lonehand --plain and pick Heroes."]


def accept(finish: Finish) -> Next:
    """Pay an ending out, and tell what came of it."""
    lines = prospects(finish)
    accept_ending(finish)
    return Read("Afterwards", [*lines, "They are under Heroes on the title menu."])


def prospects(finish: Finish) -> list[str]:
    """What accepting an ending would do."""
    system, roster = systems.load(finish.world.premise.system), read_roster().roster
    return [
        line
        for veteran in homecoming(system, roster, finish)
        for line in (HEADING + title_of(veteran.hero), *_news(veteran, roster), "")
    ]


def _news(veteran: Veteran, roster: Roster) -> Iterator[str]:
    deed = veteran.deeds[-1]
    yield deed_text(deed)
    if veteran.dead:
        yield "Died, and is remembered. A successor can take their place."
        return
    if left := unspent(veteran):
        yield f"{capital(left)}."
    yield f"Scar: {deed.scar}." if deed.scar else f"Keepsake: {deed.keepsake}."
    if veteran.companion:
        yield f"Companion: {veteran.companion.name}."
    before = roster.heroes[veteran.id].known if veteran.id in roster.heroes else ()
    for person in veteran.known:
        if person not in before and person.standing and not person.lost:
            yield f"{'Friend' if person.standing is Standing.ALLY else 'Enemy'}: {person.name}."
