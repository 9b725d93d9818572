"""Using the place: cover to take, a lamp to put out, narrows to hold and a stack to topple."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Approach, Kind, Light, Tier
from engine.gm.fights import intents
from engine.gm.fights.aims import break_cover
from engine.gm.fights.feats import Opportunity, called, gain
from engine.play.prompts import Deed, Option, Tactic
from engine.play.table import Table
from engine.state.fight import Plan, Scenery, SceneryKind
from engine.state.fight_events import FieldChanged, SceneryUsed
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check
from engine.systems.seam.feats import Feat
from engine.systems.seam.system import System
from engine.systems.seam.tactics import IN_COVER

MOST_CRUSHED = 2

_USES = {
    SceneryKind.COVER: ("Get behind", None),
    SceneryKind.LAMP: ("Put out", Check(Approach.AGILITY, Tier.FAIR)),
    SceneryKind.NARROWS: ("Hold", Check(Approach.FORCE, Tier.EASY)),
    SceneryKind.TOPPLE: ("Topple", Check(Approach.FORCE, Tier.FAIR)),
}

_Use = tuple[list[Person], str, Callable[[Table], None]]
"""Whom a piece of scenery would act on, what it promises, and its effect."""


def opportunities(system: System, world: World, actor: Person) -> Iterator[Opportunity]:
    """The parts of the place that would do some good now."""
    for piece in world.battle.scenery:
        if use := _use(system, world, actor, piece.kind):
            (verb, check), (foes, promise, effect) = _USES[piece.kind], use
            key, label = f"scenery:{piece.name}", f"{verb} {piece.name}"
            option = Option(key, label, win=gain(promise), tactic=Tactic(Deed.SCENERY))
            win = partial(_use_up, piece, actor, effect)
            yield Opportunity(Feat(piece.kind, check, tuple(foes)), option, win)


def _use(system: System, world: World, actor: Person, kind: SceneryKind) -> _Use | None:
    foes, coming = world.side(ours=False), intents.at_grips(world)
    if kind is SceneryKind.COVER:
        aiming = [f for f in intents.intending(world, Plan.ATTACK, actor) if f not in coming]
        promise = f"cover; throws off {called(world, aiming)}" if aiming else "harder to hit"
        return aiming, promise, partial(_take_cover, actor, aiming)
    if kind is SceneryKind.LAMP and world.battle.field.light.rung < Light.DARK.rung:
        blinded = [foe for foe in foes if foe.profile.kind is Kind.HUMAN]
        promise = f"dark; throws off {called(world, blinded)}" if blinded else "darkness"
        return blinded, promise, partial(_put_out, blinded)
    if kind is SceneryKind.NARROWS and sum(not f.profile.style.ranged for f in foes) > 1:
        return coming[1:], "one at a time, until you are hurt", partial(_hold, actor)
    if kind is SceneryKind.TOPPLE:
        beneath = (coming + intents.intending(world, Plan.BLOCK))[:MOST_CRUSHED]
        if beneath:
            promise = f"hurts and throws off {called(world, beneath)}"
            return beneath, promise, partial(_topple, system, beneath)
    return None


def _use_up(piece: Scenery, actor: Person, effect: Callable[[Table], None], table: Table) -> None:
    table.record(SceneryUsed(piece.name))
    table.tell(piece.text)
    break_cover(table, actor)
    effect(table)


def _take_cover(actor: Person, aiming: list[Person], table: Table) -> None:
    table.mark(actor, IN_COVER)
    table.rule(f"{actor.label} is in cover")
    intents.throw_off(table, aiming)


def _put_out(blinded: list[Person], table: Table) -> None:
    table.record(FieldChanged(evolve(table.world.battle.field, light=Light.DARK)))
    table.rule("It is dark")
    intents.throw_off(table, blinded)


def _hold(actor: Person, table: Table) -> None:
    table.mark(actor, intents.IN_THE_NARROWS)
    table.rule(f"They can come on only one at a time, until {actor.short} is wounded")
    intents.make_queue(table)


def _topple(system: System, beneath: list[Person], table: Table) -> None:
    for foe in beneath:
        if table.world.fighting(foe):
            system.checks.harm(table, table.now(foe), system.combat.crushing)
    intents.throw_off(table, beneath)
