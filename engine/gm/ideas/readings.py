"""Everything that a sentence could be after here, each as a move."""

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import evolve

from engine.base.vocabulary import ThingKind
from engine.gm.ideas.addressing import addressed
from engine.gm.ideas.ahead import too_soon
from engine.gm.ideas.aim import Aim
from engine.gm.ideas.answers import answers, to_the_point
from engine.gm.ideas.bystanders import bystanders
from engine.gm.ideas.guessing import Reading
from engine.gm.ideas.listeners import Listener, audience, within_reach
from engine.gm.ideas.people import people
from engine.gm.ideas.preparations import kept_stakes
from engine.gm.ideas.prizes import as_written, prizes
from engine.gm.ideas.requests import requests
from engine.gm.ideas.ways import ask_how
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import names
from engine.gm.rulings.narration import label
from engine.gm.scenes import journey
from engine.gm.scenes.choices import outcome_stakes
from engine.gm.scenes.inquiries import inquiry_moves, leads
from engine.gm.script import Script
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.state.world import World

_BOTH = Move(
    Option("both", "To have it both ways"),
    lambda table: table.rule("This story has no third way here: it is one or the other"),
)


def of_the_scene(script: Script, world: World, typed: str) -> Iterator[Reading]:
    """What this scene and its people have to give, and what is on the menu already."""
    aims = (
        *prizes(script, world),
        *people(script, world, typed),
        *bystanders(script, world, typed),
        *requests(script, world, typed),
        *answers(script, world, typed),
        *too_soon(script, world, typed),
    )
    yield from of_aims(script, world, typed, aims)
    near = {
        lead.key: lead.inquiry.text for lead in leads(script, world) if to_the_point(typed, lead)
    }
    for move in inquiry_moves(script, world):
        unfolded = evolve(move, option=evolve(move.option, under=()))
        yield Reading(unfolded, Purpose.LEARN, near.get(move.option.key, ""))
    for move in as_written(script, world, typed):
        yield Reading(move, Purpose.WRITTEN)
    if _is_bare_dilemma(script, world):
        yield Reading(_BOTH, Purpose.ONWARD)


def of_aims(script: Script, world: World, typed: str, aims: Iterable[Aim]) -> Iterator[Reading]:
    """Whichever of some aims are still open."""
    other = addressed(typed, audience(script, world, within_reach(script, world, typed)))
    for aim in aims:
        if aim.choice.again or aim.key not in world.used:
            option = _option(script, world, aim)
            pointed = bool(other and _is_about(aim, other))
            yield Reading(
                Move(option, partial(ask_how, script, aim, typed)),
                aim.purpose,
                aim.about,
                aside=not pointed and _is_aside(world, aim, typed),
                pointed=pointed,
                reply=_is_reply(aim) and not option.anyway,
                stock=bool(aim.keeps),
            )


def _option(script: Script, world: World, aim: Aim) -> Option:
    choice = aim.choice
    stakes = (*kept_stakes(aim), *outcome_stakes(script, world, choice, choice.outcomes[0]))
    # A thing that is asked for and one that is taken come out of the same allowance.
    key = f"{aim.key}:asked" if aim.keeps is ThingKind.ITEM and aim.other else aim.key
    note = "you name it" if aim.asks else "" if choice.stay else "moves the story on"
    if aim.purpose is Purpose.ONWARD and not choice.hidden:
        note = f"{note}, your way"
    return Option(key, label(script, world, choice.label), anyway=stakes, note=note, asks=aim.asks)


def _is_about(aim: Aim, other: Listener) -> bool:
    return aim.choice.stay and (aim.person == other.person if aim.person else aim.other == other)


def _is_aside(world: World, aim: Aim, typed: str) -> bool:
    if aim.person and aim.choice.stay:
        return not (names(typed, aim.person) and is_here(world, aim.person))
    return bool(aim.other and not aim.other.is_in(typed))


def _is_reply(aim: Aim) -> bool:
    refusal = aim.choice.hidden and aim.choice.stay and aim.choice.then
    return bool(refusal) or aim.purpose in (Purpose.ANSWER, Purpose.RULED_OUT)


def _is_bare_dilemma(script: Script, world: World) -> bool:
    """Whether the menu is a choice of sure ways on, and its author wrote no other."""
    ways = [choice for choice in journey.open_choices(script, world).values() if not choice.stay]
    foreseen = any(choice.hidden and not choice.cues for choice in script.beat(world).choices)
    return len(ways) > 1 and not foreseen and not any(choice.what for choice in ways)
