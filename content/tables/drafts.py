"""Tables as a format's reader finds them, before they are checked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.base.text import capital, one_line
from engine.prose.slots import Slot
from engine.story.table_rolls import DICE
from engine.story.tables import written_ends

_MARKED = re.compile(
    rf"\[\[(?:/\w+ )?(?P<dice>{DICE})[^\[\]]{{,80}}\]\]|\{{(?P<braced>{DICE})\}}"
    r"|(?P<arrow>[▶►⏵]\ufe0f? ?)?"
    r"!?\[\[(?P<target>[^\[\]|]{1,200})(?:\|(?P<alias>[^\[\]]{,200}))?\]\]"
)


class Link(NamedTuple):
    """A call on a table: one in a file, either of which may be left unsaid."""

    file: str
    table: str
    label: str
    """What to show if there is no such table."""
    sure: bool = False
    """Whether it can only be meant as a roll, so that finding no table is a fault."""

    @classmethod
    def of(cls, slot: Slot) -> "Link":
        """The call that `{table}` or `{file.table}` makes in TOML, which has no words to show."""
        return cls(slot.name, slot.part, "", True) if slot.part else cls("", slot.name, "", True)


Cell = tuple[str | Link, ...]
"""Text, with any calls in it."""


class Row(NamedTuple):
    """A result, with the rolls that lead to it if they are given."""

    cell: Cell
    key: str = ""
    line: int = 0


class Draft(NamedTuple):
    """A table."""

    title: str
    rows: Sequence[Row]
    dice: str = ""
    line: int = 0
    id: str = ""
    anchors: tuple[str, ...] = ()
    """Other names by which a link may point at it."""
    fault: str = ""
    """Why it could not be read."""


def slug(name: str) -> str:
    """A name without its capitals and punctuation, so that any way of typing it matches."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))


def title_from(stem: str) -> str:
    """The title of a table that has only its file's name."""
    return capital(one_line(re.sub("[_-]", " ", stem)))


def words_of(cell: Cell) -> str:
    """A cell as it reads."""
    return one_line("".join(piece if isinstance(piece, str) else piece.label for piece in cell))


def joined(cells: Sequence[Cell], between: str) -> Cell:
    """The cells that are not empty, as one."""
    return tuple(piece for cell in cells if words_of(cell) for piece in (between, *cell))[1:]


def note_link(target: str, label: str, sure: bool = False) -> Link:
    """A link to "Note", "Note#Heading" or "Note^block"."""
    file, *anchors = re.split("[#^]+", target)
    return Link(file.strip(), anchors[-1] if anchors else "", label, sure)


def cell_of(text: str, keep_brackets: bool = True) -> Cell:
    """Plain text, in which `[[Name]]` calls on a table and `[[1d4]]` is dice."""
    pieces: list[str | Link] = []
    at = 0
    for match in _MARKED.finditer(text):
        pieces.append(text[at : match.start()])
        at = match.end()
        if target := match["target"]:
            label = match[0] if keep_brackets else match["alias"] or target.lstrip("#")
            pieces.append(note_link(target, label, sure=bool(match["arrow"])))
        else:
            pieces.append(match["dice"] or match["braced"])
    return (*pieces, text[at:])


def dice_named(heading: str) -> str:
    """The dice in a heading such as "Weather (2d6)" or "dice: 1d100", if there are any."""
    found = re.search(rf"(?<![^\W_]){DICE}(?![^\W_])", heading.lower())
    return found[0] if found else ""


def dice_for(keys: Sequence[str]) -> str | int:
    """The dice that rows with these keys are meant for, when nothing says."""
    ends = written_ends(keys) or [1]
    low, high = ends[0], ends[-1]
    if (low, high) in ((11, 66), (111, 666)):
        return high
    if low in (2, 3, 4) and high / low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    if low == 0:
        return high + 1 if high in (9, 99, 999) else f"d{high + 1}-1"
    return high
