"""Prints whole games for reading, played by a bot that varies its choices.

Usage: python -m tests.readings ADVENTURE_OR_FILE SEED [SEED...]

`saga:gothic` is a saga in that setting.
"""

import sys

from content.library import find
from content.sagas import open_saga
from engine import systems
from engine.base.event_bases import Entry, Voice
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.fights.encounters import TALK
from engine.gm.script import Script
from engine.play.prompts import PromptKind
from engine.state import events as e
from engine.state.fight import Upshot
from engine.state.people import State
from saves.home import home
from tests.games import SYSTEMS, begin
from tui.cli.commands.simulate import script_for
from tui.plain.lines import entry_text

_SHOWN = (e.Gained, e.Brought, e.Lost, e.Met, e.Joined, e.Parted, e.ClockMoved)


def curious_bot(prompt, world, chance):
    """Takes any choice of a scene, asks and looks often, and is otherwise sensible."""
    if prompt.kind not in (PromptKind.SCENE, PromptKind.ROAD):
        return sensible_bot(prompt, world, chance)
    free = [option for option in prompt.options if option.note.startswith("free")]
    if free and chance.below(3):
        return chance.pick(free)
    written = [o for o in prompt.options if not (o.under or o.asks) and o.key != "back"]
    return chance.pick(written) if chance.below(2) else sensible_bot(prompt, world, chance)


def reading(name, seed):
    """A game's story, without its dice or the blows of its fights."""
    system = SYSTEMS[seed % len(SYSTEMS)]
    if name.startswith("saga:"):
        script = Script(open_saga(name.removeprefix("saga:"), seed).adventure, systems.load(system))
    else:
        script = script_for(find(name, home()), system, seed)
    game = begin(script, seed)
    story_labels = set()

    def bot(prompt, world, chance):
        if prompt.kind in (PromptKind.SCENE, PromptKind.ROAD):
            story_labels.update(option.label for option in prompt.options)
        return curious_bot(prompt, world, chance)

    play_with(bot, game)
    yield f"\n\n######## {name}, seed {seed}, {script.system.id}"
    fighting, said, people = False, "", {}
    for entry in (event for step in game.timeline.steps for event in step.events):
        if entry.tag == "health" and entry.state is State.DEAD and entry.who in people:
            yield f"  [{people[entry.who].name} dies]"
        elif entry.tag == "person" and not entry.person.nameless:
            people[entry.person.id] = entry.person
        elif not isinstance(entry, Entry):
            continue
        elif entry.tag == "fight":
            fighting = True
            yield f"  [{entry.words}]"
        elif entry.tag == "fight_ended":
            fighting = False
            yield f"  [{entry.words}{f': {said}' if entry.upshot is Upshot.TALKED else ''}]"
        elif entry.tag == "answer" and entry.key == TALK:
            said = entry.label
        elif entry.words.startswith("You go on as"):
            yield f"  {entry.words}"
        elif entry.words.startswith("Aim: "):
            yield f"  [{entry.words.partition('. ')[0]}]"
        elif fighting or (entry.tag == "answer" and entry.label not in story_labels):
            continue
        elif entry.tag == "roll" and entry.good is not None:
            yield "  [success]" if entry.good else "  [failure]"
        elif isinstance(entry, _SHOWN) or entry.voice not in _MECHANICS or _bears_out(entry):
            yield entry_text(entry).strip("\n")


def _bears_out(entry):
    """A clue or an item that is won again is named, and not told twice."""
    return entry.words.startswith("It bears out") or entry.words.endswith(" already")


_MECHANICS = (Voice.RULES, Voice.HINT)

if __name__ == "__main__":
    for seed in sys.argv[2:]:
        print("\n".join(reading(sys.argv[1], int(seed))))
