"""Draws everyone in a fight: their health, their marks and what each foe is about to do."""

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from engine.state.fight import Layout, Plan
from engine.state.people import Person
from engine.state.world import World
from tui.app.drawing.colours import Inks
from tui.app.drawing.party import health
from tui.app.drawing.typesetting import abreast, at_most, fitted, spaced, wrapped
from tui.views.fights import intent_words, marks_of, one_word


def turn_order(world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The fighters in the order of their turns. If rows are scarce, the fallen give way."""
    people = [world.people[id] for id in world.battle.everyone]
    if 2 * len(people) >= height:
        people = [p for p in people if world.fighting(p) or world.fighter(p).ours]
    lines = [Text("TURN ORDER", inks.muted)]
    for person in people:
        state = _state(world, person, inks, max(3, width // 3 - 4))
        name = _called(world, person, width - state.cell_len - 2)
        lines.append(spaced(_name(world, person, name, inks), state, width))
        if facts := _facts(world, person, inks):
            folded = wrapped(facts, width, "  ")
            lines += at_most(folded, 2 if 3 * len(people) < height else 1, inks.muted, width)
    return lines


def facing_sides(world: World, inks: Inks, width: int) -> list[Text]:
    """The heroes facing the foes who still stand, a line each, in the order of their turns."""
    people = [world.people[id] for id in world.battle.everyone]
    ours = [person for person in people if world.fighter(person).ours]
    foes = [person for person in people if person not in ours and world.fighting(person)]
    left, right = (_side(world, side, inks, width // 6) for side in (ours, foes))
    needs = [max((line.cell_len for line in side), default=0) for side in (left, right)]
    room = max(0, min(needs[0], max(width // 3, width - 2 - needs[1])))
    margin = max(0, width - room - 2 - needs[1]) // 2
    rule = [Text(" ┃", inks.accent)] * max(len(left), len(right))
    return abreast([[], left, rule, right], [margin, room, 2, width - margin - room - 2])


def _side(world: World, people: list[Person], inks: Inks, longest: int) -> list[Text]:
    names = [_called(world, person, longest) for person in people]
    column = min(longest, max(map(cell_len, names), default=0)) + 1
    lines = []
    for person, name in zip(people, names, strict=True):
        head, facts = fitted(_name(world, person, name, inks), column), _facts(world, person, inks)
        state = _state(world, person, inks, 3)
        lines.append(Text.assemble(head, " ", state, "  " if facts else "", facts))
    return lines


def _called(world: World, person: Person, longest: int) -> str:
    return person.label if cell_len(person.label) <= longest else one_word(world, person)


def _facts(world: World, person: Person, inks: Inks) -> Text:
    far = world.battle.layout is Layout.RANKS and world.fighter(person).place
    facts = (
        Text("far" if far else "", inks.muted),
        Text(intent_words(world, person), _urgency(world, person, inks)),
        Text(", ".join(marks_of(world, person)), inks.accent),
    )
    return Text(" · ", inks.muted).join(filter(None, facts)) if world.fighting(person) else Text()


def _state(world: World, person: Person, inks: Inks, cells: int) -> Text:
    return Text("fled", inks.muted) if world.fighter(person).away else health(person, inks, cells)


def _name(world: World, person: Person, name: str, inks: Inks) -> Text:
    ink = inks.strong if world.fighter(person).ours else inks.bad
    sign = "▸" if person.id == world.battle.acting else " "
    return Text.assemble(
        (sign, inks.heading), (name, ink if world.fighting(person) else inks.muted)
    )


def _urgency(world: World, foe: Person, inks: Inks) -> Style:
    """Whatever works against the aim stands out, and what is harmless recedes."""
    intent = world.fighter(foe).intent
    if intent and intent.plan in (Plan.PRESS, Plan.BLOCK, Plan.RUN):
        return inks.heading
    return inks.muted if intent and intent.plan in (Plan.WAIT, Plan.BREAK) else inks.text
