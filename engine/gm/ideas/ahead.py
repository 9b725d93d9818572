"""Ideas that come too soon: a later beat of the scene offers them, and they are kept in mind."""

from collections.abc import Iterator

from engine.gm.ideas.aim import Aim
from engine.gm.rulings.conditions import applies
from engine.gm.rulings.listening import Purpose
from engine.gm.rulings.mentions import COMMON, VERBS, idle_words, says_no_more, shared_words
from engine.gm.rulings.narration import label, phrase, subject
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.prose.slots import parse, slots_in
from engine.state.people import State
from engine.state.world import World
from engine.story.adventure import Choice
from engine.story.outcomes import Effects

MOST_AHEAD = 4
_MEANT = "meant:"


def too_soon(script: Script, world: World, typed: str) -> list[Aim]:
    """The later choices that a sentence comes nearest to, if their labels give nothing away."""
    idle, told = idle_words(world, typed), _told(script, world)
    prompted, known = shared_words(typed, told), f"{typed} {told} {COMMON}"
    found = []
    for key, choice in _later(script, world):
        wording = label(script, world, choice.label)
        named = shared_words(typed, wording) - idle
        shared = named | shared_words(typed, " ".join(choice.cues)) - idle
        verbs = " ".join(VERBS.findall(wording))
        unprompted = shared_words(typed, verbs) - idle - prompted and not choice.hidden
        if (len(shared) > 1 or unprompted) and says_no_more(wording, f"{known} {verbs}"):
            found.append((len(shared) + len(named), key, choice))
    task = script.beat(world).aim
    now = task.label[:1].lower() + task.label[1:] if task else "settle this"
    text = f"Hold that thought, for its moment may be close. Just now, you have still to {now}."
    return [
        Aim(
            f"{_MEANT}{key}",
            Purpose.AHEAD,
            Choice(label=f"Later: {choice.label}", then=Effects(text=text), stay=True),
            about=" ".join(choice.cues),
        )
        for _, key, choice in sorted(found, key=lambda each: -each[0])[:MOST_AHEAD]
    ]


def _told(script: Script, world: World) -> str:
    """What the player has read in this scene, and the names of what they know."""
    beats = script.scene(world).beats[: world.scene.beat + 1]
    menus = (choice.label for choice in script.beat(world).choices if not choice.hidden)
    texts = (*(beat.text for beat in beats if not beat.detour or beat is beats[-1]), *menus)
    met = (person for person in world.people.values() if person.state is not State.UNMET)
    names = (f"{each.name} {each.trade}" for each in met)
    things = (thing.name for thing in world.things.values())
    return " ".join((*(phrase(script, world, text) for text in texts), *names, *things))


def _later(script: Script, world: World) -> Iterator[tuple[str, Choice]]:
    """The choices of the beats to come, less refusals, repeats and any that name a stranger."""
    listed = {choice.label for choice in script.beat(world).choices}
    told = world.visits[world.scene.id].told
    for number in (number for number in journey.beats_ahead(script, world) if number not in told):
        for index, choice in enumerate(script.scene(world).beats[number].choices):
            idle = choice.label in listed or (choice.hidden and choice.stay and choice.then)
            if not idle and applies(script, world, choice) and _known(script, world, choice):
                listed.add(choice.label)
                yield journey.choice_key(world, index, number), choice


def _known(script: Script, world: World, choice: Choice) -> bool:
    named = (choice.against, *(slot.name for slot in slots_in(parse(choice.label))))
    roles = (name for name in named if script.role(world, name))
    return all(subject(script, world, role).state is not State.UNMET for role in roles)


def kept_in_mind(script: Script, world: World) -> dict[str, Choice]:
    """The choices of this beat, hidden or not, that the player thought of before their time."""
    keys = (journey.choice_key(world, index) for index in range(len(script.beat(world).choices)))
    if not (meant := [key for key in keys if f"{_MEANT}{key}" in world.used]):
        return {}
    choices = journey.open_choices(script, world) | journey.open_choices(script, world, hidden=True)
    return {key: choices[key] for key in meant if key in choices}
