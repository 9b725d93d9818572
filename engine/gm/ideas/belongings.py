"""The things of the heroes' that an idea uses, or parts with."""

import re

from attrs import evolve

from engine.base.vocabulary import ThingKind
from engine.gm.rulings.assets import brought_key
from engine.gm.rulings.listening import is_only_said
from engine.gm.rulings.mentions import mentions, singles_out
from engine.gm.script import Script
from engine.state.world import Holding, World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

_PARTING = re.compile(
    r"\b(?:I|we|and|then) (?:deliver|give|hand|leave|pass|post|sell|send|swap|trade) "
    r"(.+?)(?:[,;:.]| (?:and|for|holding|so|to|using|with) |$)",
    re.I,
)
_RETURNED = re.compile(r"\b(?:back|keep|returns|without)\b")


def meant(script: Script, world: World, words: str) -> list[Holding]:
    """The things that some words plainly mean."""
    around = script.beat(world).text
    return [thing for thing in world.things.values() if singles_out(words, thing.name, around)]


def parted_with(script: Script, world: World, typed: str) -> list[Holding]:
    """The items that a sentence hands over."""
    things = meant(script, world, " , ".join(_PARTING.findall(typed)))
    return [thing for thing in things if thing.kind is ThingKind.ITEM]


def paid_for(script: Script, world: World, typed: str, outcome: Effects) -> Effects:
    """An outcome that costs what was handed over for it, unless the plot may count on that."""
    # Its author may have seen to this already, by having the thing handed back.
    if _RETURNED.search(outcome.text):
        return outcome
    cards = [scene for scene in script.adventure.scenes.values() if scene.kind]
    spare = (
        thing.id
        for thing in parted_with(script, world, typed)
        if thing.own or any(thing.id in card.gains for card in cards)
    )
    return evolve(outcome, lose=tuple(dict.fromkeys((*outcome.lose, *spare))))


def in_use(script: Script, world: World, choice: Choice, typed: str, brought: str) -> str:
    """What it is like to use a thing that is named or brought in, unless the choice tells that."""
    written = " ".join((choice.label, *(outcome.text for outcome in choice.outcomes)))
    named = [] if is_only_said(typed) or _PARTING.search(typed) else meant(script, world, typed)
    for held in world.things.values() if brought else named:
        thing = script.adventure.things.get(held.id)
        told = mentions(written, held.name) or f"{{{held.id}}}" in written
        if thing and thing.use and not told and brought in ("", brought_key(held)):
            return thing.use
    return ""
