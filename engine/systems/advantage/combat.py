"""The shape of a fight: sides alternate, and the winners pick over what the routed drop."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.base.vocabulary import Opening
from engine.play.moves import Move, best, offer
from engine.play.prompts import Option, PromptKind
from engine.play.table import Table
from engine.state.fight import Layout, Upshot
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import finds, tactics, turns
from engine.systems.advantage.attacks import FAR, ROUTED_BY
from engine.systems.advantage.dice import spaced
from engine.systems.advantage.traits import letters, style_of
from engine.systems.advantage.wounds import STUNNED
from engine.systems.seam.combat import Combat


class AdvantageCombat(Combat):
    """In each round one of the band acts, and one of their foes."""

    layout = Layout.RANKS

    def reinforcements(self, world: World, foes: int) -> int:
        # A foe who was written to stand alone may well be one of a kind.
        return (len(world.able) - 1) // 2 if foes > 1 else 0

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

    def end_round(self, table: Table) -> None:
        turns.line_up(table)

    def begin_turn(self, table: Table, actor: Person) -> bool:
        fighter = table.world.fighter(actor)
        turns.count_turn(table, actor)
        if fighter.mark(STUNNED):
            table.mark(actor, STUNNED, 0)
            table.rule(f"{actor.label} is stunned, and loses this turn")
        return not fighter.mark(STUNNED)

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        handovers = turns.handovers(world, actor) if world.fighter(actor).ours else ()
        return [*tactics.moves(world, actor), *handovers]

    def end_turn(self, table: Table) -> None:
        turns.fill_in(table)

    def finish(self, table: Table, upshot: Upshot) -> None:
        spoils = list(_spoils(table.world)) if upshot is Upshot.WON else []
        if len(spoils) > 1 and best(spoils).worth > 0:
            offer(table, PromptKind.ROLL, "Take one thing that they dropped", spoils)
        elif spoils:
            best(spoils).act(table, "")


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


def _take(hero: Person, foe: Person, letter: str, table: Table, typed: str) -> None:
    finds.take(table, hero, foe, letter, "taken")
