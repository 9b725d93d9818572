"""What happens between two stops of a route: the villain acts, and loose ends catch up."""

from attrs import evolve

from engine.base.vocabulary import Harm
from engine.gm.rulings import cast, effects
from engine.gm.rulings.conditions import applies
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.events import Headed, VillainMoved
from engine.story.outcomes import Effects

MOST_MOVES = 3
MOST_PAID_AT_THE_FINALE = 2


def play(script: Script, table: Table, stop: int) -> None:
    """Play whatever comes before that stop."""
    adventure = script.adventure
    ahead = [name for name in adventure.route[stop:] if name not in adventure.endings]
    if not ahead or adventure.arrival in table.world.visits:
        return
    if ahead[0] == (adventure.arrival or ahead[-1]):
        _pay_threads(script, table)
    _villain_acts(script, table)


def _villain_acts(script: Script, table: Table) -> None:
    """The first move that is due, if two scenes have gone by without one."""
    world = table.world
    made = world.villain_moves
    if len(made) >= MOST_MOVES or world.scene.visit < max(made.values(), default=0) + 2:
        return
    for number, move in enumerate(script.adventure.moves):
        if number not in made and applies(script, world, move):
            table.record(VillainMoved(number))
            _befall(script, table, move)
            return


def _pay_threads(script: Script, table: Table) -> None:
    """Bring in the oldest open threads that have a part to play, unless only just planted."""
    world, things = table.world, script.adventure.things
    owed = [
        (held, payoff)
        for held in world.threads
        if held.id in things
        and held.since < world.scene.visit
        and (payoff := things[held.id].finale)
        and not (held.who and (world.people[held.who].lost or held.who in world.party))
    ]
    if owed:
        table.record(Headed("Loose ends"))
    for held, payoff in owed[:MOST_PAID_AT_THE_FINALE]:
        if held.who:
            cast.arrive(script, table, table.world.people[held.who])
        _befall(script, table, evolve(payoff, lose=(*payoff.lose, held.id)))


def _befall(script: Script, table: Table, outcome: Effects) -> None:
    """Apply what the player has no say in, which therefore never fills the clock or fells them."""
    world = table.world
    clock = min(outcome.clock, world.premise.clock_size - world.clock - 1)
    harm = outcome.harm if world.lead.health == world.lead.max_health else None
    effects.apply(script, table, evolve(outcome, clock=clock, harm=harm and Harm.MINOR), world.lead)
