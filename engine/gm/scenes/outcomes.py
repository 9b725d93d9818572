"""Plays out an adventure's outcomes, and the fights that they start."""

from engine.gm.fights import encounters
from engine.gm.rulings import effects
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.people import Person
from engine.story.outcomes import Effects


def play_out(script: Script, table: Table, outcome: Effects, actor: Person, then: str = "") -> None:
    """Apply an outcome, then start its fight or move on: to its `next`, or else to `then`."""
    effects.apply(script, table, outcome, actor)
    move_on(script, table, outcome, then)


def move_on(script: Script, table: Table, outcome: Effects, then: str) -> None:
    """Start the fight of an outcome that has been applied, or go where it leads."""
    to = journey.heading(script, table.world, outcome.next) or then
    if not outcome.fight:
        journey.go(script, table, to)
    elif not journey.cut_short(script, table, ""):
        _after_fight(script, table, encounters.begin(script, table, outcome.fight, to), to)


def fight_turn(script: Script, table: Table) -> None:
    """Play one turn of the scene's fight, and its outcome if that ends it."""
    then = table.world.battle.then
    _after_fight(script, table, encounters.turn(script, table), then)


def _after_fight(script: Script, table: Table, outcome: Effects | None, then: str) -> None:
    if outcome and table.world.heroes_dead:
        journey.cut_short(script, table, "")
    elif outcome:
        play_out(script, table, outcome, table.world.lead, then=then)
