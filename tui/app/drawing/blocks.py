"""Sets blocks of styled lines in their places, as the rows of a screen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual.geometry import Region
from textual.strip import Strip

from tui.app.drawing.colours import Inks

_BLANK = Text()


class Block(NamedTuple):
    """Lines that are cut or padded to fill a region. No two blocks of a screen overlap."""

    region: Region
    lines: Sequence[Text]
    shaded: bool = False


def top_of(region: Region, rows: int) -> tuple[Region, Region]:
    """So many rows from the top of a region, if it has them, and the rest."""
    return region.split_horizontal(max(0, min(rows, region.height)))


def foot_of(region: Region, rows: int) -> tuple[Region, Region]:
    """So many rows from the foot of a region, if it has them, and the rest."""
    return top_of(region, region.height - rows)[::-1]


def centred(region: Region, width: int, height: int | None = None) -> Region:
    """A region of at most that size, in the middle of another."""
    width, height = min(width, region.width), min(height or region.height, region.height)
    x, y = (region.width - width) // 2, (region.height - height) // 2
    return Region(region.x + x, region.y + y, width, height)


def inset(region: Region, top: int = 0) -> Region:
    """A region less a column at each side, and perhaps some rows at the top."""
    return region.shrink((top, 1, 0, 1))


def bar(region: Region, line: Text) -> Block:
    """A shaded line across a region, starting a column in."""
    return Block(region, [Text.assemble(" ", line)], shaded=True)


def upright(x: int, beside: Region, inks: Inks) -> Block:
    """A rule down a column, as tall as a region."""
    return Block(Region(x, beside.y, 1, beside.height), [Text("│", inks.line)] * beside.height)


def frame(region: Region, ink: Style) -> Iterator[Block]:
    """A border round the edge of a region, with a blank column inside each upright."""
    x, y, width, height = region
    across = "─" * (width - 2)
    yield Block(Region(x, y, width, 1), [Text(f"╭{across}╮", ink)])
    yield Block(Region(x, y + height - 1, width, 1), [Text(f"╰{across}╯", ink)])
    for column, side in ((x, "│ "), (x + width - 2, " │")):
        yield Block(Region(column, y + 1, 2, height - 2), [Text(side, ink)] * (height - 2))


def set_on(backdrop: Sequence[Strip], blocks: Iterable[Block], inks: Inks) -> list[Strip]:
    """The backdrop's rows with the blocks laid over them."""
    width = backdrop[0].cell_length if backdrop else 0
    rows: list[list[Segment]] = [[] for _ in backdrop]
    reached = [0] * len(rows)
    for (x, top, room, height), lines, shaded in sorted(blocks, key=lambda block: block.region.x):
        room, ground = min(room, width - x), inks.ground + (inks.selected if shaded else None)
        for y in range(max(0, top), min(top + height, len(rows))):
            # Only a terminal that is too small for the layout makes blocks collide.
            if room > 0 and x >= reached[y]:
                line = lines[y - top] if y - top < len(lines) else _BLANK
                rows[y] += backdrop[y].crop(reached[y], x) if x > reached[y] else ()
                rows[y] += _segments(line.plain, line.style, tuple(line.spans), room, ground)
                reached[y] = x + room
    return [
        Strip([*row, *behind.crop(x, width)], width)
        for row, x, behind in zip(rows, reached, backdrop, strict=True)
    ]


@lru_cache(maxsize=1024)
def _segments(
    plain: str, style: Style | str, spans: tuple[Span, ...], width: int, ground: Style
) -> list[Segment]:
    """Most lines outlast a key, so each is made once."""
    cuts = sorted({0, len(plain), *(min(at, len(plain)) for span in spans for at in span[:2])})
    segments = []
    for start, end in pairwise(cuts):
        styles = (style, *(span.style for span in spans if span.start <= start < span.end))
        ink = sum((each for each in styles if isinstance(each, Style)), ground)
        segments.append(Segment(plain[start:end], ink))
    return Segment.adjust_line_length(segments, width, ground)
