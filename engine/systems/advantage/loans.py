"""Lending a letter within the band, to whoever is about to attack or be attacked."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import tactics
from engine.systems.advantage.attacks import defence, offence
from engine.systems.advantage.dice import Hand, might, spaced
from engine.systems.advantage.exchange import attack_odds
from engine.systems.advantage.traits import BORROWED, DEALT, in_hand

MOST_OFFERED = 2
"""How many letters are offered to each borrower."""
_WORTH_HAVING = 0.3
"""The least that a letter must add to an average total."""


def loans(world: World, actor: Person) -> Iterator[Move]:
    """The letters that would help this attack or the coming defence, once a round."""
    if any(fighter.mark(DEALT) == world.battle.round for fighter in world.battle.fighters.values()):
        return
    if foe := tactics.easiest(world, actor):
        theirs = defence(world, foe)
        hand = offence(world, actor, foe)
        yield from _offers(world, actor, hand, "attack", lambda h: attack_odds(h, theirs)[0])
    if coming := tactics.threat(world):
        blow, victim = offence(world, *coming), coming[1]
        if victim.id != actor.id or not foe:
            hand = defence(world, victim)
            yield from _offers(world, victim, hand, "defence", lambda h: attack_odds(blow, h)[1])


def _offers(
    world: World, borrower: Person, hand: Hand, roll: str, odds: Callable[[Hand], Odds]
) -> Iterator[Move]:
    """The best letters for one roll, each from whoever would be left the strongest."""
    spares = [(p, letter) for p in world.friends(borrower) for letter in in_hand(world, p)]
    spares.sort(key=lambda spare: might(Hand(_without(world, *spare))))
    lenders = {letter: lender for lender, letter in spares}
    hands = {letter: hand.plus(letter) for letter in sorted(lenders)}
    gains = {letter: might(better) - might(hand) for letter, better in hands.items()}
    for letter in sorted(gains, key=gains.__getitem__, reverse=True)[:MOST_OFFERED]:
        if gains[letter] >= _WORTH_HAVING:
            lender, change = lenders[letter], (odds(hand), odds(hands[letter]))
            option = Option(
                f"lend:{letter}/{borrower.id}",
                f"{lender.label} lends {letter} to {borrower.short}",
                note=f"{roll} wins {change[1].percent}, from {change[0].percent}; "
                f"{lender.short} keeps {spaced(_without(world, lender, letter))}",
                under=("Lend a letter first…",),
            )
            yield Move(option, partial(_lend, lender, borrower, letter), -100, free=True)


def _without(world: World, lender: Person, letter: str) -> str:
    return in_hand(world, lender).replace(letter, "", 1)


def _lend(lender: Person, borrower: Person, letter: str, table: Table) -> None:
    for person, change in ((lender, -1), (borrower, 1)):
        copies = table.world.fighter(person).mark(BORROWED[letter])
        table.mark(person, BORROWED[letter], copies + change)
        table.mark(person, DEALT, table.world.battle.round)
    table.rule(f"{lender.label} lends {letter} to {borrower.short} for the rest of the fight")
