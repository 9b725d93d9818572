"""Turns something that a fight allows into a move, which its rule system resolves."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from engine.base.records import record
from engine.base.text import capital, listed
from engine.base.vocabulary import Approach
from engine.gm.rulings import attempts
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.feats import Feat, Venture
from engine.systems.seam.system import System

EXPOSURE = (Stake("exposed", StakeKind.HEALTH, -1),)
A_LOT = Shift("asking a lot", -2)

_NEVER_THE_DEFAULT = -500


@record
class Opportunity:
    """A feat, how it reads on a menu, and what follows from it."""

    feat: Feat
    option: Option
    win: Callable[[Table], None]
    fail: Callable[[Table], None] = lambda table: None
    cues: str = ""
    """Words, besides its label's, that suggest that an idea is after it."""
    ways: tuple[Approach, ...] = ()
    """The only approaches that an idea could take to it, if most would not do."""
    spends: Counter | None = None
    """The mark that is left on whoever tries it, however it goes."""


def gain(text: str) -> tuple[Stake, ...]:
    """A stake that improves the heroes' position."""
    return (Stake(text, StakeKind.EDGE, 1),)


def called(world: World, foes: Sequence[Person]) -> str:
    """Some foes, briefly enough for a stake: "the tall one", "Crowe", "2 of them"."""
    if len(foes) != 1:
        return f"{len(foes)} of them"
    tag = world.fighter(foes[0]).tag
    return f"the {tag} one" if tag else foes[0].short


def against_all(foes: Sequence[Person], *more: Shift) -> Check:
    """What is tried against the whole of the other side is opposed by the best of them."""
    leader = max(foes, key=lambda foe: foe.profile.threat.rung)
    numbers = (Shift("their numbers", 1 - len(foes)),) if len(foes) > 1 else ()
    return Check(Approach.FORCE, against=leader, shifts=(*numbers, *more))


def move_for(system: System, world: World, actor: Person, chance: Opportunity) -> Move | None:
    """The move that takes an opportunity, if the rules let this fighter try."""
    check = chance.feat.check and attempts.personal(chance.feat.check, actor)
    venture = system.combat.venture(system.checks, world, actor, evolve(chance.feat, check=check))
    if venture is None:
        return None
    option, shifts = chance.option, attempts.shifts_note(check) if check else ""
    foes = chance.feat.foes
    whom = listed([called(world, [foe]) for foe in foes]) if 1 < len(foes) < 4 else ""
    sure = () if venture.odds else option.win
    option = evolve(
        option,
        odds=venture.odds,
        win=option.win if venture.odds else (),
        anyway=(*sure, *option.anyway, *venture.anyway),
        note="; ".join(filter(None, (option.note, whom, shifts, venture.note))),
    )
    return Move(option, partial(_try, actor, chance, venture, shifts), _NEVER_THE_DEFAULT)


def _try(actor: Person, chance: Opportunity, venture: Venture, shifts: str, table: Table) -> bool:
    if shifts:
        table.rule(capital(shifts))
    outcome = venture.roll(table)
    if chance.spends:
        table.mark(actor, chance.spends)
    (chance.win if outcome.success else chance.fail)(table)
    return outcome.rolled_well
