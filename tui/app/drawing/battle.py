"""Draws who is where in a fight: facing ranks, a strip in metres, or boxes for groups."""

from collections import defaultdict
from itertools import pairwise

from rich.text import Text

from engine.base.vocabulary import Crowd
from engine.state.fight import MELEE, AimKind, Layout
from engine.state.people import Person
from engine.state.world import World
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import abreast, fitted, pips, wrapped
from tui.views.fights import one_word

Places = dict[int, list[Person]]

_LETTERS = (None, 9, 5, 4, 3)
"""How far names are cut down, in the order tried."""


def battle_picture(world: World, inks: Inks, width: int, briefly: bool = False) -> list[Text]:
    """The picture, over a rule that names the aim, the round and the conditions."""
    fight, places = world.battle, defaultdict[int, list[Person]](list)
    for person in world.both_sides:
        places[world.fighter(person).place].append(person)
    if places and fight.layout is Layout.GROUPS and fight.field.crowd is not Crowd.NONE:
        places.setdefault(MELEE, [])
    in_full = {Layout.RANKS: _ranks, Layout.STRIP: _strip, Layout.GROUPS: _groups}[fight.layout]
    draw = _on_one_line if briefly else in_full
    picture = draw(world, dict(sorted(places.items())), inks, max(20, width)) if places else []
    conditions = Text(" · ".join(fight.field.conditions), inks.muted)
    aim = _aim(world, inks, width - 2)
    both = Text(" · ", inks.muted).join(filter(None, (aim, conditions)))
    captions = [both] if both.cell_len + 2 <= width else [conditions, aim]
    return [*picture, *(_ruled(caption, inks, width) for caption in captions)]


def _on_one_line(world: World, places: Places, inks: Inks, width: int) -> list[Text]:
    """Ranks need no line, since the list of fighters says who is far off."""
    if (fight := world.battle).layout is Layout.RANKS:
        return []
    for letters in _LETTERS:
        line, gaps = Text(), {high: f" ─ {high - low} m ─ " for low, high in pairwise(places)}
        for place, people in places.items():
            names = _together(world, people, inks, letters)
            if fight.layout is Layout.STRIP:
                line.append_text(Text.assemble((gaps.get(place, ""), inks.muted), names))
            else:
                throng = "" if fight.field.crowd is Crowd.NONE else " ░░░"
                title, throng = ("melee", throng) if place == MELEE else (place, "")
                ends = (f" ( {title}: ", inks.muted), (f"{throng} ) ", inks.muted)
                line.append_text(Text.assemble(ends[0], names, ends[1]))
        if line.cell_len <= width:
            break
    line.align("center", width)
    return [line]


def _aim(world: World, inks: Inks, width: int) -> Text:
    """The aim, its rounds, and a pip for each success or setback that would settle it."""
    fight, aim = world.battle, world.battle.aim
    if aim is None:
        return Text(f"Round {max(1, fight.round)}", inks.text)
    tally = {AimKind.HOLD: "past", AimKind.PROTECT: "hurt"}.get(aim.kind, "done")
    standing = Text.assemble(
        (f" · round {max(1, fight.round)}/{aim.rounds} · {tally} ", inks.text),
        pips(aim.count, aim.needed, inks.bad if aim.kind.defensive else inks.good, inks.muted),
    )
    label = Text(aim.label, inks.heading)
    return Text.assemble(fitted(label, min(label.cell_len, width - standing.cell_len)), standing)


def _ruled(caption: Text, inks: Inks, width: int) -> Text:
    middle = Text.assemble(" ", caption, " ") if caption else caption
    side = "─" * max(0, (width - middle.cell_len) // 2)
    return Text.assemble((side, inks.line), middle, (side + "─", inks.line))


def _marked(world: World, person: Person, inks: Inks, letters: int | None) -> Text:
    ink = inks.strong if world.fighter(person).ours else inks.bad
    acting = "▸" if person.id == world.battle.acting else ""
    return Text.assemble((acting, inks.heading), (_shortened(world, person, letters), ink))


def _together(world: World, people: list[Person], inks: Inks, letters: int | None) -> Text:
    marks = (_marked(world, person, inks, letters) for person in people)
    return Text(" " if letters else ", ", inks.muted).join(marks)


def _names(world: World, people: list[Person], inks: Inks, width: int, rows: int = 1) -> list[Text]:
    """People by name if that fits in so many rows, and otherwise as briefly as it takes."""
    if len(people) <= rows:
        marks = [_marked(world, person, inks, None) for person in people]
        if all(mark.cell_len <= width for mark in marks):
            return marks or [Text()]
    # A whole name could be folded in the middle, so several rows take one word for each.
    for letters in _LETTERS[1:] if rows > 1 else _LETTERS:
        if len(lines := wrapped(_together(world, people, inks, letters), width)) <= rows:
            break
    return lines[:rows]


def _shortened(world: World, person: Person, letters: int | None) -> str:
    """A name, or the start of the one word that tells someone apart."""
    name = person.label if letters is None else one_word(world, person)
    if letters is not None and not name[-1:].isdigit():
        name = name[:letters]
    return name.replace(" ", "\u00a0")


def _ranks(world: World, places: Places, inks: Inks, width: int) -> list[Text]:
    def rank(ours: bool, far: bool) -> list[Person]:
        return [p for p in world.side(ours) if bool(world.fighter(p).place) == far]

    ranks = [rank(True, True), rank(True, False), rank(False, False), rank(False, True)]
    shown = [index for index, people in enumerate(ranks) if people or index in (1, 2)]
    room = (width - 3 * (len(shown) - 1)) // len(shown)
    columns = [_names(world, ranks[index], inks, room, rows=3) for index in shown]
    rows = max(map(len, columns))
    blocks, widths = [], []
    for index, column in zip(shown, columns, strict=True):
        if len(shown) > 2:
            column.insert(0, Text("far" if index in (0, 3) else "near", inks.muted))
        for line in column:
            line.align("right" if index < 2 else "left", room)
        gap = Text(" ┃ ", inks.accent) if index == 1 else Text(" ┊ ", inks.line)
        blocks += [column, [gap] * (rows + 1 if len(shown) > 2 else rows)]
        widths += [room, 3]
    return abreast(blocks[:-1], widths[:-1])


def _strip(world: World, places: Places, inks: Inks, width: int) -> list[Text]:
    """Places keep their order and share the width; the true gaps are written between them."""
    gaps = [high - low for low, high in pairwise(places)]
    span = min(width - 12, max(10, 2 * sum(gaps)) + 7 * len(gaps)) if gaps else 0
    least = min(7, span // max(1, len(gaps)))
    steps = [least + (span - least * len(gaps)) * gap // sum(gaps) for gap in gaps]
    columns = [(width - sum(steps)) // 2 + sum(steps[:index]) for index in range(len(places))]
    ruler = Text("┄" * columns[0], inks.line)
    for index, people in enumerate(places.values()):
        sides = {world.fighter(person).ours for person in people}
        ruler.append(
            "×" if len(sides) == 2 else "●" if True in sides else "◆",
            inks.heading if True in sides else inks.bad,
        )
        if index < len(gaps):
            label = f" {gaps[index]} m " if steps[index] > 6 else str(gaps[index])
            ruler.append(
                label.center(steps[index] - 1, "─")[: max(0, steps[index] - 1)], inks.muted
            )
    ruler.append("┄" * (width - ruler.cell_len), inks.line)
    rows = []
    for ours in (True, False):
        sides_at = [
            [p for p in people if world.fighter(p).ours == ours] for people in places.values()
        ]
        spots = [
            (column, people) for column, people in zip(columns, sides_at, strict=True) if people
        ]
        rows.append(_along(world, spots, inks, width))
    return [rows[0], ruler, rows[1]]


def _along(world: World, spots: list[tuple[int, list[Person]]], inks: Inks, width: int) -> Text:
    """Names over their columns, all cut down alike until none crowds the next."""
    limits = [*(column - 1 for column, _ in spots[1:]), width]
    for letters in _LETTERS:
        row, fits = Text(), True
        for (column, people), limit in zip(spots, limits, strict=False):
            name = _together(world, people, inks, letters)
            centred = min(column - name.cell_len // 2, limit - name.cell_len)
            start = max(row.cell_len + bool(row), centred)
            row = Text.assemble(row, " " * (start - row.cell_len), name)
            fits &= row.cell_len <= limit
        if fits:
            break
    return row


def _groups(world: World, places: Places, inks: Inks, width: int) -> list[Text]:
    field = world.battle.field

    def leaning(place: int) -> float:
        """The heroes' groups stand on the left, and the melee between the sides."""
        ours = [world.fighter(person).ours for person in places[place]]
        return 0.5 if place == MELEE else 1 - sum(ours) / len(ours)

    room = max(5, min(28, width // len(places)))
    boxes = []
    for place in sorted(places, key=leaning):
        title = "the melee" if place == MELEE else f"group {place}" if room > 12 else str(place)
        top = f"╭ {title} ".ljust(room - 1, "─")[: room - 1] + "╮"
        box = [Text(top, inks.muted)]
        for ours in (True, False):
            people = [person for person in places[place] if world.fighter(person).ours == ours]
            throng = " ░░░" if place == MELEE and field.has_crowd(ours) else ""
            (line,) = _names(world, people, inks, room - 3 - len(throng))
            line = Text.assemble(
                " " if people else "", line, (throng, inks.text if ours else inks.bad)
            )
            box.append(Text.assemble(("│", inks.muted), fitted(line, room - 2), ("│", inks.muted)))
        boxes.append([*box, Text("╰" + "─" * (room - 2) + "╯", inks.muted)])
    return abreast([[], *boxes], [max(0, width - room * len(boxes)) // 2, *[room] * len(boxes)])
