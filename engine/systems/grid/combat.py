"""A fight in groups: one action a turn, in an order that is rolled once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Threat
from engine.play.moves import Move
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.fight import Aim, AimKind, Layout, Plan
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import (
    attacks,
    dashes,
    feats,
    groups,
    intents,
    movement,
    opening,
    pools,
    tactics,
)
from engine.systems.grid.attacks import Turn
from engine.systems.seam.checks import Checks
from engine.systems.seam.combat import Combat
from engine.systems.seam.feats import Feat, Venture

_WEAK, _ORDINARY, _TOUGH, _ = Threat
_EVEN = {
    AimKind.HOLD: (_TOUGH, _ORDINARY, _ORDINARY),
    AimKind.PROTECT: (_TOUGH, _ORDINARY, _ORDINARY),
    AimKind.REACH: (_TOUGH, _ORDINARY),
    AimKind.GRAB: (_TOUGH, _ORDINARY),
    AimKind.STOP: (_ORDINARY, _ORDINARY, _WEAK),
    None: (_ORDINARY, _ORDINARY, _ORDINARY, _ORDINARY),
}
DASHES = 2
"""The successes that an aim takes, however large the party."""
_Offers = Mapping[a.Ability, Callable[[Turn], Iterable[Move]]]
_ATTACKS: _Offers = {a.CHARGE: attacks.charges, a.SWEEP: attacks.sweeps, a.BLAST: attacks.blasts}
ACTIONS: _Offers = {
    **_ATTACKS,
    a.TUMBLE: partial(movement.steps, tumbling=True),
    a.WARD: feats.wards,
    a.MEND: feats.mends,
    a.SECOND_WIND: feats.second_winds,
    **{trick: partial(feats.tricks, trick) for trick in (a.THROW, a.TAUNT, a.DREAD)},
}
"""The moves that each action ability offers."""


def _attacks_and(turn: Turn, offers: _Offers) -> list[Move]:
    moves = list(attacks.plain_attacks(turn))
    for ability in a.usable(turn.actor.sheet):
        if ability in offers:
            moves += offers[ability](turn)
    return moves


def _promised(world: World, foe: Person) -> list[Move]:
    """The attacks or abilities that keep a foe's word, which spares working out every move."""
    intent = world.fighter(foe).intent
    if not intent or intent.plan is not Plan.ATTACK:
        return intents.announced(world, foe)
    moves = _attacks_and(attacks.turn_of(world, foe), _ATTACKS)
    return [m for m in moves if m.option.target == intent.target]


class GridCombat(Combat):
    """Groups, free attacks and abilities."""

    layout = Layout.GROUPS
    lineups = _EVEN
    end_round = staticmethod(groups.break_extras)
    in_reach = staticmethod(intents.in_reach)
    intent = staticmethod(intents.shown)

    def reinforcements(self, world: World, foes: int) -> int:
        party = len(world.able)
        return max(0, party - 2) + (1 if party > 1 and foes == 1 else 0)

    def begin(self, table: Table) -> None:
        opening.form_groups(table)
        opening.roll_initiative(table)

    def begin_turn(self, table: Table, actor: Person) -> bool:
        table.mark(actor, pools.GUARDING, 0)
        if not table.world.fighter(actor).mark(pools.THROWN):
            return True
        table.mark(actor, pools.THROWN, 0)
        narrate(table, "{a.lose} a turn getting up.", actor)
        return False

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        turn = attacks.turn_of(world, actor)
        moves = _attacks_and(turn, ACTIONS)
        return [*moves, *movement.steps(turn), movement.guard(turn), movement.flight(turn)]

    def foe_moves(self, world: World, foe: Person) -> Sequence[Move]:
        return _promised(world, foe) or super().foe_moves(world, foe)

    def breaking(self, world: World, foe: Person) -> bool:
        return tactics.wants_out(world, foe)

    def venture(self, checks: Checks, world: World, actor: Person, feat: Feat) -> Venture | None:
        if feat.check and isinstance(feat.kind, AimKind) and not feat.kind.defensive:
            return dashes.dash(world, actor, feat.check)
        return super().venture(checks, world, actor, feat)

    def terms(self, world: World, aim: Aim) -> Aim:
        return aim if aim.kind.defensive else evolve(aim, needed=DASHES)
