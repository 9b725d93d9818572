"""Ideas that pay off in a later scene: something set up, or someone's promise."""

from collections.abc import Iterator
from functools import partial

from engine.base.vocabulary import SOCIAL, Attitude, ThingKind
from engine.gm.ideas.aims import Aim, in_passing, others_here, spare_key
from engine.gm.rulings import effects
from engine.gm.rulings.listening import Purpose
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.slots import literal
from engine.state.events import Gained
from engine.state.world import Holding, World
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge

MOST_PLANS = 2
"""How many things a game lets the heroes try to set up, and how many promises to ask for."""
PLAN_STAKE = Stake("help to call on in a later scene", StakeKind.EDGE, 1)


def plans(script: Script, world: World) -> Iterator[Aim]:
    """Setting something up, and asking it of anyone here who is not against the heroes."""
    if key := spare_key(world, "plan", MOST_PLANS):
        win = Effects(text="It is done, and will be waiting when you need it.")
        choice = in_passing("Set something up for later", win)
        ask = "What have you set up, in a few words?"
        yield Aim(key, Purpose.PREPARE, choice, asks=ask, plan="a plan")
    key = spare_key(world, "promise", MOST_PLANS)
    for role, person in others_here(script, world) if key else ():
        if person.attitude is not Attitude.HOSTILE and not person.profile.villain:
            who = f"{{{role}}}"
            win = Effects(text=f"{who} agrees, and will do it when the time comes.")
            fail = Effects(text=f"{who} will promise nothing.")
            choice = in_passing(f"Get {who} to help you later", win, fail, role)
            name, about = f"{person.short}'s promise", "promise later witness diversion tonight"
            yield Aim(key, Purpose.SWAY, choice, SOCIAL, SOCIAL, person, about, plan=name)


def lay(key: str, name: str, table: Table) -> None:
    """Hold a plan, which is no use until the next scene."""
    table.record(Gained(Holding(key, name, ThingKind.PLAN, since=table.world.scene.visit)))


def plan_moves(script: Script, world: World) -> Iterator[Move]:
    """Calling on what was set up in an earlier scene."""
    for plan in world.things.values():
        if plan.kind is ThingKind.PLAN and plan.since < world.scene.visit:
            option = Option(
                f"call:{plan.id}",
                f"Call on {plan.name}",
                anyway=(Stake("helps in this scene", StakeKind.EDGE, 1),),
                note="once",
                under=("Call on a plan…",),
            )
            yield Move(option, partial(_call, script, plan), worth=-1)


def _call(script: Script, plan: Holding, table: Table) -> None:
    edge = Edge(literal(plan.name), brief=True)
    outcome = Effects(text="What you arranged comes good.", lose=(plan.id,), edge=edge)
    effects.apply(script, table, outcome, table.world.lead)
