"""Everyone met, and what has passed between them and the heroes."""

from functools import partial

from engine import asides
from engine.text import capital
from tui.forms import Ask, Field, Form, Next
from tui.sheets import met, person_lines, portrait, regard
from tui.sitting import Sitting


def cast(sitting: Sitting) -> Form:
    """The list of people."""
    world = sitting.game.world
    fields = [
        Field(
            capital(person.name),
            partial(_open, sitting, person.id),
            regard(world, person),
            "\n".join(portrait(person)),
        )
        for person in met(world)
    ]
    return Form("The cast", fields, "Pick someone to see their sheet, rename them or add a note.")


def _open(sitting: Sitting, id: str) -> Next:
    return partial(_person, sitting, id)


def _person(sitting: Sitting, id: str) -> Form:
    game = sitting.game
    person = game.world.people[id]
    fields = [
        Field(
            "Add a note", Ask(f"A note on {person.short}", lambda text: asides.note(game, text, id))
        ),
        Field("Rename", Ask("The new name", partial(asides.rename, game, id))),
    ]
    heading, *sheet = person_lines(sitting.script.system.sheets, game.world, person)
    return Form(capital(person.name), fields, aside=[heading, *portrait(person), "", *sheet])
