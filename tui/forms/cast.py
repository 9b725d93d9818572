"""Everyone met, and what has passed between them and the heroes."""

from functools import partial

from engine.base.text import capital
from engine.gm import asides
from engine.state.people import Person
from tui.forms.form import Ask, Field, Form, Next
from tui.games.open_game import OpenGame
from tui.views.sheets import met, person_lines, portrait, regard

A_FEW = 9


def cast(open_game: OpenGame) -> Form:
    """The list of people."""
    world = open_game.game.world
    fields = [
        Field(
            capital(person.name),
            partial(_open, open_game, person.id),
            regard(world, person),
            partial(_about, person),
        )
        for person in met(world)
    ]
    intro = "Pick someone to see their sheet, rename them or add a note."
    return Form("The cast", fields, intro, search=len(fields) > A_FEW)


def _about(person: Person) -> str:
    return "\n".join(portrait(person))


def _open(open_game: OpenGame, id: str) -> Next:
    return partial(_person, open_game, id)


def _person(open_game: OpenGame, id: str) -> Form:
    game = open_game.game
    person = game.world.people[id]
    fields = [
        Field(
            "Add a note", Ask(f"A note on {person.short}", lambda text: asides.note(game, text, id))
        ),
        Field("Rename", Ask("The new name", partial(asides.rename, game, id))),
    ]
    heading, *sheet = person_lines(open_game.script.system.sheets, game.world, person)
    return Form(capital(person.name), fields, aside=[heading, *portrait(person), "", *sheet])
