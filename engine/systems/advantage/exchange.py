"""An attack: one contested roll, which either side can lose."""

from fractions import Fraction
from functools import lru_cache

from engine.base.records import record
from engine.dice.dice import Bid, Dice
from engine.dice.odds import Bar, Odds, spread
from engine.systems.advantage.dice import Cup, Hand, highest, ready, throw

WON, TIED, LOST = 1, 0, -1
_LABELS = {LOST: "lose", TIED: "tie", WON: "win"}


def exchange(dice: Dice, attacker: Hand, defender: Hand) -> int:
    """Roll an attack, which the attacker has `WON`, `TIED` or `LOST`. The throws are left lying."""
    ours, theirs = dice.part(ready, attacker), dice.part(ready, defender)
    cups = Cup(ours.pool, attacker, "attacks"), Cup(theirs.pool, defender, "defends")
    return dice.outbid(_Throw(cups[0], ours.rerolls + 1, cups[1], theirs.rerolls + 1))


@record
class _Throw(Bid):
    """Each side throws. Whoever is then behind rerolls, if their dice could catch up."""

    MOST = highest("AB")
    cup: Cup
    throws: int
    """How many this side has left, this one included."""
    rival: Cup
    rival_throws: int

    def throw(self, dice: Dice, lead: int) -> int:
        cup = self.cup
        if cup.left is not None:
            if lead > highest(cup.pool):
                return 0
            cup = cup.reroll(cup.left, f"behind {lead}")
        return dice.then(int, throw, cup)

    def after(self, margin: int) -> Bid | int:
        if not margin:
            return TIED
        ours = self.cup.reroll(self.throws - 2), self.throws - 1
        theirs = self.rival, self.rival_throws
        behind, ahead = (ours, theirs) if margin < 0 else (theirs, ours)
        return _Throw(*behind, *ahead) if behind[1] else LOST


@lru_cache(maxsize=8192)
def attack_odds(attacker: Hand, defender: Hand, event: str = "") -> tuple[Odds, Odds]:
    """The chances of winning an attack, and of losing it."""
    found = spread(exchange, attacker, defender).by(int)
    chances = {value: found.get(value, Fraction(0)) for value in _LABELS}
    chart = tuple(Bar(_LABELS[value], float(p), value == WON) for value, p in chances.items())
    basis = f"{attacker.words} against {defender.words}"
    return Odds(chances[WON], basis, event, chart), Odds(chances[LOST])
