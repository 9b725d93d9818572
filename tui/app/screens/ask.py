"""The dialog for anything that is typed."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import TextArea

from engine.base.errors import RefusedError
from engine.base.text import clean
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.app.screens.page import Page, key
from tui.app.widgets.canvas import Canvas
from tui.forms.form import Ask, Leave


class _Draft(TextArea, inherit_bindings=False):
    """Its editing keys have priority, so that they keep their order among the letters."""

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Binding.make_bindings(TextArea.BINDINGS)
    ]


class AskDialog(Page):
    """Asks for words. If they are refused, it says why and keeps them."""

    # The minimum width matters: a text area raises when it is too narrow to wrap.
    DEFAULT_CSS = """
    AskDialog { background: transparent; align: center bottom; }
    AskDialog Vertical {
        width: 100%; max-width: 90; min-width: 16; height: auto;
        background: $background; border: round $primary; padding: 0 1;
    }
    AskDialog _Draft, AskDialog _Draft:focus {
        height: 3; border: none; padding: 0; background: $panel; scrollbar-size-vertical: 1;
    }
    AskDialog #keys { dock: bottom; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "done", "Done", label="Enter"),
        key("ctrl+n", "new_line", "New line", label="Ctrl+N"),
        key("escape", "cancel", "Cancel", label="Esc"),
    ]

    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._modal = True
        self._ask = ask
        self._refusal = ""
        self._question = Canvas(self._draw_question)
        self._draft = _Draft(ask.draft, highlight_cursor_line=False)
        self._draft.cursor_blink = False

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self._question
            yield self._draft
        yield self.keys

    def on_mount(self) -> None:
        self._draft.move_cursor(self._draft.document.end)
        self.set_focus(self._draft)

    def on_resize(self) -> None:
        self.update()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("help", "app.command_palette")

    def update(self) -> None:
        width = min(self.app.size.width, 90) - 4
        self._question.set_height(len(self._draw_question(self._question.inks, width, 0)))
        self._question.redraw()

    def _draw_question(self, inks: Inks, width: int, height: int) -> list[Text]:
        refusal = wrapped(Text(self._refusal, inks.bad), width, "! ") if self._refusal else []
        return (wrapped(Text(self._ask.question, inks.heading), width) + refusal)[:8]

    def takes(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste):
            self._type(clean(event.text))
        elif isinstance(event, events.Key) and event.is_printable:
            self._type(clean(event.character or ""))
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        self._draft.replace(text, *self._draft.selection, maintain_selection_offset=False)

    def action_new_line(self) -> None:
        self._type("\n")

    async def action_cancel(self) -> None:
        await self.app.follow(Leave.BACK)

    async def action_done(self) -> None:
        typed = self._draft.text.strip()
        try:
            follows = self._ask.then(typed) if typed else None
        except RefusedError as refusal:
            self._refusal = clean(str(refusal))
            self.update()
            return
        await self.app.follow(Leave.BACK)
        await self.app.follow(follows)
