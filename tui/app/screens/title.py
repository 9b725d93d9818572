"""The title screen."""

from collections.abc import Iterator
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.binding import BindingType
from textual.geometry import Region

from tui.app.drawing.blocks import Block, centred, top_of
from tui.app.drawing.colours import Inks
from tui.app.panes.menu import field_row
from tui.app.screens.page import MenuPage, key
from tui.forms.form import Field, Next, pick
from tui.forms.title import title_form

WIDTH = 68
LOGO_ROWS = 10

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

    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "pick_highlighted", "Pick", "Pick the highlighted line", label="Enter"),
        key("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._fields = title_form().fields
        self.menu.fill(len(self._fields), 0)

    @property
    def setting(self) -> str:
        return ""

    def update(self) -> None:
        before, self._fields = self._fields, title_form().fields
        same = len(before) == len(self._fields)
        self.menu.fill(len(self._fields), self.menu.cursor if same else 0)

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        def row(index: int) -> list[Text]:
            field = self._fields[index]
            shown = Field(field.label, value=field.description)
            return [field_row(shown, 15, index == self.menu.cursor, inks)]

        rows = min(LOGO_ROWS, area.height // 2)
        logo, menu = top_of(centred(area, WIDTH, rows + len(self._fields)), rows)
        yield Block(logo, _draw_logo(inks, *logo.size))
        yield self.menu.draw(menu, row, inks)

    def pick(self, index: int) -> Next:
        # After a game, the line to be on is Continue.
        self.menu.cursor = 0
        return pick(self._fields[index])
