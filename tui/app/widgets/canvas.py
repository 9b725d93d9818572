"""The base of every widget here: lines of styled text, drawn when they are first needed."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from tui.app.drawing.colours import Inks, inks
from tui.app.drawing.typesetting import CONSOLE

_BLANK = Text()

Drawing = Callable[[Inks, int, int], Iterable[Text]]
"""Makes the lines for some styles, a width and a height."""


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

    def draw(self, width: int, height: int) -> list[Text]:
        """Every line."""
        return list(self._drawing(self.inks, width, height)) if self._drawing else []

    def indent(self, width: int) -> int:
        """How far in from the left the lines start."""
        return 0

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own would style every line afresh, which was most of the time that a key took.
        whole = self.outer_size
        if self._drawn_for != (whole, self.app.theme):
            self._drawn_for = (whole, self.app.theme)
            self._strips = self._framed(whole)
        lines = self._strips[crop.y : crop.bottom]
        return lines if crop.width == whole.width else [s.crop(crop.x, crop.right) for s in lines]

    def _framed(self, whole: Size) -> list[Strip]:
        """The drawing within its padding and any plain border."""
        styles, gutter = self.styles, self.styles.gutter
        width, height = max(0, whole.width - gutter.width), max(0, whole.height - gutter.height)
        left = ("│" if styles.border_left[0] else "").ljust(gutter.left + self.indent(width))
        right = ("│" if styles.border_right[0] else "").rjust(gutter.right)
        ground = Style(bgcolor=self.background_colors[1].rich_color) + self.inks.text
        look = (ground, self.inks.line, tuple(self.get_line_filters()))
        rule = [Text("─" * whole.width, self.inks.line)] if styles.border_top[0] else []
        lines = [*[_BLANK] * styles.padding.top, *self.draw(width, height)[:height]]
        lines += [_BLANK] * (whole.height - len(rule) - len(lines))
        return [
            *map(_frame(whole.width, "", "", *look), rule),
            *map(_frame(whole.width, left, right, *look), lines),
        ]


@lru_cache(maxsize=64)
def _frame(
    width: int, left: str, right: str, ground: Style, edge: Style, filters: tuple[LineFilter, ...]
) -> Callable[[Text], Strip]:
    """What puts a line between its edges, on its background, and without colour if so asked."""
    room, background = max(0, width - len(left + right)), Color.from_rich_color(ground.bgcolor)
    before, after = ([Segment(side, ground + edge)] if side else [] for side in (left, right))

    # Most lines outlast a key, so each is made once.
    @lru_cache(maxsize=256)
    def finished(plain: str, style: Style | str, spans: tuple[Span, ...]) -> Strip:
        base = (Span(0, len(plain), each) for each in (ground, style) if each)
        inside = list(Text(plain, spans=[*base, *spans], end="").render(CONSOLE)) if plain else []
        segments = [*before, *Segment.adjust_line_length(inside, room, ground), *after]
        for line_filter in filters:
            segments = line_filter.apply(segments, background)
        return Strip(Segment.adjust_line_length(segments, width, ground), width)

    return lambda line: finished(line.plain, line.style, tuple(line.spans))
