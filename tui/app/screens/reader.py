"""A screen of text to scroll through."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.geometry import Region

from saves.atomic import write_atomically
from saves.home import file_stem, journals_folder
from tui.app.drawing.blocks import Block, bar, centred, inset, top_of
from tui.app.drawing.colours import Inks
from tui.app.drawing.documents import reading_lines
from tui.app.drawing.typesetting import spaced
from tui.app.screens.page import WHEEL, Page, key
from tui.forms.form import Next, Read, Say

MEASURE = 88
AHEAD = 99
"""The lines beyond the screen that are folded, to say how much more there is."""


class ReaderScreen(Page):
    """Shows help, a sheet, the rules or a long message."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,q,enter", "back", "Back", label="Esc"),
        key("down,j", "scroll(1)", "Scroll", label="↑ ↓"),
        key("up,k", "scroll(-1)"),
        key("space,pagedown", "turn_page(1)", "Next page", label="Space"),
        key("b,pageup", "turn_page(-1)", "Previous page"),
        key("home", "jump(0)", "Ends", "Go to the start or the end", False, "Home End"),
        key("end", "jump(1)"),
        key("f", "write", "Write to a file", "For a terminal in which it cannot be copied"),
    ]

    def __init__(self, read: Read) -> None:
        super().__init__()
        self._read = read
        self._top = self._height = 0
        self._folded_for: object = None
        self._folded: list[Text] = []
        self._unfolded: Iterator[Text] = iter(())

    def on_mount(self) -> None:
        if self._read.copy:
            self.app.copy_to_clipboard(self._read.copy)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._read.copy) if action == "write" else action != "help"

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        top, rest = top_of(area, 1)
        text = centred(inset(rest, top=1), MEASURE)
        if self._folded_for != (text.width, inks):
            self._folded_for, self._folded = (text.width, inks), []
            self._unfolded = reading_lines(self._read.lines, inks, text.width)
        lines, self._height = self._folded, text.height
        lines += islice(self._unfolded, max(0, self._top + text.height + AHEAD + 1 - len(lines)))
        self._top = max(0, min(self._top, len(lines) - text.height))
        below = len(lines) - self._top - text.height
        more = f"▾ {AHEAD}+ more" if below > AHEAD else f"▾ {below} more" if below > 0 else ""
        title = Text(self._read.title, inks.heading)
        yield bar(top, spaced(title, Text(more, inks.muted), top.width - 2))
        yield Block(text, lines[self._top : self._top + text.height])

    def action_scroll(self, by: int) -> None:
        self._top += by

    def action_jump(self, last: int) -> None:
        self._folded += self._unfolded if last else ()
        self._top = len(self._folded) if last else 0

    async def action_write(self) -> None:
        await self.app.follow(self.attempt(self._write))

    def _write(self) -> Next:
        path = journals_folder() / f"{file_stem(self._read.title)}.txt"
        write_atomically(path, f"{self._read.copy}\n")
        return Say(f"It is in {path}")

    def action_turn_page(self, by: int) -> None:
        self.action_scroll(by * max(1, self._height - 2))

    def wheel(self, event: events.MouseEvent, by: int) -> None:
        self.action_scroll(by * WHEEL)
