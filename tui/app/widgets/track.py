"""The timeline under a replay: how far it has got, and where the scenes begin."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual import events

from tui.app.drawing.typesetting import spaced
from tui.app.widgets.canvas import Canvas

CELLS_A_MARK = 3
"""Scenes are marked only if the timeline has this much room for each."""


class Track(Canvas):
    """A line of status over a timeline that can be clicked or dragged along."""

    DEFAULT_CSS = "Track { height: 3; padding: 0 1; border-top: solid $foreground 25%; }"

    def __init__(
        self,
        steps: int,
        scenes: Sequence[int],
        status: Callable[[], tuple[str, str]],
        picked: Callable[[int], object],
    ) -> None:
        super().__init__()
        self._steps, self._scenes, self._status, self._picked = steps, scenes, status, picked
        self._step = 1

    def move_to(self, step: int) -> None:
        """Put the marker at a step."""
        self._step = step
        self.redraw()

    def draw(self, width: int, height: int) -> list[Text]:
        def column(step: int) -> int:
            return round((step - 1) * (width - 1) / max(1, self._steps - 1))

        inks, here = self.inks, column(self._step)
        marks = {*map(column, self._scenes)} if len(self._scenes) * CELLS_A_MARK < width else set()
        line = Text.assemble(
            ("".join("┿" if x in marks else "━" for x in range(here)), inks.accent),
            ("●", inks.heading),
            ("".join("┼" if x in marks else "─" for x in range(here + 1, width)), inks.muted),
        )
        state, more = self._status()
        place = f"Step {self._step} of {self._steps}"
        left = Text.assemble((place, inks.strong), "  ", (state, inks.muted))
        right = Text.assemble((more and f" {more} ", inks.heading + inks.reverse))
        return [spaced(left, right, width), line]

    def on_mouse_down(self, event: events.MouseEvent) -> None:
        if offset := event.get_content_offset(self):
            self._picked(1 + round(offset.x * (self._steps - 1) / max(1, self.size.width - 1)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self.on_mouse_down(event)
