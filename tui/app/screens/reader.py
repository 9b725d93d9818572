"""A screen of text to scroll through."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from saves.atomic import write_atomically
from saves.home import file_stem, journals_folder
from tui.app.drawing.colours import Inks
from tui.app.drawing.documents import reading_lines
from tui.app.drawing.typesetting import spaced
from tui.app.screens.page import Page, key
from tui.app.widgets.canvas import Canvas
from tui.forms.form import Leave, Next, Read, Say

MEASURE = 88
WHEEL = 3


class ReaderScreen(Page):
    """Shows help, a sheet, the rules or a long message."""

    DEFAULT_CSS = "ReaderScreen #text { height: 1fr; padding: 1 1 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,q,enter", "close", "Back", label="Esc"),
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
        self._top = 0
        self._folded: tuple[object, list[Text]] = (None, [])
        self._text = Canvas(self._draw_text, id="text")
        self._banner = Canvas(self._draw_banner, id="banner")

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._text, self.keys)

    def on_mount(self) -> None:
        if self._read.copy:
            self.app.copy_to_clipboard(self._read.copy)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._read.copy) if action == "write" else action != "help"

    def _lines(self) -> list[Text]:
        """The folded text, with the scroll kept within it."""
        (width, height), inks = self._text.size, self._text.inks
        if self._folded[0] != (width, inks):
            margin = Text(" " * max(0, (width - MEASURE) // 2))
            lines = reading_lines(self._read.lines, inks, min(width, MEASURE))
            self._folded = (width, inks), [margin + line for line in lines]
        self._top = max(0, min(self._top, len(self._folded[1]) - height))
        return self._folded[1]

    def _draw_text(self, inks: Inks, width: int, height: int) -> list[Text]:
        return self._lines()[self._top : self._top + height]

    def _draw_banner(self, inks: Inks, width: int, height: int) -> list[Text]:
        below = len(self._lines()) - self._top - self._text.size.height
        more = f"▾ {below} more" if below > 0 else ""
        return [spaced(Text(self._read.title, inks.heading), Text(more, inks.muted), width)]

    def action_scroll(self, by: int) -> None:
        self._top += by
        self._lines()
        self._text.redraw()
        self._banner.redraw()

    def action_jump(self, last: int) -> None:
        self.action_scroll(len(self._lines()) if last else -self._top)

    async def action_write(self) -> None:
        await self.app.follow(self.attempt(self._write))

    def _write(self) -> Next:
        path = journals_folder() / f"{file_stem(self._read.title)}.txt"
        write_atomically(path, f"{self._read.copy}\n")
        return Say(f"It is in {path}")

    def action_turn_page(self, by: int) -> None:
        self.action_scroll(by * max(1, self._text.size.height - 2))

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll(WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll(-WHEEL)

    async def action_close(self) -> None:
        await self.app.follow(Leave.BACK)
