"""Intent and aims, measured out in metres."""

from functools import partial

from attrs import evolve

from engine.base.vocabulary import Tier
from engine.play.table import Table
from engine.state.fight import Aim, AimKind, Intent, Plan
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Outcome
from engine.systems.seam.feats import Venture
from engine.systems.statless import attacks, checks, strip
from engine.systems.statless.strip import AIMING, HUSTLE, REACH, SPRINT, STILL, Step
from engine.systems.statless.traits import HUMAN_MOVEMENT, arms

POOR_SHOT = 35
"""A foe whose Check Number is under this takes aim first, if left in peace."""
MOST_ROUNDS_ADDED = 2


def shown(world: World, foe: Person, proposed: Intent) -> Intent:
    """What a foe can really do from where they stand."""
    if world.fighter(foe).mark(attacks.SURPRISED):
        return Intent(Plan.WAIT, "taken by surprise")
    nearest = min(world.enemies(foe), key=partial(strip.gap, world, foe))
    if proposed.plan is Plan.PRESS and not strip.charge(world, foe, nearest):
        proposed = Intent(Plan.ATTACK, "aiming at", nearest.id)
    if proposed.plan is not Plan.ATTACK:
        return proposed
    target = world.people[proposed.target]
    if not arms(foe.sheet).main.increment:
        step = strip.charge(world, foe, target)
        near = step and step.pace is not SPRINT
        return evolve(proposed, words="going for" if near else "closing on")
    number, _ = attacks.shot_number(world, foe, Step(world.place_of(foe)), target)
    in_peace = not strip.charge(world, nearest, foe)
    if (
        in_peace
        and 0 < number.value + attacks.AIM < POOR_SHOT + attacks.AIM
        and not world.fighter(foe).mark(AIMING)
    ):
        return Intent(Plan.OTHER, "taking aim at", target.id)
    return evolve(proposed, words="shooting at")


def terms(world: World, aim: Aim) -> Aim:
    """One catch stops a runner, and a defence lasts longer for the ground that foes must cross."""
    if not aim.kind.defensive:
        return evolve(aim, needed=1) if aim.kind is AimKind.STOP else aim
    sprints = max(world.battle.field.distance - REACH - 1, 0) // HUMAN_MOVEMENT
    return evolve(aim, rounds=aim.rounds + min(sprints, MOST_ROUNDS_ADDED))


def run_on(table: Table, runner: Person) -> None:
    """Have a runner hustle for the way out, which lies past the heroes."""
    strip.move(table, runner, strip.onwards(table.world, runner, HUSTLE, -1))


def dash(world: World, actor: Person, check: Check) -> Venture | None:
    """A check made on the move: at a hustle, or at whatever pace catches a runner."""
    if check.against:
        step = strip.charge(world, actor, check.against)
    else:
        aim = world.battle.aim
        step = strip.onwards(world, actor, HUSTLE, -1 if aim and aim.who == actor.id else 1)
        check = check if _held(world, actor) else evolve(check, tier=Tier.EASY)
    if step is None:
        return None
    pace = step.pace
    note = "" if pace is STILL else f"a {pace.name}: {pace.penalty} to it, and in melee afterwards"
    return Venture(
        checks.chance(actor, check, pace.term), partial(_dash, actor, step, check), note=note
    )


def _held(world: World, actor: Person) -> bool:
    """Whether a foe who is not off balance has someone within reach."""
    return any(not world.fighter(foe).held_up for foe in strip.engaged(world, actor))


def _dash(actor: Person, step: Step, check: Check, table: Table) -> Outcome:
    outcome = checks.roll(table, actor, check, step.pace.term)
    held_up = not (outcome.success or check.against)
    strip.move(table, actor, Step(table.world.place_of(actor), step.pace) if held_up else step)
    return outcome
