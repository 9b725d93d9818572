"""Draws the party in a side panel: their health, and their sheets."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from engine.base.text import capital
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.sheets import Section
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import abreast, cut_to, fitted, spaced, wrapped
from tui.views.sheets import ShowsSheets, section_lines
from tui.views.wording import condition, shown_numbers


def health(person: Person, inks: Inks, cells: int) -> Text:
    """A bar of so many cells with the figure beside it, or a word for someone who has fallen."""
    if not person.up:
        return Text(condition(person), inks.bad)
    share = min(1.0, max(0.0, person.health / max(1, person.max_health)))
    cells = min(cells, max(1, person.max_health))
    full = min(cells - (share < 1), max(1, round(share * cells)))
    ink = inks.good if share > 0.5 else inks.accent if share > 0.25 else inks.bad
    return Text.assemble(
        ("█" * full, ink), ("░" * (cells - full), inks.muted), (f" {person.health:2}", inks.text)
    )


def title(text: str, inks: Inks) -> list[Text]:
    """A heading in a panel, with a blank line above it."""
    return [Text(), Text(text.upper(), inks.muted)]


def party(rules: ShowsSheets, world: World, inks: Inks, width: int, rows: int) -> list[Text]:
    """Each member's health, and as much more about them as fits in so many rows."""
    members = [person for person in world.members if not person.lost] or world.members[:1]
    lines: list[Text] = []
    for person in members:
        summary, numbers = rules.summary(world, person), shown_numbers(person.counters)
        if rows >= 4 * len(members):
            lines += [
                Text(capital(person.name), inks.strong),
                Text.assemble(
                    health(person, inks, min(14, width - 8)),
                    (f"/{person.max_health}" if person.up else "", inks.muted),
                ),
                Text(summary, inks.muted),
                *(wrapped(Text(", ".join(numbers), inks.accent), width) if numbers else ()),
            ]
        else:
            lines.append(spaced(Text(person.label, inks.strong), health(person, inks, 6), width))
            if rows >= 2 * len(members):
                shown = "".join(f"{number}; " for number in numbers)
                more = Text.assemble(" ", (shown, inks.accent), (summary, inks.muted))
                lines.append(fitted(more, width))
    return lines


def sheets(rules: ShowsSheets, world: World, inks: Inks, width: int, height: int) -> list[Text]:
    """The party with their whole sheets, as far as those fit."""
    several = len(world.members) > 1
    lines = party(rules, world, inks, width, 2 * len(world.members) if several else height)
    for person in world.able:
        lines += [Text(), Text(person.name, inks.heading)] if several else []
        for section in rules.describe(world, person):
            lines += [*title(section.title, inks), *_table(section.rows, inks, width)]
    return cut_to(lines, height, inks.hint, "c")


def _table(rows: Sequence[tuple[str, ...]], inks: Inks, width: int) -> list[Text]:
    """A section of a sheet in columns, with as many of them as fit."""
    half, columns = width // 2, max(map(len, rows), default=0)

    def lined_up(columns: int) -> list[str]:
        section = Section("", tuple(row[:columns] for row in rows))
        return [line[2:] for line in section_lines([section])][1:]

    if rows and not rows[0][0]:
        # A grid with a heading over each column is all figures, and none can be spared.
        lines = [cell for row in rows for cell in row if cell]
    elif columns == 2 and max(map(cell_len, lined_up(2))) > width:
        name = min(half, max(cell_len(row[0]) for row in rows) + 2)
        return [line for row in rows for line in _defined(row, name, inks, width)]
    else:
        tables = map(lined_up, range(columns, 1, -1))
        lines = next((t for t in tables if max(map(cell_len, t)) <= width), lined_up(1))
    drawn = [Text(line, inks.text) for line in lines]
    for line in drawn:
        line.highlight_regex(r"\b\d+%?", inks.accent)
    if max(map(cell_len, lines), default=0) > half:
        return [part for line in drawn for part in wrapped(line, width, hang="  ")]
    return abreast([drawn[::2], drawn[1::2]], [half + 1, width - half - 1])


def _defined(row: tuple[str, ...], column: int, inks: Inks, width: int) -> list[Text]:
    """A name, with what it means beside it, or beneath it if the name is long."""
    name, meaning = Text(row[0], inks.text), Text("".join(row[1:]), inks.muted)
    if name.cell_len < column:
        return wrapped(meaning, width, fitted(name, column))
    return [*wrapped(name, width), *wrapped(meaning, width, "  ")]
