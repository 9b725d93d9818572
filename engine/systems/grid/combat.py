"""A fight in groups: one action a turn, in an order that is rolled once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from engine.play.moves import Move
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.fight import Layout
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import attacks, feats, groups, movement, opening, pools
from engine.systems.grid.attacks import Turn
from engine.systems.seam.combat import Combat

ACTIONS: Mapping[a.Ability, Callable[[Turn], Iterable[Move]]] = {
    a.CHARGE: attacks.charges,
    a.SWEEP: attacks.sweeps,
    a.BLAST: attacks.blasts,
    a.TUMBLE: partial(movement.steps, tumbling=True),
    a.WARD: feats.wards,
    a.MEND: feats.mends,
    a.SECOND_WIND: feats.second_winds,
    **{trick: partial(feats.tricks, trick) for trick in (a.THROW, a.TAUNT, a.DREAD)},
}
"""The moves that each action ability offers."""


class GridCombat(Combat):
    """Groups, free attacks and abilities."""

    layout = Layout.GROUPS

    def reinforcements(self, world: World, foes: int) -> int:
        party = len(world.able)
        return max(0, party - 2) + (1 if party > 1 and foes == 1 else 0)

    def begin(self, table: Table) -> None:
        opening.form_groups(table)
        opening.roll_initiative(table)

    def begin_turn(self, table: Table, actor: Person) -> bool:
        if not table.world.fighter(actor).mark(pools.THROWN):
            return True
        table.mark(actor, pools.THROWN, 0)
        narrate(table, "{a.lose} a turn getting up.", actor)
        return False

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        turn = attacks.turn_of(world, actor)
        moves = list(attacks.plain_attacks(turn))
        for ability in a.usable(actor.sheet):
            if ability in ACTIONS:
                moves += ACTIONS[ability](turn)
        return [*moves, *movement.steps(turn), movement.hold(turn), movement.flight(turn)]

    def end_round(self, table: Table) -> None:
        groups.break_extras(table)
