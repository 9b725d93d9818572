"""The shape of a fight: sides alternate, and the winners pick over what the routed drop."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Kind, Opening
from engine.play.moves import Move, best, offer
from engine.play.prompts import Deed, Option, PromptKind
from engine.play.table import Table
from engine.state.fight import Intent, Layout, Plan, Upshot
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import finds, tactics, turns
from engine.systems.advantage.attacks import FAR, FRONT, ROUTED_BY, targets
from engine.systems.advantage.dice import spaced
from engine.systems.advantage.loans import loans
from engine.systems.advantage.traits import letters, style_of
from engine.systems.advantage.wounds import STUNNED
from engine.systems.seam.combat import Combat

_SIDESTEPS = {Deed.HOLD: "backing up", Deed.FALL_BACK: "dropping back", Deed.CLOSE: "closing in"}


class AdvantageCombat(Combat):
    """In each round one of the band acts, and one of their foes."""

    layout = Layout.RANKS
    end_turn = staticmethod(turns.fill_in)
    end_round = staticmethod(turns.line_up)

    def reinforcements(self, world: World, foes: int) -> int:
        # A foe who was written to stand alone may well be one of a kind.
        return super().reinforcements(world, foes) if foes > 1 else 0

    def begin(self, table: Table) -> None:
        world = table.world
        field = world.battle.field
        apart = field.opening in (Opening.LONG, Opening.MEDIUM)
        if not field.cramped and field.opening is not Opening.SHORT:
            for person in world.both_sides:
                if apart or style_of(person).ranged:
                    table.place(person, FAR)
        for foe in world.side(ours=False):
            table.rule(f"{foe.label}: {spaced(letters(foe.sheet))}")
        table.hint(
            "fights",
            "Sides alternate, and either can lose an attack. A foe who loses runs. A hero who "
            "loses rolls a die, and a 6 is death.",
        )
        self.end_round(table)

    def begin_turn(self, table: Table, actor: Person) -> bool:
        fighter = table.world.fighter(actor)
        turns.count_turn(table, actor)
        if fighter.mark(STUNNED):
            table.mark(actor, STUNNED, 0)
            table.rule(f"{actor.label} is stunned, and loses this turn")
        return not fighter.mark(STUNNED)

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        moves = tactics.moves(world, actor)
        if world.fighter(actor).ours:
            return [*moves, *turns.handovers(world, actor), *loans(world, actor)]
        intent = world.fighter(actor).intent
        if intent and intent.plan is Plan.OTHER:
            return [m for m in moves if _sidestep(m) == intent] or moves
        return moves

    def in_reach(self, world: World, foe: Person) -> Sequence[Person]:
        return targets(world, foe) or world.enemies(foe)

    def breaking(self, world: World, foe: Person) -> bool:
        return tactics.deserted(world, foe) and _fancy(world, foe).option.key == "flee"

    def intent(self, world: World, foe: Person, proposed: Intent) -> Intent:
        if proposed.plan is not Plan.ATTACK:
            return proposed
        move, aim = _fancy(world, foe), world.battle.aim
        carrying = aim is not None and aim.who == proposed.target
        if move.option.does(Deed.ATTACK) and foe.profile.kind is Kind.HUMAN:
            return proposed if carrying else evolve(proposed, target=move.option.target)
        return _sidestep(move) or proposed

    def join(self, table: Table, foe: Person) -> None:
        table.place(
            foe, FAR if style_of(foe).ranged and not table.world.battle.field.cramped else FRONT
        )

    def finish(self, table: Table, upshot: Upshot) -> None:
        spoils = list(_spoils(table.world)) if upshot.won else []
        if len(spoils) > 1 and best(spoils).worth > 0:
            offer(table, PromptKind.ROLL, "Take one thing that they dropped", spoils)
        elif spoils:
            best(spoils).act(table)


def _fancy(world: World, foe: Person) -> Move:
    """What a foe would do, left to themself."""
    return best(tactics.moves(world, foe))


def _sidestep(move: Move) -> Intent | None:
    """How a foe's move is announced, if it is no attack."""
    tactic = move.option.tactic
    words = _SIDESTEPS.get(tactic.deed) if tactic else None
    return Intent(Plan.OTHER, words, tactic.target) if tactic and words else None


def _spoils(world: World) -> Iterator[Move]:
    """For each hero still standing, the best letter of anyone whom they routed."""
    for hero in world.side(ours=True):
        drops = [
            (world.people[id], letter)
            for id, fighter in world.battle.fighters.items()
            if fighter.mark(ROUTED_BY.of(hero.id))
            and (letter := finds.best_to_take(hero, world.people[id]))
        ]
        if hero.hero and drops:
            foe, letter = max(drops, key=lambda drop: finds.benefit(hero, drop[1]))
            option = Option(
                f"take:{hero.id}",
                f"{hero.label} takes {letter}",
                anyway=(finds.prize(hero, letter),),
                note=f"from {foe.short}",
            )
            yield Move(option, partial(_take, hero, foe, letter), finds.benefit(hero, letter))


def _take(hero: Person, foe: Person, letter: str, table: Table) -> None:
    finds.take(table, hero, foe, letter, "taken")
