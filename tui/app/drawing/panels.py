"""Draws what stands round the story: the banner, the party, their things and the people here."""

from collections.abc import Iterator
from itertools import islice

from rich.text import Text

from engine.base.text import capital, counted
from engine.base.vocabulary import Attitude, ThingKind
from engine.gm.rulings.flair import unused_features
from engine.state.people import Person, State
from engine.state.world import QUESTS, World
from tui.app.drawing.colours import Inks
from tui.app.drawing.party import health, party, title
from tui.app.drawing.pins import pins
from tui.app.drawing.typesetting import at_most, cut_to, fitted, pips, spaced, wrapped
from tui.views.map import HERE, VISITED, trail_lines
from tui.views.sheets import ShowsSheets, holdings, met, regard
from tui.views.wording import shown_numbers

LOOSE_END = "∿"


def banner(world: World, rules: str, inks: Inks, width: int) -> Text:
    """Where the heroes are, under which rules, and how the clock stands."""
    premise, scene = world.premise, world.scene
    filled, size = world.clock, premise.clock_size
    ink = inks.bad if filled * 3 >= size * 2 else inks.accent
    gauge = pips(filled, size, ink, inks.muted)
    right = Text.assemble((f"{rules}  ", inks.muted), (f"{premise.clock[:20]} ", inks.text), gauge)
    place = Text(f"{scene.visit}. {scene.title}", inks.strong)
    left = Text.assemble((premise.title, inks.heading), (" · ", inks.muted), place)
    return spaced(left if left.cell_len + right.cell_len < width else place, right, width)


def _person(world: World, person: Person, inks: Inks, width: int, fully: bool) -> Iterator[Text]:
    side = person.attitude.rung - Attitude.NEUTRAL.rung
    ink = inks.good if side > 0 else inks.bad if side < 0 else inks.muted
    yield spaced(
        Text(capital(person.name if fully else person.short), inks.text),
        Text(regard(world, person), ink),
        width,
    )
    about = [person.trade] if fully else []
    about += [f"wants {person.want}"] if person.want else []
    lines = wrapped(Text("; ".join(about), inks.muted), width, " ") if about else []
    yield from at_most(lines, 4 if fully else 2, inks.muted, width)


def _here(world: World) -> list[Person]:
    if world.result:
        return []  # The epilogue has the last word on everyone.
    people = (world.people[id] for id in world.scene.present[-6:] if id not in world.party)
    return [person for person in people if not person.lost and person.state is not State.UNMET]


def glance(rules: ShowsSheets, world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The party, the people here and the heroes' things, for a narrow panel."""
    most = max(2, height // 4) if world.free_play else max(4, height // 2)
    lines = party(rules, world, inks, width, most)
    lines += pins(world, inks, width, height - len(lines))
    if world.free_play and len(lines) >= height - 1:
        return lines
    here = [line for person in _here(world) for line in _person(world, person, inks, width, False)]
    things = list(world.things.values())
    inks_of = {ThingKind.ITEM: inks.text, ThingKind.TROUBLE: inks.bad}
    names = [Text(t.name, inks_of[t.kind]) for t in reversed(things) if t.kind in inks_of]
    clues = sum(thing.kind is ThingKind.CLUE for thing in things)
    counts = [world.premise.price(world.money), *([counted(clues, "clue")] if clues else [])]
    carried = Text(", ", inks.muted).join([Text(", ".join(counts), inks.muted), *names])
    features = ", ".join(unused_features(world))
    blocks = (
        at_most(here, max(2, height - len(lines) - 4), inks.muted, width),
        [
            line
            for thread in ([] if world.free_play else world.threads[-2:])
            for line in wrapped(Text(thread.name, inks.speech), width, f"{LOOSE_END} ")
        ],
        wrapped(carried, width),
        wrapped(Text(f"Here: {features}", inks.muted), width) if features else [],
    )
    for block in filter(None, blocks):
        lines += [Text(), *block]
    return cut_to(lines, height, inks.hint, "c")


def strip(world: World, inks: Inks, width: int) -> Text:
    """The party, their money, loose ends and things on one line, as far as those fit whole."""
    members = [person for person in world.members if not person.lost] or world.members[:1]
    cells = 6 if len(members) < 3 else 2
    line = Text("  ").join(
        Text.assemble((f"{person.label} ", inks.strong), health(person, inks, cells))
        for person in members
    )
    things = [*world.things.values()][::-1]
    clues = sum(thing.kind is ThingKind.CLUE for thing in things)
    parts = [
        *(Text(number, inks.accent) for number in shown_numbers(world.lead.counters)),
        Text(world.premise.price(world.money), inks.muted),
        *(Text(f"{LOOSE_END} {thread.name}", inks.speech) for thread in reversed(world.threads)),
        *(Text(t.name, inks.bad) for t in things if t.kind is ThingKind.TROUBLE),
        *([Text(counted(clues, "clue"), inks.muted)] if clues else []),
        *(Text(t.name, inks.text) for t in things if t.kind is ThingKind.ITEM),
    ]
    left_out = 0
    for part in parts:
        longer = Text.assemble(line, (" · ", inks.muted), part)
        if longer.cell_len <= width - len(" +99"):
            line = longer
        else:
            left_out += 1
    return spaced(line, Text(f"+{left_out}" if left_out else "", inks.hint), width)


def _trail(world: World, inks: Inks, width: int, rows: int) -> list[Text]:
    """The end of the map."""
    lines = trail_lines(world, airy=False)[-rows:]
    ink = {HERE: inks.heading, VISITED: inks.text}
    return [
        fitted(Text(line, ink.get(line.lstrip("├╰│─ ")[0], inks.muted)), width) for line in lines
    ]


def quest(world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The goal, the people here, the map, the heroes' things and the cast, for a tall panel."""
    lines = [*title("Goal", inks)[1:], *wrapped(Text(world.premise.goal, inks.speech), width)]
    if world.free_play:
        lines += [*title("Pinned", inks), *pins(world, inks, width, height // 2)]
    here, features = _here(world), unused_features(world)
    if here or features:
        lines += title("Here", inks)
        lines += (line for person in here for line in _person(world, person, inks, width, True))
        if features:
            lines += wrapped(Text(capital(", ".join(features)), inks.muted), width)
    if len(world.map) > 1 and not (world.fight or world.free_play):
        lines += [*title("The way so far", inks), *_trail(world, inks, width, height // 4)]
    groups = dict(holdings(world, but=QUESTS if world.free_play else ()))
    groups = {"Carrying": [world.premise.price(world.money), *groups.pop("Carrying", ())], **groups}
    for heading, names in groups.items():
        lines += title(heading, inks)
        lines += (
            line
            for name in names
            for line in wrapped(Text(capital(name), inks.text), width, hang=" ")
        )
    others = (p for p in islice(met(world), len(world.party), None) if p not in here)
    if elsewhere := list(islice(others, max(1, height - len(lines)))):
        lines += title("Met", inks)
        lines += (next(_person(world, person, inks, width, True)) for person in elsewhere)
    return lines
