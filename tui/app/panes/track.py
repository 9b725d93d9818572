"""The timeline under a replay: how far it has got, and where the scenes begin."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Offset, Region

from tui.app.drawing.blocks import Block
from tui.app.drawing.colours import Inks

CELLS_A_MARK = 3
"""Scenes are marked only if the timeline has this much room for each."""


class Track:
    """A timeline that can be clicked or dragged along."""

    def __init__(self, steps: int, scenes: Sequence[int]) -> None:
        self._steps, self._scenes = steps, scenes
        self._region = Region()

    def draw(self, region: Region, step: int, inks: Inks) -> Block:
        """The line, with its marker at a step."""
        self._region, width = region, region.width

        def column(step: int) -> int:
            return round((step - 1) * (width - 1) / max(1, self._steps - 1))

        here = column(step)
        marks = {*map(column, self._scenes)} if len(self._scenes) * CELLS_A_MARK < width else set()
        line = Text.assemble(
            ("".join("┿" if x in marks else "━" for x in range(here)), inks.accent),
            ("●", inks.heading),
            ("".join("┼" if x in marks else "─" for x in range(here + 1, width)), inks.muted),
        )
        return Block(region, [line])

    def step_at(self, spot: Offset) -> int | None:
        """The step at a spot of the screen, if that is on the line or just above it."""
        if not self._region.grow((1, 0, 0, 0)).contains(*spot):
            return None
        share = (spot.x - self._region.x) / max(1, self._region.width - 1)
        return 1 + round(share * (self._steps - 1))
