"""Asking and looking: a little is free in each scene, and more costs time."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.records import record
from engine.gm.rulings import effects
from engine.gm.rulings.attempts import INSIGHT
from engine.gm.rulings.conditions import applies, is_here
from engine.gm.rulings.narration import label
from engine.gm.rulings.stakes import stakes
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.events import OptionUsed
from engine.state.world import World
from engine.story.adventure import Inquiry, Look, Question
from engine.story.routes import STAY

FREE = 2
"""How many questions and looks a scene allows before each one costs time."""
_MADE = Counter("inquiries")


@record
class Lead:
    """Something that could be asked or looked at here."""

    key: str
    inquiry: Inquiry

    @property
    def wording(self) -> str:
        """Its label, with the slots unfilled."""
        match self.inquiry:
            case Question(who=who, about=about):
                return f"Ask {{{who}}} about {about}"
            case Look(at=at):
                return f"Look at {at}"
        raise TypeError(self.inquiry)


def leads(script: Script, world: World) -> list[Lead]:
    """Whatever has yet to be asked or looked at here, whether or not its conditions hold."""
    scene, beat, id = script.scene(world), script.beat(world), world.scene.id
    groups: dict[str, tuple[Inquiry, ...]] = {f"{id}.{world.scene.beat}": beat.asks + beat.looks}
    if not beat.hurried:
        groups |= {id: scene.asks + scene.looks, "": script.adventure.asks}
        if not (scene.asks or scene.looks or any(b.asks or b.looks for b in scene.beats)):
            groups[id] = tuple(_unwritten(script, world))
    return [
        Lead(key, inquiry)
        for where, inquiries in groups.items()
        for number, inquiry in enumerate(inquiries)
        if (key := f"inquiry:{where}:{number}") not in world.used
        and (not isinstance(inquiry, Question) or is_here(world, script.person(world, inquiry.who)))
    ]


def _unwritten(script: Script, world: World) -> Iterator[Inquiry]:
    """What any scene can offer without an author, and without stating anything false."""
    scene = script.scene(world)
    ways = [choice.approach for beat in scene.beats for choice in beat.choices if choice.approach]
    if not ways:
        return
    for feature in world.scene.features[:1]:
        text = f"You take note of the {feature}, and of what might be done here."
        yield Look(at=f"the {feature}", text=text, helps=ways[0])
    for role in (*scene.people, *script.adventure.people):
        person = script.person(world, role)
        if person.want and person.lever and not person.profile.villain:
            text = f"You let {{{role}}} talk. Above all, {{{role}.they}} wants {{{role}.want}}."
            yield Question(who=role, about=f"{{{role}.themself}}", text=text, helps=person.lever)


def inquiry_moves(script: Script, world: World) -> list[Move]:
    """A move for each question and look that is open now."""
    left = FREE - world.scene.count(_MADE)
    note = f"free ({left} left here)" if left > 0 else ""
    moves = []
    for lead in leads(script, world):
        if applies(script, world, lead.inquiry):
            inquiry = lead.inquiry if note else evolve(lead.inquiry, clock=lead.inquiry.clock + 1)
            option = Option(
                lead.key,
                label(script, world, lead.wording),
                anyway=(*stakes(script, world, inquiry), *_help(world, inquiry)),
                note=note,
                under=("Ask or look…",),
            )
            moves.append(Move(option, partial(_inquire, script, lead.key, inquiry), worth=-1))
    return moves


def _help(world: World, inquiry: Inquiry) -> Iterator[Stake]:
    if inquiry.helps and not world.scene.count(INSIGHT.of(inquiry.helps)):
        yield Stake(f"easier {inquiry.helps}", StakeKind.EDGE, 1)


def _inquire(script: Script, key: str, inquiry: Inquiry, table: Table) -> None:
    table.record(OptionUsed(key))
    table.mark_scene(_MADE, table.world.scene.count(_MADE) + 1)
    effects.apply(script, table, inquiry, table.world.lead)
    if inquiry.helps:
        table.mark_scene(INSIGHT.of(inquiry.helps))
        table.rule(f"That helps with {inquiry.helps} in this scene")
    journey.go(script, table, STAY)
