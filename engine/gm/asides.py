"""What the player can do at any prompt without moving the story."""

from collections.abc import Mapping

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.text import capital, clean
from engine.base.typed_text import checked_line, checked_name
from engine.dice.notation import read
from engine.gm.oracle import Likelihood, next_row, yes_or_no
from engine.gm.rulings.cast import renaming
from engine.play.game import LONGEST_ANSWER, Game
from engine.state import aside_events as e
from engine.story.table_rolls import Linked, draw
from engine.story.tables import OracleTable


def note(game: Game, text: str, about: str = "") -> None:
    """Write a note of any length, perhaps about the person with that id."""
    if not (text := clean(text).strip()):
        raise RefusedError("The note is empty.")
    game.aside(e.Noted(text, about))


def notes(game: Game) -> dict[int, e.Noted]:
    """The notes as they now read, by number."""
    story = game.timeline.story
    placed = ((number, at) for number, at in enumerate(game.timeline.notes, 1) if at is not None)
    return {number: noted for number, at in placed if isinstance(noted := story[at], e.Noted)}


def correct_note(game: Game, number: int, text: str) -> None:
    """Put new words in place of a note's."""
    if not (text := clean(text).strip()):
        raise RefusedError("The note is empty. Delete it instead.")
    _revise(game, number, text)


def delete_note(game: Game, number: int) -> None:
    """Take a note out of the story."""
    _revise(game, number, "")


def _revise(game: Game, number: int, text: str) -> None:
    if not (old := notes(game).get(number)):
        raise RefusedError(f"There is no note {number}.")
    game.aside(e.NoteRevised(number, old.text, text, old.about))


def ask(
    game: Game,
    question: str,
    tables: Mapping[str, OracleTable],
    likelihood: Likelihood = Likelihood.EVEN,
) -> None:
    """Put a yes-or-no question to the oracle."""
    question = checked_line(question, "question", LONGEST_ANSWER)
    game.aside(e.OracleAsked(question, *yes_or_no(likelihood, tables, _chance(game))))


def inspire(game: Game, linked: Linked, id: str = "") -> None:
    """Roll on one of the oracle's tables. A setting's has an `id`, and does not repeat itself."""
    id = id if linked.table.even else ""
    row = next_row(game.world, id, len(linked.table.rows)) if id else None
    roll, result = draw(linked, _chance(game), row)
    game.aside(e.OracleAsked(linked.table.title, roll, capital(result), id))


def throw(game: Game, notation: str) -> None:
    """Throw dice written like "4d6kh3" or "1d6+2, 2d10", with an entry for each throw."""
    chance = _chance(game)
    for each in read(notation):
        game.aside(e.DiceThrown(each.text, *each.dice.throw(chance)))


def rename(game: Game, who: str, name: str) -> None:
    """Give the person with that id a new name."""
    game.aside(renaming(game.world, who, checked_name(name)))


def use_physical_dice(game: Game, physical: bool) -> None:
    """Have the game ask for the faces of the player's own rolls, or stop asking."""
    if game.world.physical_dice != physical and game.prompt:
        game.aside(e.DiceHanded(physical))


def _chance(game: Game) -> Stream:
    return Stream(game.world.premise.seed, "asides", game.timeline.asides)
