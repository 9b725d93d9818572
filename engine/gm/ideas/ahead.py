"""Ideas that come too soon: a later beat of the scene offers them, and they are kept in mind."""

import re
from collections.abc import Iterator

from engine.gm.ideas.aim import Aim, idle_words
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import shared_words
from engine.gm.rulings.narration import label, prose, subject
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.prose.slots import parse, slots_in
from engine.state.people import State
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

MOST_AHEAD = 4
_MEANT = "meant:"
_VERBS = re.compile(r"(?:^|and )(\w+)")


def too_soon(script: Script, world: World, typed: str) -> list[Aim]:
    """The later choices that a sentence comes nearest to. A chance word must not give one away."""
    beat = script.beat(world)
    idle = idle_words(world, typed)
    prompted = shared_words(typed, prose(script, world, beat.text))
    found = []
    for key, choice in _later(script, world):
        wording = label(script, world, choice.label)
        named = shared_words(typed, wording) - idle
        shared = named | shared_words(typed, " ".join(choice.cues)) - idle
        verb = named & shared_words(typed, " ".join(_VERBS.findall(wording)))
        if len(shared) > 1 or (verb - prompted and not choice.hidden):
            found.append((len(shared) + len(named), key, choice))
    first = beat.aim and f"First you must {beat.aim.label[0].lower()}{beat.aim.label[1:]}."
    text = f"It is too soon for that, but you have it in mind. {first or 'This comes first.'}"
    return [
        Aim(
            f"{_MEANT}{key}",
            Purpose.AHEAD,
            Choice(label=f"Later: {choice.label}", then=Effects(text=text), stay=True),
            about=" ".join(choice.cues),
        )
        for _, key, choice in sorted(found, key=lambda each: -each[0])[:MOST_AHEAD]
    ]


def _later(script: Script, world: World) -> Iterator[tuple[str, Choice]]:
    """The choices of the beats to come, less refusals, repeats and any that name a stranger."""
    now = {choice.label for choice in script.beat(world).choices}
    told = world.visits[world.scene.id].told
    for number, beat in enumerate(script.scene(world).beats):
        if number > world.scene.beat and number not in told and applies(script, world, beat):
            for index, choice in enumerate(beat.choices):
                idle = choice.label in now or (choice.hidden and choice.stay and choice.then)
                if not idle and applies(script, world, choice) and _known(script, world, choice):
                    yield journey.choice_key(world, index, number), choice


def _known(script: Script, world: World, choice: Choice) -> bool:
    roles = (slot.name for slot in slots_in(parse(choice.label)) if script.role(world, slot.name))
    return all(subject(script, world, role).state is not State.UNMET for role in roles)


def kept_in_mind(script: Script, world: World) -> dict[str, Choice]:
    """The choices of this beat, hidden or not, that the player thought of before their time."""
    keys = (journey.choice_key(world, index) for index in range(len(script.beat(world).choices)))
    if not (meant := [key for key in keys if f"{_MEANT}{key}" in world.used]):
        return {}
    choices = journey.open_choices(script, world) | journey.open_choices(script, world, hidden=True)
    return {key: choices[key] for key in meant if key in choices}
