"""The title screen."""

from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from tui.app.drawing.colours import Inks
from tui.app.screens.page import MenuPage, key
from tui.app.widgets.canvas import Canvas
from tui.forms.form import Next, pick
from tui.forms.title import title_form

WIDTH = 68

_LOGO = (
    "█    ▄▀▀▄ █▄  █ █▀▀▀ █  █ ▄▀▀▄ █▄  █ █▀▀▄",
    "█    █  █ █ █ █ █▄▄  █▄▄█ █▄▄█ █ █ █ █  █",
    "█    █  █ █  ▀█ █    █  █ █  █ █  ▀█ █  █",
    "▀▀▀▀  ▀▀  ▀   ▀ ▀▀▀▀ ▀  ▀ ▀  ▀ ▀   ▀ ▀▀▀ ",
)
_FLAME = ("   ▗   ", "  ▗█▖  ", "  ▝█▘  ")
_CANDLE = ("  ▄▄▄  ", "  ███  ", "  ███  ", "▄▄███▄▄")
_DIE = ("▄▄▄▄▄▄▄", " ●     ", "     ● ", "▀▀▀▀▀▀▀")


def _draw_logo(inks: Inks, width: int, height: int) -> list[Text]:
    """A candle, the name, and a die."""
    gap = " " * len(_LOGO[0])
    lines = [Text.assemble((flame, inks.heading), "   ", gap, " " * 10) for flame in _FLAME]
    for candle, logo, die in zip(_CANDLE, _LOGO, _DIE, strict=True):
        face = inks.text + Style(reverse="●" in die)
        lines.append(
            Text.assemble((candle, inks.text), "   ", (logo, inks.accent), "   ", (die, face))
        )
    motto = ("  ·  One player, four rule systems, nobody else needed", inks.muted)
    lines += [Text(), Text.assemble(("Lonehand", inks.strong), motto), Text()]
    for line in lines:
        line.align("center", width)
    return lines[-height:] if height >= len(_LOGO) + 3 else lines[-2:]


class TitleScreen(MenuPage):
    """The game's name and its first menu."""

    DEFAULT_CSS = f"""
    TitleScreen {{ align: center middle; }}
    TitleScreen #logo {{ width: {WIDTH}; max-width: 100%; height: 10; max-height: 50%; }}
    TitleScreen Menu {{ width: {WIDTH}; max-width: 100%; max-height: 50%; }}
    TitleScreen #keys {{ dock: bottom; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "pick_highlighted", "Pick", "Pick the highlighted line", label="Enter"),
        key("q", "app.quit", "Quit"),
    ]

    @property
    def setting(self) -> str:
        return ""

    def compose(self) -> ComposeResult:
        self._fields = title_form().fields
        self._fill(0)
        yield Canvas(_draw_logo, id="logo")
        yield self.menu
        yield self.keys

    def update(self) -> None:
        before, self._fields = self._fields, title_form().fields
        self._fill(self.menu.cursor if len(before) == len(self._fields) else 0)

    def _fill(self, cursor: int) -> None:
        self.menu.set_height(len(self._fields))
        self.menu.fill(len(self._fields), self._row, cursor)

    def _row(self, index: int, inks: Inks, width: int) -> Text:
        field = self._fields[index]
        ink = inks.strong if index == self.menu.cursor else inks.text
        return Text.assemble((f"{field.label:17}", ink), (field.about, inks.muted))

    def pick(self, index: int) -> Next:
        # After a game, the line to be on is Continue.
        self.menu.cursor = 0
        return pick(self._fields[index])
