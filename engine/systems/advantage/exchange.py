"""An attack: one contested roll, which either side can lose."""

from fractions import Fraction
from functools import lru_cache
from operator import neg

from engine.dice.dice import Dice
from engine.dice.odds import Bar, Odds, spread
from engine.systems.advantage.dice import Cup, Hand, highest, ready, throw

WON, TIED, LOST = 1, 0, -1
_LABELS = {LOST: "lose", TIED: "tie", WON: "win"}


def exchange(dice: Dice, attacker: Hand, defender: Hand) -> int:
    """Roll an attack, which the attacker has `WON`, `TIED` or `LOST`. The throws are left lying."""
    ours, theirs = dice.part(ready, attacker), dice.part(ready, defender)
    cups = Cup(ours.pool, attacker, "attacks"), Cup(theirs.pool, defender, "defends")
    return dice.then(int, _open, cups[0], ours.rerolls, cups[1], theirs.rerolls)


def _open(dice: Dice, cup: Cup, rerolls: int, rival: Cup, rival_rerolls: int) -> int:
    return dice.then(neg, _chase, rival, rival_rerolls, cup, rerolls, dice.part(throw, cup))


def _chase(dice: Dice, cup: Cup, rerolls: int, rival: Cup, rival_rerolls: int, lead: int) -> int:
    """Throw at a rival's total. Whoever is then behind rerolls, if their dice could catch up."""
    answerable = highest(rival.pool) if rival_rerolls else 0
    total = dice.part(_measure, cup, lead, answerable)
    if total < lead <= highest(cup.pool) and rerolls:
        cup = cup.reroll(rerolls - 1, f"behind {lead}")
        return dice.then(int, _chase, cup, rerolls - 1, rival, rival_rerolls, lead)
    if lead < total <= answerable:
        rival = rival.reroll(rival_rerolls - 1, f"behind {total}")
        return dice.then(neg, _chase, rival, rival_rerolls - 1, cup, rerolls, total)
    return (total > lead) - (total < lead)


def _measure(dice: Dice, cup: Cup, lead: int, answerable: int) -> int:
    """A throw, with totals that come to the same thing merged so that odds stay cheap."""
    return min(max(dice.part(throw, cup), lead - 1), max(lead, answerable) + 1)


@lru_cache(maxsize=8192)
def attack_odds(attacker: Hand, defender: Hand, event: str = "") -> tuple[Odds, Odds]:
    """The chances of winning an attack, and of losing it."""
    found = spread(exchange, attacker, defender).by(int)
    chances = {value: found.get(value, Fraction(0)) for value in _LABELS}
    chart = tuple(Bar(_LABELS[value], float(p), value == WON) for value, p in chances.items())
    basis = f"{attacker.words} against {defender.words}"
    return Odds(chances[WON], basis, event, chart), Odds(chances[LOST])
