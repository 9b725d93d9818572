"""How a rule system fights.

The game master sets a fight up, passes the turn round the order, and ends it when a side has
nobody left. It shows the foes' intent, keeps track of the aim, and adds feats, talking, yielding
and description to the player's moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from attrs import evolve

from engine.base.vocabulary import Harm, Threat
from engine.dice.odds import Odds
from engine.play.moves import Move, best
from engine.play.prompts import Deed, Option, Stake, Tactic
from engine.play.table import Table
from engine.state.fight import Aim, AimKind, Intent, Layout, Upshot
from engine.state.fight_events import OrderSet
from engine.state.people import Person, Profile
from engine.state.world import World
from engine.systems.seam.checks import Checks, Outcome
from engine.systems.seam.feats import Feat, Venture
from engine.systems.seam.tactics import as_intended

WAYS_OUT = ("Find a way out…",)
"""The submenu for fleeing, talking and yielding."""


def fleeing(label: str, odds: Odds, note: str, anyway: tuple[Stake, ...] = ()) -> Option:
    """The party's option of running for it."""
    tactic = Tactic(Deed.FLEE)
    return Option("flee", label, odds, anyway=anyway, note=note, under=WAYS_OUT, tactic=tactic)


class Combat(ABC):
    """Initiative, turns and their aftermath."""

    layout: Layout
    lineups: Mapping[AimKind | None, Sequence[Threat]] = {}
    """The foes that make an even practice fight for the quick start, by its aim."""
    crushing: Harm = Harm.MINOR
    """The harm that toppled scenery, or an idea, does to a foe."""

    def reinforcements(self, world: World, foes: int) -> int:
        """How many nameless foes to add to a fight that was written for one hero."""
        return (len(world.able) - 1) // 2

    @abstractmethod
    def begin(self, table: Table) -> None:
        """Place the fighters and record an `OrderSet`."""

    def begin_turn(self, table: Table, actor: Person) -> bool:
        """Do whatever comes at the start of a turn, and say whether the fighter gets to act."""
        return True

    @abstractmethod
    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        """What a fighter can do. For the party, one of them is always a way out."""

    def foe_moves(self, world: World, foe: Person) -> Sequence[Move]:
        """The moves that keep a foe's word."""
        return as_intended(world, foe, self.moves(world, foe))

    def foe_turn(self, table: Table, actor: Person) -> Move:
        """Make the best of a foe's moves, and say which it was."""
        move = best(self.foe_moves(table.world, actor))
        move.act(table)
        return move

    def goes_again(self, table: Table, actor: Person) -> bool:
        """After a move that is not free, whether the same fighter acts once more."""
        return False

    def end_turn(self, table: Table) -> None:  # noqa: B027 (optional)
        """Do whatever comes after a fighter's last move, before the turn passes on."""

    def end_round(self, table: Table) -> None:  # noqa: B027 (optional)
        """Do whatever comes between rounds."""

    def finish(self, table: Table, upshot: Upshot) -> None:  # noqa: B027 (optional)
        """Do whatever comes as a fight ends, before the fallen are woken."""

    def in_reach(self, world: World, foe: Person) -> Sequence[Person]:
        """Whom a foe could attack or close on next, nearest first. Never nobody."""
        place = world.place_of(foe)
        gaps = {enemy.id: abs(world.place_of(enemy) - place) for enemy in world.enemies(foe)}
        enemies = sorted(world.enemies(foe), key=lambda enemy: gaps[enemy.id])
        if foe.profile.style.ranged:
            return enemies
        return [enemy for enemy in enemies if gaps[enemy.id] == gaps[enemies[0].id]]

    def breaking(self, world: World, foe: Person) -> bool:
        """Whether a foe will try to leave on their next turn."""
        return False

    def intent(self, world: World, foe: Person, proposed: Intent) -> Intent:
        """What a foe shows, given what the game master would have them do."""
        return proposed

    def terms(self, world: World, aim: Aim) -> Aim:
        """An aim with its `rounds` and `needed` suited to these rules, once the order is set."""
        return aim

    def venture(self, checks: Checks, world: World, actor: Person, feat: Feat) -> Venture | None:
        """How a feat is resolved, if the fighter is placed to try it."""
        check = feat.check
        if check is None:
            return Venture(None, lambda table: Outcome(success=True))
        odds = checks.odds(world, actor, check)
        return Venture(odds, lambda table: checks.attempt(table, actor, check))

    def join(self, table: Table, foe: Person) -> None:
        """Place a foe who arrives part-way, and give them a turn."""
        world = table.world
        table.place(foe, world.fighter(world.side(ours=False)[0]).place)
        table.record(OrderSet((*world.battle.order, foe.id)))

    def even(self, foes: Sequence[Profile], aim: AimKind | None) -> Sequence[Profile]:
        """The foes of a set practice fight, scaled to match the quick-start party."""
        threats, last = self.lineups.get(aim, ()), len(foes) - 1
        return [evolve(foes[min(n, last)], threat=each) for n, each in enumerate(threats)] or foes
