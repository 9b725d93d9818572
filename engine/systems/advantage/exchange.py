"""An attack: one contested roll, which either side can lose."""

from fractions import Fraction
from functools import lru_cache

from engine.dice import Dice
from engine.odds import Bar, Odds, spread
from engine.systems.advantage.dice import Cup, Hand, Landed, ready, throw

WON, TIED, LOST = 1, 0, -1
_LABELS = {LOST: "lose", TIED: "tie", WON: "win"}


def exchange(dice: Dice, attacker: Hand, defender: Hand) -> Landed:
    """Roll an attack. The value is `WON`, `TIED` or `LOST`, as the attacker sees it."""
    ours, theirs = dice.part(ready, attacker), dice.part(ready, defender)
    cups = Cup(ours.pool, attacker, "attacks"), Cup(theirs.pool, defender, "defends")
    result = dice.part(_open, cups[0], ours.rerolls, cups[1], theirs.rerolls)
    return Landed(result.value, ours.shown + theirs.shown + result.shown)


def _open(dice: Dice, cup: Cup, rerolls: int, rival: Cup, rival_rerolls: int) -> Landed:
    first = dice.part(throw, cup)
    answer = dice.part(_chase, rival, rival_rerolls, cup, rerolls, first.value)
    return Landed(-answer.value, first.shown + answer.shown)


def _chase(dice: Dice, cup: Cup, rerolls: int, rival: Cup, rival_rerolls: int, lead: int) -> Landed:
    """Throw at a rival's total. Whoever is then behind rerolls, having nothing to lose by it."""
    landed = dice.part(_measure, cup, lead, rival_rerolls > 0)
    if landed.value < lead and rerolls:
        cup = cup.reroll(rerolls - 1, f"behind {lead}")
        rest = dice.part(_chase, cup, rerolls - 1, rival, rival_rerolls, lead)
        return Landed(rest.value, landed.shown + rest.shown)
    if landed.value > lead and rival_rerolls:
        rival = rival.reroll(rival_rerolls - 1, f"behind {landed.value}")
        rest = dice.part(_chase, rival, rival_rerolls - 1, cup, rerolls, landed.value)
        return Landed(-rest.value, landed.shown + rest.shown)
    return Landed((landed.value > lead) - (landed.value < lead), landed.shown)


def _measure(dice: Dice, cup: Cup, lead: int, answerable: bool) -> Landed:
    """A throw, with totals that come to the same thing merged so that odds stay cheap."""
    landed = dice.part(throw, cup)
    total = max(landed.value, lead - 1)
    return Landed(total if answerable else min(total, lead + 1), landed.shown)


@lru_cache(maxsize=8192)
def attack_odds(attacker: Hand, defender: Hand, event: str) -> tuple[Odds, Odds]:
    """The chances of winning an attack, and of losing it."""
    found = spread(exchange, attacker, defender).by(lambda result: result.value)
    chances = {value: found.get(value, Fraction(0)) for value in _LABELS}
    chart = tuple(Bar(_LABELS[value], float(p), value == WON) for value, p in chances.items())
    basis = f"{attacker.words} against {defender.words}"
    return Odds(chances[WON], basis, event, chart), Odds(chances[LOST])
