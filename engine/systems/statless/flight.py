"""Running from a fight."""

from functools import partial

from engine.play.moves import Move
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.combat import fleeing
from engine.systems.statless import strip
from engine.systems.statless.checks import roll_contest
from engine.systems.statless.dice import MODERATE, PER_LEVEL, CheckNumber, Term
from engine.systems.statless.forecasts import contest_odds
from engine.systems.statless.npcs import fight_left
from engine.systems.statless.traits import ATHLETICS, Situation, check_number, movement

LONGEST_START = 50
_LAST_LEGS = 25


def flee(world: World, actor: Person) -> Move:
    """A race with the likeliest pursuer, which is the default for someone who is all but beaten."""
    enemies = world.enemies(actor)
    chases = [(_chase(world, actor, enemy), enemy) for enemy in enemies]
    (ours, theirs), pursuer = min(chases, key=lambda c: c[0][0].value - c[0][1].value)
    odds = contest_odds(ours, theirs, "to get away")
    option = fleeing("Run for it", odds, "failing costs your turn")
    abandoned = not any(person.hero for person in world.side(ours=True))
    outmatched = actor.health <= _LAST_LEGS and (
        sum(fight_left(world, foe) for foe in enemies) > 2 * _LAST_LEGS
    )
    worth = 100 if outmatched or (abandoned and world.lead.up) else -100
    return Move(option, partial(_run, actor, ours, pursuer, theirs), worth)


def _chase(world: World, runner: Person, pursuer: Person) -> tuple[CheckNumber, CheckNumber]:
    metres = max(strip.gap(world, runner, pursuer) - strip.REACH, 0)
    start = Term("head start", min(metres * PER_LEVEL, LONGEST_START))
    speed = Term("speed", (movement(pursuer.sheet) - movement(runner.sheet)) * PER_LEVEL)
    return (
        check_number(runner, ATHLETICS, (Situation.RUNNING,), MODERATE, start),
        check_number(pursuer, ATHLETICS, (), MODERATE, speed),
    )


def _run(
    actor: Person, ours: CheckNumber, pursuer: Person, theirs: CheckNumber, table: Table
) -> bool:
    away = roll_contest(table, actor, ours, pursuer, theirs).success
    if away:
        table.withdraw(actor)
    text = "{a.leave} {t} behind." if away else "{a.break} for the open, but {t.be} there first."
    narrate(table, text, actor, pursuer)
    return away
