"""Small worlds for tests of rules, and a table to run them at."""

from collections import deque

from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import Style
from engine.dice.scripted import ScriptedDice
from engine.play.prompts import Answer
from engine.play.table import Table
from engine.state.fight import Field, Fight, Fighter
from engine.state.fold import fold
from engine.state.people import Person, State
from engine.state.world import Place, Premise, World


class ScriptedTable(Table, ScriptedDice):
    """Scripted dice with a world, which gives these answers and then takes the defaults."""

    def __init__(self, faces=None, answers=(), world=None, seed=0):
        Table.__init__(self, world or World())
        ScriptedDice.__init__(self, faces, seed)
        self.answers = deque(Answer(a) if isinstance(a, str) else a for a in answers)
        self.prompts = []
        self._flavour = Stream(seed, "flavour")

    def record(self, event):
        self.events.append(event)
        self.world = fold(self.world, [event])

    def choose(self, prompt):
        self.prompts.append(prompt)
        answer = self.answers.popleft() if self.answers else Answer(prompt.default)
        prompt.option(answer.key)
        self.typed = answer.typed
        return answer.key

    def flavour(self):
        return self._flavour


def person(system, id, sheet, **fields):
    """Someone at full health, named after their id."""
    health = system.sheets.health(sheet)
    made = Person(id, id.title(), id.title(), sheet=sheet, health=health, max_health=health)
    made = evolve(made, state=State.UP, **fields)
    return evolve(made, counters={**system.sheets.counters(made), **made.counters})


def world(system, party, others=(), **fields):
    """A first scene with these people in it."""
    arms = {str(style): str(style) for style in Style}
    return World(
        premise=Premise(system=system.id, clock="Doom", clock_size=8, arms=arms),
        scene=Place("test", "A test", visit=1),
        people={p.id: p for p in (*party, *others)},
        party=tuple(p.id for p in party),
        **fields,
    )


def fight(system, ours, theirs, places=None, field=None, round=1):
    """A fight at the first fighter's turn. `places` maps ids to where they stand."""
    fighters = {
        p.id: Fighter(ours=p in ours, place=(places or {}).get(p.id, 0)) for p in (*ours, *theirs)
    }
    battle = Fight(
        "",
        system.combat.layout,
        field or Field(),
        fighters,
        order=tuple(fighters),
        round=round,
        turn=0,
    )
    return world(system, ours, theirs, fight=battle, fights=1)
