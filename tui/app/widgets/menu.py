"""A list to pick from, by number, arrows or mouse."""

from collections.abc import Awaitable, Callable, Sequence

from rich.text import Text
from textual import events

from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import fitted
from tui.app.widgets.canvas import Canvas

DrawRow = Callable[[int, Inks, int], Text]
"""Makes the line for a row, given styles and a width."""
Line = tuple[int, int] | str
"""One of a row's lines, or a heading."""
NUMBERED = 9
GUTTER = 4


class Menu(Canvas):
    """Draws only the rows in view, so that its length costs nothing."""

    def __init__(
        self, picked: Callable[[int], Awaitable[None]], moved: Callable[[], object]
    ) -> None:
        super().__init__()
        self.count = self.cursor = 0
        self.airy = False
        """Whether there is room for a blank line above each heading."""
        self.numbered = True
        self.runs_on: Sequence[Sequence[Text]] = ()
        """For each row, any lines that follow its first."""
        self._fills = 0
        self._picked, self._moved = picked, moved
        self._row: DrawRow = lambda index, inks, width: Text()
        self._heading: Callable[[int], str] = lambda index: ""
        self._top = 0
        self._at: list[int | None] = []

    def fill(
        self, count: int, row: DrawRow, cursor: int, heading: Callable[[int], str] = lambda i: ""
    ) -> None:
        """Take new rows. A row's heading is drawn above it if the row before has another."""
        self.count, self._row, self._heading = count, row, heading
        self._fills, self._at = self._fills + 1, []
        self.move_to(cursor)

    def move_to(self, index: int) -> None:
        """Highlight a row."""
        self.cursor = max(0, min(index, self.count - 1))
        self.redraw()
        self._moved()

    def start_at(self, index: int) -> None:
        """Before there are rows, have this one highlighted and at the top once there are."""
        self._top = self.cursor = index

    def open_at(self, index: int) -> None:
        """Highlight a row, with as much of what follows it in view as will fit."""
        self._top = index
        self.move_to(index)

    def move(self, by: int) -> None:
        """Highlight a neighbouring row, going round at the ends."""
        self.move_to((self.cursor + by) % max(1, self.count))

    def _lines(self, top: int, height: int) -> list[Line]:
        """The rows and headings that fit, starting from a row."""
        lines: list[Line] = []
        for index in range(top, min(self.count, top + height)):
            heading = self._heading(index)
            if heading and height > 2 and (index == top or heading != self._heading(index - 1)):
                lines += ["", heading] if self.airy and lines else [heading]
            lines += ((index, part) for part in range(self._last(index)[1] + 1))
        return lines[:height]

    def _last(self, index: int) -> tuple[int, int]:
        return index, len(self.runs_on[index]) if 0 <= index < len(self.runs_on) else 0

    def draw(self, width: int, height: int) -> list[Text]:
        inks = self.inks
        top = max(min(self._top, self.cursor), self.cursor - height + 1)
        while top < self.cursor and self._last(self.cursor) not in self._lines(top, height):
            top += 1
        while top and self._last(self.count - 1) in self._lines(top - 1, height):
            top -= 1
        self._top, lines = top, self._lines(top, height)
        self._at = [None if isinstance(line, str) else line[0] for line in lines]
        more = {0: "▴"} if top else {}
        if self._last(self.count - 1) not in lines:
            more[len(lines) - 1] = "▾"
        drawn = []
        for y, line in enumerate(lines):
            text = (
                Text(f" {line}", inks.muted) if isinstance(line, str) else self._drawn(*line, width)
            )
            text = Text.assemble(fitted(text, width - 1), (more.get(y, " "), inks.heading))
            if self._at[y] == self.cursor:
                text.stylize_before(inks.selected)
            drawn.append(text)
        return drawn

    def _drawn(self, index: int, part: int, width: int) -> Text:
        if part:
            return Text.assemble(" " * GUTTER, self.runs_on[index][part - 1])
        inks, chosen = self.inks, index == self.cursor
        number = str(index + 1) if index < NUMBERED and self.numbered else " "
        gutter = Text(
            f" {'▸' if chosen else ' '}{number} ", inks.heading if chosen else inks.accent
        )
        return Text.assemble(gutter, self._row(index, inks, width - GUTTER - 1))

    def _row_under(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        return self._at[offset.y] if offset and offset.y < len(self._at) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self._row_under(event)) is not None and index != self.cursor:
            self.move_to(index)

    def on_click(self, event: events.Click) -> None:
        # The second click of a double click would land on whatever the first one brought up.
        if (index := self._row_under(event)) is not None and event.chain == 1:
            self.app.call_later(self._clicked, index, self._fills)

    async def _clicked(self, index: int, fills: int) -> None:
        """A click waits its turn among the keys, and is void if they changed what it was on."""
        if fills == self._fills:
            await self._picked(index)

    def on_mouse_scroll_down(self) -> None:
        self.move_to(self.cursor + 1)

    def on_mouse_scroll_up(self) -> None:
        self.move_to(self.cursor - 1)
