"""Ideas that work on those who are only in the prose: crowds, guards, ghosts and dogs."""

from collections.abc import Iterator

from engine.gm.ideas.addressing import addressed
from engine.gm.ideas.aim import KINDLY, Aim, in_passing, scene_key
from engine.gm.ideas.listeners import Listener, extras
from engine.gm.ideas.people import impressing
from engine.gm.rulings.listening import Purpose, is_only_said
from engine.gm.script import Script
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects
from engine.systems.seam.checks import Edge


def bystanders(script: Script, world: World, typed: str) -> Iterator[Aim]:
    """Reaching the extras whom a sentence names or, if it names none, any that it could mean."""
    everyone = [*extras(script, world)]
    likely = [each for each in everyone if each.voice.agrees or is_only_said(typed)]
    for extra in [each for each in everyone if each.is_in(typed)] or likely:
        yield _questioning(world, extra)
        if extra.voice.agrees or addressed(typed, [extra]):
            yield impressing(world, extra, typed)
    if not everyone:
        yield _anybody(world)


def _questioning(world: World, extra: Listener) -> Aim:
    shrug = Effects(text=extra.voice.shrug or f"You get no answer from {extra.who}.")
    choice = Choice(label=f"Put your question to {extra.who}", then=shrug, stay=True, again=True)
    return Aim(scene_key(world, f"question:{extra.who}"), Purpose.LEARN, choice, (), other=extra)


def _anybody(world: World) -> Aim:
    """Prose with no extras written may still have people in it."""
    text = "It goes down well, and that will count for something here."
    win = Effects(text=text, edge=Edge("good will", brief=True))
    fail = Effects(text="It is not taken as you meant it.")
    choice = in_passing("Win over somebody else", win, fail)
    key = scene_key(world, "bystanders")
    return Aim(key, Purpose.SWAY, choice, KINDLY, asks="Whom?", prize="the good will of {}")
