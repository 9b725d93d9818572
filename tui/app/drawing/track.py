"""Draws the timeline under a replay: how far it has got, and where the scenes begin."""

from collections.abc import Sequence

from rich.text import Text

from tui.app.drawing.colours import Inks

CELLS_A_MARK = 3
"""Scenes are marked only if the timeline has this much room for each."""


def track(step: int, steps: int, scenes: Sequence[int], inks: Inks, width: int) -> Text:
    """The line, with its marker at a step."""
    here, *starts = (round((n - 1) * (width - 1) / max(1, steps - 1)) for n in (step, *scenes))
    marks = set(starts) if len(scenes) * CELLS_A_MARK < width else set()
    return Text.assemble(
        ("".join("┿" if x in marks else "━" for x in range(here)), inks.accent),
        ("●", inks.heading),
        ("".join("┼" if x in marks else "─" for x in range(here + 1, width)), inks.muted),
    )
