"""Draws everyone in a fight: their health, their marks and what each foe is about to do."""

from rich.style import Style
from rich.text import Text

from engine.state.fight import Layout, Plan
from engine.state.people import Person
from engine.state.world import World
from tui.app.drawing.colours import Inks
from tui.app.drawing.party import health
from tui.app.drawing.typesetting import abreast, fitted, spaced
from tui.views.fights import intent_words, marks_of, one_word


def turn_order(world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The fighters in the order of their turns. The fallen give way first, and then marks."""
    people = [world.people[id] for id in world.battle.everyone]
    intents = sum(bool(intent_words(world, person)) for person in people)
    if len(people) + intents > height:
        people = [p for p in people if world.fighting(p) or world.fighter(p).ours]
    marked = [person for person in people if world.fighting(person) and marks_of(world, person)]
    spare = height - len(people) - intents
    lines = [Text(f"ROUND {max(1, world.battle.round)}", inks.muted)] if spare > len(marked) else []
    for person in people:
        lines.append(_row(world, person, inks, width))
        if words := intent_words(world, person):
            lines.append(fitted(Text(f"  {words}", _urgency(world, person, inks)), width))
        if person in marked[: max(0, spare)]:
            lines.append(
                fitted(Text(f"  {', '.join(marks_of(world, person))}", inks.accent), width)
            )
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
    names = [p.label if len(p.label) <= longest else one_word(world, p) for p in people]
    column = min(longest, max(map(len, names), default=0)) + 1
    lines = []
    for person, name in zip(people, names, strict=True):
        line = fitted(_name(world, person, name, inks), column)
        line = Text.assemble(line, " ", _state(world, person, inks, 3))
        far = world.battle.layout is Layout.RANKS and world.fighter(person).place
        facts = [
            Text("far" if far else "", inks.muted),
            Text(intent_words(world, person), _urgency(world, person, inks)),
            Text(", ".join(marks_of(world, person)), inks.accent),
        ]
        if any(facts) and world.fighting(person):
            line = Text.assemble(line, "  ", Text(" · ", inks.muted).join(filter(None, facts)))
        lines.append(line)
    return lines


def _state(world: World, person: Person, inks: Inks, cells: int) -> Text:
    return Text("fled", inks.muted) if world.fighter(person).away else health(person, inks, cells)


def _name(world: World, person: Person, name: str, inks: Inks) -> Text:
    ink = inks.strong if world.fighter(person).ours else inks.bad
    sign = "▸" if person.id == world.battle.acting else " "
    return Text.assemble(
        (sign, inks.heading), (name, ink if world.fighting(person) else inks.muted)
    )


def _row(world: World, person: Person, inks: Inks, width: int) -> Text:
    state = _state(world, person, inks, max(3, width // 3 - 4))
    name = _name(world, person, person.label, inks)
    if name.cell_len + state.cell_len >= width:
        name = _name(world, person, one_word(world, person), inks)
    return spaced(name, state, width)


def _urgency(world: World, foe: Person, inks: Inks) -> Style:
    """Whatever works against the aim stands out, and what is harmless recedes."""
    intent = world.fighter(foe).intent
    if intent and intent.plan in (Plan.PRESS, Plan.BLOCK, Plan.RUN):
        return inks.heading
    return inks.muted if intent and intent.plan in (Plan.WAIT, Plan.BREAK) else inks.text
