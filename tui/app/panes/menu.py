"""A list to pick from, by number, arrows or mouse."""

from collections.abc import Callable, Container, Sequence

from rich.text import Text
from textual.geometry import Offset, Region

from tui.app.drawing.blocks import Block
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import fitted
from tui.forms.form import Field

DrawRow = Callable[[int], Sequence[Text]]
"""Makes the lines of the row with some index."""
NUMBERED = 9
GUTTER = 4
MARGINS = GUTTER + 1
"""The columns of a menu that its rows cannot use."""

_Part = tuple[int, int]
"""A row, and a line of it."""
_Line = list[_Part] | str
"""What is on a line of the screen: a row, several short ones, or a heading."""


def field_row(field: Field, label_width: int, chosen: bool, inks: Inks) -> Text:
    """A field's label and value."""
    label = Text(field.label, inks.strong if chosen else inks.text)
    if not field.value and not field.turn:
        return label
    left, right = ("‹ ", " ›") if field.turn and chosen else ("  ", "")
    value = (field.value, inks.accent if field.turn else inks.muted)
    return Text.assemble(
        fitted(label, label_width), (left, inks.heading), value, (right, inks.heading)
    )


class Menu:
    """Draws only the rows in view, so that its length costs nothing."""

    def __init__(self) -> None:
        self.count = self.cursor = 0
        self.fills = 0
        """How many times it has had new rows."""
        self.region = Region()
        self.airy = False
        """Whether there is room for a blank line above each heading."""
        self.numbered = True
        self.joined: Container[int] = ()
        """The rows that go on the line of the row before."""
        self._heading: Callable[[int], str] = lambda index: ""
        self._top = 0
        self._starts: list[list[tuple[int, int]]] = []
        """For each line as last drawn, the column at which each of its rows starts."""

    def fill(self, count: int, cursor: int, heading: Callable[[int], str] = lambda i: "") -> None:
        """Take new rows. A row's heading is drawn above it if the row before has another."""
        self.count, self._heading = count, heading
        self.fills, self._starts = self.fills + 1, []
        self.move_to(cursor)

    def move_to(self, index: int) -> None:
        """Highlight a row."""
        self.cursor = max(0, min(index, self.count - 1))

    def open_at(self, index: int) -> None:
        """Highlight a row, with as much of what follows it in view as will fit."""
        self._top = self.cursor = index

    def row_at(self, spot: Offset) -> int | None:
        """The row that was drawn at a spot of the screen, if any was."""
        x, y = spot - self.region.offset
        starts = self._starts[y] if self.region.contains(*spot) and y < len(self._starts) else []
        return next((index for start, index in reversed(starts) if start <= x), None)

    def draw(self, region: Region, row: DrawRow, inks: Inks) -> Block:
        """The rows round the highlighted one, with a sign at any end that has more beyond it."""
        self.region, self._starts, height = region, [], region.height

        def reaches(top: int, index: int) -> bool:
            lines = (line for line in self._lines(top, row) if isinstance(line, list))
            shown = [part for line in lines for each, part in line if each == index]
            return bool(shown) and len(shown) == len(row(index))

        top = min(self.cursor, max(self._top, self.cursor - height + 1))
        while top < self.cursor and not reaches(top, self.cursor):
            top += 1
        while top and reaches(top - 1, self.count - 1):
            top -= 1
        self._top, lines = top, self._lines(top, row)
        more = {0: "▴"} if top else {}
        if self.count and not reaches(top, self.count - 1):
            more[len(lines) - 1] = "▾"
        drawn = [self._drawn(line, more.get(y, " "), row, inks) for y, line in enumerate(lines)]
        return Block(region, drawn)

    def _lines(self, top: int, row: DrawRow) -> list[_Line]:
        """The rows and headings that fit, starting from a row."""
        lines: list[_Line] = []
        height = self.region.height
        for index in range(top, self.count):
            if index in self.joined and lines and isinstance(lines[-1], list):
                lines[-1].append((index, 0))
                continue
            if len(lines) >= height:
                break
            heading = self._heading(index)
            if heading and height > 2 and (index == top or heading != self._heading(index - 1)):
                lines += ["", heading] if self.airy and lines else [heading]
            lines += ([(index, part)] for part in range(len(row(index))))
        return lines[:height]

    def _drawn(self, line: _Line, sign: str, row: DrawRow, inks: Inks) -> Text:
        parts = line if isinstance(line, list) else []
        text = Text.assemble((f" {line}", inks.muted)) if isinstance(line, str) else Text()
        starts = []
        for index, part in parts:
            chosen, numbered = index == self.cursor, index < NUMBERED and self.numbered
            gutter = f" {'▸' if chosen else ' '}{index + 1 if numbered else ' '} "
            starts.append((text.cell_len, index))
            ink = inks.heading if chosen else inks.accent
            cell = Text.assemble((" " * GUTTER if part else gutter, ink), row(index)[part], " ")
            if index == parts[-1][0]:
                cell.rstrip()
                cell = fitted(cell, self.region.width - 1 - text.cell_len)
            if chosen:
                cell.stylize_before(inks.selected)
            text.append_text(cell)
        self._starts.append(starts)
        shade = inks.selected if parts and parts[-1][0] == self.cursor else None
        return Text.assemble(fitted(text, self.region.width - 1), (sign, inks.heading + shade))
