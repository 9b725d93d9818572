"""Turns something that a fight allows into a move, which its rule system resolves."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from engine.base.text import capital, listed
from engine.gm.rulings import attempts
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.feats import Feat, Venture
from engine.systems.seam.system import System

_NEVER_THE_DEFAULT = -500


@frozen
class Opportunity:
    """A feat, how it reads on a menu, and what follows from it."""

    feat: Feat
    option: Option
    win: Callable[[Table], None]
    fail: Callable[[Table], None] = lambda table: None
    goal: str = ""
    """What it is called among the things that an idea can be after, if it is one."""


def gain(text: str) -> tuple[Stake, ...]:
    """A stake that improves the heroes' position."""
    return (Stake(text, StakeKind.EDGE, 1),)


def risk(text: str) -> tuple[Stake, ...]:
    """A stake that worsens it."""
    return (Stake(text, StakeKind.HEALTH, -1),)


def called(world: World, foes: list[Person] | tuple[Person, ...]) -> str:
    """Some foes as briefly as they can be told apart: "the tall one and Crowe"."""
    if len(foes) > 2:
        return f"{len(foes)} of them"
    tags = [world.fighter(foe).tag for foe in foes]
    if len(foes) == 2 and all(tags):
        return f"the {tags[0]} and {tags[1]} ones"
    return listed([f"the {t} one" if t else foe.short for foe, t in zip(foes, tags, strict=True)])


def move_for(system: System, world: World, actor: Person, chance: Opportunity) -> Move | None:
    """The move that takes an opportunity, if the rules let this fighter try."""
    check = chance.feat.check and attempts.personal(chance.feat.check, actor)
    venture = system.combat.venture(system.checks, world, actor, evolve(chance.feat, check=check))
    if venture is None:
        return None
    option, shifts = chance.option, attempts.shifts_note(check) if check else ""
    sure = () if venture.odds else option.win
    option = evolve(
        option,
        odds=venture.odds,
        win=option.win if venture.odds else (),
        anyway=(*sure, *option.anyway, *venture.anyway),
        note="; ".join(filter(None, (option.note, shifts, venture.note))),
    )
    return Move(option, partial(_try, chance, venture, shifts), _NEVER_THE_DEFAULT)


def _try(chance: Opportunity, venture: Venture, shifts: str, table: Table, typed: str) -> bool:
    if shifts:
        table.rule(capital(shifts))
    outcome = venture.roll(table)
    (chance.win if outcome.success else chance.fail)(table)
    return outcome.rolled_well
