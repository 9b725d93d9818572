"""The dialog for anything that is typed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import TextArea
from textual.widgets.text_area import TextAreaTheme

from engine.base.errors import RefusedError
from engine.base.text import clean
from saves.drafts import keep_draft, kept_draft
from tui.app.drawing.blocks import Block, centred, foot_of, frame
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.app.screens.page import Page, key, typed_by
from tui.forms.form import Ask, Leave

WIDEST, DRAFT_ROWS = 90, 3


class _Draft(TextArea, inherit_bindings=False):
    """Its editing keys have priority, so that they keep their order among the letters."""

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Binding.make_bindings(TextArea.BINDINGS)
    ]

    def wear(self, inks: Inks) -> None:
        """Take the game's colours, which Textual's style sheets know nothing of."""
        colours = inks.colours
        self.styles.background = self.styles.scrollbar_background = colours.panel
        self.styles.scrollbar_color = colours.muted
        cursor = Style(color=colours.background, bgcolor=colours.text)
        selection = Style(color=colours.background, bgcolor=colours.muted)
        base = inks.text + inks.selected
        self.register_theme(
            TextAreaTheme("game", base, cursor_style=cursor, selection_style=selection)
        )
        self.theme = "game"


class AskDialog(Page):
    """Asks for words. If they are refused, it says why and keeps them."""

    # The minimum width matters: a text area raises when it is too narrow to wrap.
    DEFAULT_CSS = f"""
    AskDialog {{ align: center bottom; }}
    AskDialog _Draft, AskDialog _Draft:focus {{
        width: 1fr; max-width: {WIDEST - 4}; min-width: 12; height: {DRAFT_ROWS};
        margin: 0 2 2 2; border: none; padding: 0; scrollbar-size-vertical: 1;
    }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "done", "Done", label="Enter"),
        key("ctrl+n", "new_line", "New line", label="Ctrl+N"),
        key("escape", "back", "Cancel", label="Esc"),
    ]

    def __init__(self, ask: Ask, beneath: Page) -> None:
        super().__init__()
        self._ask, self._beneath = ask, beneath
        kept = kept_draft(ask.question)
        self._remark = "You left this unfinished last time." if kept else ""
        self._settled = False
        self._draft = _Draft(kept or ask.draft, highlight_cursor_line=False)
        self._draft.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield self._draft

    def on_mount(self) -> None:
        self._draft.wear(self.app.inks)
        self._draft.move_cursor(self._draft.document.end)
        self.set_focus(self._draft)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("help", "commands")

    def closing(self) -> None:
        self._settled = True
        keep_draft(self._ask.question, "")

    def keep(self) -> None:
        if not self._settled and self._draft.text != self._ask.draft:
            keep_draft(self._ask.question, self._draft.text)

    def on_unmount(self) -> None:
        self.keep()

    def backdrop(self, inks: Inks) -> list[Strip]:
        self._beneath.paint()
        return self._beneath.rows

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        width = min(area.width, WIDEST) - 4
        remark = wrapped(Text(self._remark, inks.bad), width, "! ") if self._remark else []
        lines = (wrapped(Text(self._ask.question, inks.heading), width) + remark)[:8]
        box, _ = foot_of(centred(area, WIDEST), len(lines) + DRAFT_ROWS + 2)
        yield from frame(box, inks.accent)
        yield Block(box.shrink((1, 2, 1, 2)), lines)

    def takes(self, event: events.Key | events.Paste) -> bool:
        if words := typed_by(event):
            self._type(words)
            return True
        pressed = event.key if isinstance(event, events.Key) else ""
        if pressed == "ctrl+z":
            self.say("Undone. Ctrl+Y brings it back.")
        elif pressed == "ctrl+c" and self._draft.selected_text:
            self._draft.action_copy()
            self.say("Copied.")
            return True
        return isinstance(event, events.Paste)

    def _type(self, text: str) -> None:
        if text.isspace():
            self._draft.history.checkpoint()  # An undo takes back a word, not the whole draft.
        self._draft.replace(text, *self._draft.selection, maintain_selection_offset=False)

    def action_new_line(self) -> None:
        self._type("\n")

    async def action_done(self) -> None:
        typed = self._draft.text.strip()
        try:
            follows = self._ask.then(typed) if typed else None
        except RefusedError as refusal:
            self._remark = clean(str(refusal))
            return
        await self.app.follow(Leave.BACK)
        await self.app.follow(follows)
