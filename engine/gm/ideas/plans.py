"""Calling on what an idea has set up, been promised or taken."""

from collections.abc import Iterator, Mapping
from functools import partial

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import ThingKind
from engine.gm.ideas.aim import PROMISE, is_willing
from engine.gm.ideas.preparations import time_won
from engine.gm.rulings import effects
from engine.gm.rulings.assets import brought_key
from engine.gm.rulings.attempts import PREPARED, PREPARED_SHIFT
from engine.gm.rulings.conditions import has
from engine.gm.rulings.stakes import stakes
from engine.gm.scenes.choices import choice_moves
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.slots import literal
from engine.state.events import OptionUsed
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_HELPS = (Stake("helps in this scene", StakeKind.EDGE, 1),)


def plan_moves(script: Script, world: World, choices: Mapping[str, Choice]) -> Iterator[Move]:
    """A plan helps with the scene's rolls. Where the rules count no more help, it wins time."""
    if not (plans := [thing for thing in world.things.values() if _is_ripe(world, thing)]):
        return
    helps = not world.scene.count(PREPARED) and _help_counts(script, world, choices)
    if not helps and not world.clock and has(world, effects.HEAD_START.id):
        return
    for plan in plans:
        text = _coming_good(plan)
        outcome = Effects(text=text) if helps else time_won(world, text)
        option = Option(
            f"call:{plan.id}",
            f"{'Call on a plan:' if plan.kind is ThingKind.PLAN else 'Make use of'} {plan.name}",
            anyway=_HELPS if helps else stakes(script, world, outcome),
            note="once",
            under=("Call on something of your own…",),
            brief=capital(plan.name),
        )
        yield Move(option, partial(_call, script, plan, outcome, helps), -1)


def _is_ripe(world: World, thing: Holding) -> bool:
    """Whether it is unused, is not a thing only just got, and any promise in it still holds."""
    fresh = thing.kind is ThingKind.ITEM and thing.since >= world.scene.visit
    if not thing.own or fresh or brought_key(thing) in world.used:
        return False
    friend = world.people.get(thing.who)
    return friend is None or (is_willing(friend) and not friend.lost)


def _help_counts(script: Script, world: World, choices: Mapping[str, Choice]) -> bool:
    return any(
        choice_moves(script, world, key, choice, shifts=[PREPARED_SHIFT])[0].option.chance
        > choice_moves(script, world, key, choice)[0].option.chance
        for key, choice in choices.items()
    )


def _coming_good(plan: Holding) -> str:
    if plan.kind is ThingKind.ITEM:
        return f"You bring out {literal(plan.name)}, and are glad that you thought of it."
    if plan.id.startswith(PROMISE):
        return f"You call on {literal(plan.name)}. It has not been forgotten, and it tells now."
    return f"You saw to this beforehand, and it tells now: {literal(plan.name)}."


def _call(script: Script, plan: Holding, outcome: Effects, helps: bool, table: Table) -> None:
    table.record(OptionUsed(brought_key(plan)))
    spent = (plan.id,) if plan.kind is ThingKind.PLAN else ()
    effects.apply(script, table, evolve(outcome, lose=spent), table.world.lead)
    if helps:
        table.mark_scene(PREPARED)
