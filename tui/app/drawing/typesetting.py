"""Folds, cuts and lines up styled text."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Span, Text

_CONSOLE = Console()
"""Rich wants one to wrap with. Nothing is ever printed to it."""


def wrapped(
    text: Text, width: int, lead: Text | str = "", hang: Text | str | None = None
) -> list[Text]:
    """Text folded to a width, with something before its first line and before the rest."""
    indent = cell_len(str(lead))
    hang = " " * indent if hang is None else hang
    room = max(2, width - max(indent, len(hang)))
    fits = "\n" not in text.plain and text.cell_len <= width - indent
    if fits and not indent:
        return [text]
    lines = [text] if fits else _folded(text.plain, text.style, tuple(text.spans), room)
    return [Text.assemble(hang if n else lead, line) for n, line in enumerate(lines)]


@lru_cache(maxsize=512)
def _folded(plain: str, style: Style | str, spans: tuple[Span, ...], width: int) -> list[Text]:
    """Most of what the panels say outlasts a key, and folding is most of the cost of drawing it."""
    return list(Text(plain, style, spans=list(spans)).wrap(_CONSOLE, width, overflow="fold"))


def fitted(text: Text, width: int) -> Text:
    """One line cut or padded to exactly a width."""
    line = Text.assemble(text)
    line.truncate(max(0, width), overflow="ellipsis" if width > 0 else "crop", pad=True)
    return line


def at_most(lines: list[Text], most: int, ink: Style, width: int) -> list[Text]:
    """So many lines, ending in an ellipsis if there were more."""
    if len(lines) <= most:
        return lines
    last = lines[most - 1].copy()
    last.rstrip()
    return [*lines[: most - 1], fitted(Text.assemble(last, ("…", ink)), width)]


def cut_to(lines: list[Text], height: int, ink: Style, key: str) -> list[Text]:
    """As many lines as fit, and the key that shows the others."""
    if len(lines) <= height:
        return lines
    return [*lines[: max(0, height - 1)], Text(f"… {key} shows the rest", ink)]


def pips(count: int, size: int, ink: Style, rest: Style, signs: str = "●○", most: int = 14) -> Text:
    """So many out of a size, as a row of signs, or in figures if there would be too many."""
    if not 0 <= count <= size <= most:
        return Text(f"{count}/{size}", ink)
    return Text.assemble((signs[0] * count, ink), (signs[1] * (size - count), rest))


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
