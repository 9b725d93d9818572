"""Draws everyone in a fight: their health, their marks and what each foe is about to do."""

from rich.style import Style
from rich.text import Text

from engine.state.fight import Plan
from engine.state.people import Person
from engine.state.world import World
from tui.app.drawing.colours import Inks
from tui.app.drawing.party import health
from tui.app.drawing.typesetting import fitted, spaced
from tui.views.fights import intent_words, marks_of, one_word


def turn_order(world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The fighters in the order of their turns. Intent is the last thing to give way."""
    people = [world.people[id] for id in world.battle.everyone]
    intents = sum(bool(intent_words(world, person)) for person in people)
    if len(people) + intents > height:
        people = [p for p in people if world.fighting(p) or world.fighter(p).ours]
    if len(people) + intents > height:
        return [_crammed(world, person, inks, width) for person in people]
    marked = [person for person in people if world.fighting(person) and marks_of(world, person)]
    spare = height - len(people) - intents
    lines = [Text(f"ROUND {max(1, world.battle.round)}", inks.muted)] if spare > len(marked) else []
    for person in people:
        lines.append(_row(world, person, inks, width))
        if words := intent_words(world, person):
            lines.append(fitted(Text(f"  {words}", _urgency(world, person, inks)), width))
        if person in marked[:spare]:
            lines.append(
                fitted(Text(f"  {', '.join(marks_of(world, person))}", inks.accent), width)
            )
    return lines


def _name(world: World, person: Person, name: str, inks: Inks) -> Text:
    ink = inks.strong if world.fighter(person).ours else inks.bad
    sign = "▸" if person.id == world.battle.acting else " "
    return Text.assemble(
        (sign, inks.heading), (name, ink if world.fighting(person) else inks.muted)
    )


def _row(world: World, person: Person, inks: Inks, width: int) -> Text:
    away = world.fighter(person).away
    state = Text("fled", inks.muted) if away else health(person, inks, max(3, width // 3 - 4))
    name = _name(world, person, person.label, inks)
    if name.cell_len + state.cell_len >= width:
        name = _name(world, person, one_word(world, person), inks)
    return spaced(name, state, width)


def _crammed(world: World, person: Person, inks: Inks, width: int) -> Text:
    if not (words := intent_words(world, person, briefly=True)):
        return _row(world, person, inks, width)
    name = fitted(_name(world, person, one_word(world, person), inks), width // 3)
    left = Text.assemble(name, " ", (words, _urgency(world, person, inks)))
    return spaced(left, health(person, inks, 1), width)


def _urgency(world: World, foe: Person, inks: Inks) -> Style:
    """Whatever works against the aim stands out, and what is harmless recedes."""
    intent = world.fighter(foe).intent
    if intent and intent.plan in (Plan.PRESS, Plan.BLOCK, Plan.RUN):
        return inks.heading
    return inks.muted if intent and intent.plan in (Plan.WAIT, Plan.BREAK) else inks.text
