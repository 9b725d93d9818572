"""What the player can do at any prompt without moving the story."""

from collections.abc import Mapping

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.base.text import capital, clean
from engine.base.typed_text import checked_line, checked_name
from engine.dice.notation import read
from engine.gm.oracle import Likelihood, yes_or_no
from engine.gm.rulings.cast import renaming
from engine.play.game import LONGEST_ANSWER, Game
from engine.state import events as e
from engine.story.drawing import Linked, draw
from engine.story.tables import OracleTable


def note(game: Game, text: str, about: str = "") -> None:
    """Write a note of any length, perhaps about the person with that id."""
    if not (text := clean(text).strip()):
        raise RefusedError("The note is empty.")
    game.aside(e.Noted(text, about))


def ask(
    game: Game,
    question: str,
    tables: Mapping[str, OracleTable],
    likelihood: Likelihood = Likelihood.EVEN,
) -> None:
    """Put a yes-or-no question to the oracle."""
    question = checked_line(question, "question", LONGEST_ANSWER)
    game.aside(e.OracleAsked(question, *yes_or_no(likelihood, tables, _chance(game))))


def inspire(game: Game, linked: Linked) -> None:
    """Roll on one of the oracle's tables."""
    roll, result = draw(linked, _chance(game))
    game.aside(e.OracleAsked(linked.table.title, roll, capital(result)))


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
