"""What can be done once the story is over."""

from functools import partial

from engine.heroes.homecoming import why_unpaid
from saves.export.figures import figures
from saves.heroes.away import finish_of
from saves.heroes.roster import read_roster
from tui.forms.form import Field, Form, Leave, Play
from tui.forms.games import export, replay
from tui.forms.homecoming import accept
from tui.forms.roster import roster
from tui.games.heroes import held_up
from tui.games.open_game import OpenGame
from tui.games.starting import another_adventure


def ending(open_game: OpenGame) -> Form:
    """The menu under an epilogue. Its `aside` is shown at the foot of the story."""
    path = open_game.path
    fields = [
        *_roster_fields(open_game),
        *_another(open_game),
        Field("Back to the title", Leave.TO_TITLE, about="The game stays in your list."),
        Field("Export the story", partial(export, path), about="As Markdown, HTML or Lonelog."),
        Field("Replay", partial(replay, path), about="Watch it again, or play on from any step."),
    ]
    aside = [f"{name}: {words}." for name, words in figures(open_game.game.timeline)]
    return Form("The end", fields, aside=aside)


def _another(open_game: OpenGame) -> list[Field]:
    world = open_game.game.world
    if not world.premise.stakes or world.heroes_dead:
        return []
    about = "Accept this ending, and set out again with these heroes and all that they have."
    return [Field("Another adventure", lambda: Play(another_adventure(open_game)), about=about)]


def _roster_fields(open_game: OpenGame) -> list[Field]:
    finish, kept = finish_of(open_game.header, open_game.game.timeline), read_roster().roster
    if kept.owed(finish):
        about = "Your roster takes the heroes as they now stand. An adventure pays out once."
        return [Field("Accept this ending", partial(accept, finish), about=about)]
    if not finish.world.premise.stakes:
        return []
    return [Field("See your heroes", roster, about=held_up(finish) or why_unpaid(kept, finish))]
