"""The base of every widget here: lines of styled text, drawn when they are first needed."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual.color import Color
from textual.filter import LineFilter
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
    """Most lines outlast a key, so each is made once."""
    return Strip(Text.assemble(Text(plain, style, spans=list(spans))).render(_CONSOLE))


class Box(Widget):
    """A container that draws nothing of its own, and that Textual never scrolls."""

    DEFAULT_CSS = "Box { visibility: hidden; } Canvas { visibility: visible; }"
    SCOPED_CSS = False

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
        # Textual's own would style every line afresh, which was most of the time that a key took.
        whole = self.region.size
        if self._drawn_for != (whole, self.app.theme):
            self._drawn_for = (whole, self.app.theme)
            self._strips = self._framed(whole)
        lines = self._strips[crop.y : crop.bottom]
        return lines if crop.width == whole.width else [s.crop(crop.x, crop.right) for s in lines]

    def _framed(self, whole: Size) -> list[Strip]:
        """The drawing within its padding and any plain border."""
        styles, gutter, (width, height) = self.styles, self.gutter, self.size
        left = ("│" if styles.border_left[0] else "").ljust(gutter.left)
        right = ("│" if styles.border_right[0] else "").rjust(gutter.right)
        top = [strip(Text("─" * whole.width, self.inks.line))] if styles.border_top[0] else []
        look = (self.rich_style, self.inks.line, tuple(self.get_line_filters()))
        lines = [*[_BLANK] * styles.padding.top, *self.draw(width, height)[:height]]
        lines += [_BLANK] * (whole.height - len(top) - len(lines))
        return [
            *(_finished(tuple(line), whole.width, "", "", *look) for line in top),
            *(_finished(tuple(line), whole.width, left, right, *look) for line in lines),
        ]


@lru_cache(maxsize=2048)
def _finished(
    line: tuple[Segment, ...],
    width: int,
    left: str,
    right: str,
    ground: Style,
    edge: Style,
    filters: tuple[LineFilter, ...],
) -> Strip:
    """A line between its edges, on its background, and without colour if that is asked for."""
    inside = Segment.adjust_line_length(list(line), max(0, width - len(left + right)))
    segments = [Segment(left, edge), *inside, Segment(right, edge)]
    segments = [Segment(text, ground + style) for text, style, _ in segments if text]
    for line_filter in filters:
        segments = line_filter.apply(segments, Color.from_rich_color(ground.bgcolor))
    return Strip(Segment.adjust_line_length(segments, width, ground), width)
