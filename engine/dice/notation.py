"""Dice in the usual notation, thrown from the game's own seed."""

import random
import sys
from importlib import import_module

from engine.base.errors import RefusedError
from engine.base.streams import Stream

# The library's parser imports two modules by names that Python 3.15 no longer has.
sys.modules.setdefault("sre_parse", import_module("re._parser"))
sys.modules.setdefault("sre_constants", import_module("re._constants"))

import d20  # noqa: E402

MOST_DICE = 1_000


class _PlainFaces(d20.SimpleStringifier):  # type: ignore[misc]
    """Writes a roll's faces with the dropped ones marked, and without its total."""

    def _str_expression(self, node: d20.Expression) -> str:
        return str(self._stringify(node.roll))

    def _str_dice(self, node: d20.Dice) -> str:
        faces = (f"{die.number}{'' if die.kept else ' dropped'}" for die in node.values)
        return f"({', '.join(faces)})"


def thrown(notation: str, chance: Stream) -> tuple[str, int]:
    """The faces that these dice show, and their total."""
    # The library draws on the random module's shared generator.
    state = random.getstate()
    random.seed(chance.below(2**60))
    try:
        result = d20.Roller(d20.RollContext(MOST_DICE)).roll(notation.lower(), _PlainFaces())
        return str(result), result.total
    except d20.TooManyRolls:
        raise RefusedError(f"One roll can throw at most {MOST_DICE:,} dice.") from None
    except d20.RollSyntaxError:
        raise RefusedError(f"{notation!r} is not dice. Try 3d6+2 or 4d6kh3.") from None
    except (d20.RollError, ArithmeticError, ValueError) as error:
        reason = "A die needs at least 1 side." if "sided" in str(error) else error
        raise RefusedError(f"{notation!r} cannot be rolled. {reason}") from None
    finally:
        random.setstate(state)
