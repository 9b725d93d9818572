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
from saves.drafts import keep_draft, kept_draft
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.app.screens.page import Page, key, typed_by
from tui.app.widgets.canvas import Canvas
from tui.forms.form import Ask, Leave


class _Draft(TextArea, inherit_bindings=False):
    """Its editing keys have priority, so that they keep their order among the letters."""

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Binding.make_bindings(TextArea.BINDINGS)
    ]


class AskDialog(Page):
    """Asks for words. If they are refused, it says why and keeps them."""

    SEE_THROUGH = True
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
        self._ask = ask
        kept = kept_draft(ask.question)
        self._remark = "You left this unfinished last time." if kept else ""
        self._settled = False
        self._question = Canvas(self._draw_question)
        self._draft = _Draft(kept or ask.draft, highlight_cursor_line=False)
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
        return action not in ("help", "commands")

    def closing(self) -> None:
        self._settled = True
        keep_draft(self._ask.question, "")

    def keep(self) -> None:
        if not self._settled and self._draft.text != self._ask.draft:
            keep_draft(self._ask.question, self._draft.text)

    def on_unmount(self) -> None:
        self.keep()

    def update(self) -> None:
        width = min(self.app.size.width, 90) - 4
        self._question.set_height(len(self._draw_question(self._question.inks, width, 0)))
        self._question.redraw()

    def _draw_question(self, inks: Inks, width: int, height: int) -> list[Text]:
        remark = wrapped(Text(self._remark, inks.bad), width, "! ") if self._remark else []
        return (wrapped(Text(self._ask.question, inks.heading), width) + remark)[:8]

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

    async def action_cancel(self) -> None:
        await self.app.follow(Leave.BACK)

    async def action_done(self) -> None:
        typed = self._draft.text.strip()
        try:
            follows = self._ask.then(typed) if typed else None
        except RefusedError as refusal:
            self._remark = clean(str(refusal))
            self.update()
            return
        await self.app.follow(Leave.BACK)
        await self.app.follow(follows)
