"""The base of every widget here: lines of styled text, drawn when they are first needed."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Span, Text
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from tui.app.looks import Inks, inks

_CONSOLE = Console()
_BLANK = Strip([])

Drawing = Callable[[Inks, int, int], Iterable[Text]]
"""Makes the lines for some styles, a width and a height."""


def wrapped(
    text: Text, width: int, lead: Text | str = "", hang: Text | str | None = None
) -> list[Text]:
    """Text folded to a width, with something before its first line and before the rest."""
    lead = Text(lead) if isinstance(lead, str) else lead
    hang = " " * lead.cell_len if hang is None else hang
    room = max(2, width - max(lead.cell_len, len(hang)))
    fits = "\n" not in text.plain and text.cell_len <= width - lead.cell_len
    lines = [text] if fits else text.wrap(_CONSOLE, room, overflow="fold")
    return [Text.assemble(hang if n else lead, line) for n, line in enumerate(lines)]


def fitted(text: Text, width: int) -> Text:
    """One line cut or padded to exactly a width."""
    line = Text.assemble(text)
    line.truncate(max(0, width), overflow="ellipsis" if width > 0 else "crop", pad=True)
    return line


def spaced(left: Text, right: Text, width: int) -> Text:
    """One line with something at each end. The left gives way."""
    return Text.assemble(fitted(left, width - right.cell_len - 1), " ", right)


def abreast(columns: Sequence[Sequence[Text]], widths: Sequence[int]) -> list[Text]:
    """Blocks of lines set side by side."""
    return [
        Text.assemble(
            *(
                fitted(column[row] if row < len(column) else Text(), width)
                for column, width in zip(columns, widths, strict=True)
            )
        )
        for row in range(max(map(len, columns), default=0))
    ]


def strip(text: Text) -> Strip:
    """A line as the terminal draws it."""
    return _strip(text.plain, text.style, tuple(text.spans))


@lru_cache(maxsize=1024)
def _strip(plain: str, style: Style | str, spans: tuple[Span, ...]) -> Strip:
    """Most lines outlast a key, and a strip remembers how it was padded and coloured."""
    return Strip(Text.assemble(Text(plain, style, spans=list(spans))).render(_CONSOLE))


class Box(Widget):
    """A widget that Textual never scrolls."""

    # Textual's own lays out the screen again after a change of height, a whole frame later.
    virtual_size = Reactive(Size(0, 0), repaint=False)


class Canvas(Box):
    """Shows a drawing. It holds no state of the game, so changing it never lays out the screen."""

    ALLOW_SELECT = False

    def __init__(self, drawing: Drawing | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self._drawing = drawing
        self._strips: list[Strip] = []
        self._drawn_for: object = None

    @property
    def inks(self) -> Inks:
        """The styles of the current theme."""
        return inks(self.app.theme)

    def show(self, drawing: Drawing) -> None:
        """Take a new drawing."""
        self._drawing = drawing
        self.redraw()

    def redraw(self) -> None:
        """Draw again when next painted."""
        self._drawn_for = None
        self.refresh()

    def set_height(self, rows: int) -> None:
        """Take up so many rows, laying out the screen only if that is a change."""
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def draw(self, width: int, height: int) -> list[Strip]:
        """Every line."""
        return (
            [strip(line) for line in self._drawing(self.inks, width, height)]
            if self._drawing
            else []
        )

    def render_lines(self, crop: Region) -> list[Strip]:
        width, height = size = self.size
        if self._drawn_for != (size, self.app.theme):
            self._drawn_for = (size, self.app.theme)
            lines, style = [*self.draw(width, height), *[_BLANK] * height], self.rich_style
            self._strips = [
                line.adjust_cell_length(width).apply_style(style) for line in lines[:height]
            ]
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else _BLANK
