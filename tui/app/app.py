"""The app: it takes all input, keeps the stack of screens, and follows wherever a menu leads.

Every key, paste and pick by mouse is acted on here, one at a time and to its end, so each finds
the screen that the one before it left. Textual may paint at any `await`, so a page draws only
from what its last `update` took in.
"""

import asyncio
import os
import signal
import sys
from typing import Any, ClassVar

from textual import events
from textual.binding import BindingType
from textual.screen import Screen

from saves.preferences import load_preferences
from tui.app.bounces import Bounces
from tui.app.drawing.colours import Inks, inks
from tui.app.screens.page import Page, PageStack, key
from tui.app.screens.title import TitleScreen
from tui.app.warm_up import WarmUp
from tui.forms.form import Ask, Leave, Next, Play, Read, Replay, Say


class Lonehand(PageStack):
    """Opens at the title screen, or at whatever it is given first."""

    TITLE = "Lonehand"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+c,ctrl+q", "quit")]

    def __init__(self, first: Next = None) -> None:
        super().__init__()
        self.preferences = load_preferences()
        self.bug: Exception | None = None
        self._first = first
        self._bounces, self._warm_up = Bounces(), WarmUp()

    def get_default_screen(self) -> Screen[None]:
        return TitleScreen()

    async def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            loop = asyncio.get_running_loop()
            for number in (signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, lambda number, _: self._stop(loop, 128 + number))
        if self._first:
            await self.follow(self._first)
        if not self.is_headless:
            self.call_after_refresh(lambda: self.run_worker(self._warm_up.run(not self._first)))

    def _stop(self, loop: asyncio.AbstractEventLoop, status: int) -> None:
        """Keep any draft, and leave the terminal as it was found if it is still there."""
        try:
            if self.screen_stack:
                self.page.keep()
        finally:
            if loop.is_closed() or not os.isatty(0):
                os._exit(status)  # Textual would wait for ever to write to it.
            loop.call_soon_threadsafe(self.exit, None, status)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self.return_code is None and not self._bounced(event):
            self._warm_up.give_way()
            self.page.say("")
            taken = self.page.takes(event)
            if not taken:
                await super().on_event(event)
            self.page.redraw()
            self.page.paint()
            if not taken and isinstance(event, events.Key):
                self._bounces.acted(event)

    def _bounced(self, event: events.Event) -> bool:
        """With no terminal there is no keyboard, and every key is meant."""
        pressed = not self.is_headless
        return pressed and isinstance(event, events.Key) and self._bounces.bounced(event)

    async def follow(self, step: Next) -> None:
        match step:
            case Leave.QUIT:
                self.exit()
            case None:
                self.preferences = load_preferences()
                self._show()
            case Leave.BACK:
                self._close(1)
                self._show()
            case Leave.TO_TITLE:
                self._close(len(self.screen_stack))
                self._show()
            case Say():
                self._close(step.back)
                self._show()
                if too_long := self.page.tell(step.message):
                    await self.follow(too_long)
            case Play():
                self._close(len(self.screen_stack))
                await self._open(_screen_for(step, self.page))
            case _:
                await self._open(_screen_for(step, self.page))

    async def open_commands(self) -> None:
        from tui.app.screens.commands import CommandsScreen

        await self._open(CommandsScreen(self.page))

    async def _open(self, page: Page) -> None:
        mounted = self.push_screen(page)
        self._show()
        await mounted

    def _close(self, count: int) -> None:
        """Nothing is awaited, so that the page beneath is up to date before it can be painted."""
        for _ in range(min(count, len(self.screen_stack) - 1)):
            self.page.closing()
            self.pop_screen()

    def _show(self) -> None:
        self.page.update()
        self.page.redraw()
        self._warm_up.give_way()

    @property
    def inks(self) -> Inks:
        settings = (s.setting for s in reversed(self.screen_stack) if isinstance(s, Page))
        setting = next((setting for setting in settings if setting is not None), "")
        return inks(self.preferences.look, setting)

    @property
    def _background_screens(self) -> list[Screen[Any]]:
        # Textual would keep painting the screen beneath, though none of it shows through.
        return []

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable. `run_app` raises it for a kinder report.
        self.bug = self.bug or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


def _screen_for(step: Next, beneath: Page) -> Page:
    """Each kind of screen is imported when first needed, to keep the launch quick."""
    match step:
        case Play():
            from tui.app.screens.play import PlayScreen

            return PlayScreen(step.open_game, step.resumed)
        case Replay():
            from tui.app.screens.replay import ReplayScreen

            return ReplayScreen(step.log)
        case Ask():
            from tui.app.screens.ask import AskDialog

            return AskDialog(step, beneath)
        case Read():
            from tui.app.screens.reader import ReaderScreen

            return ReaderScreen(step)
    from tui.app.screens.form import FormScreen

    assert callable(step)
    return FormScreen(step)


def run_app(first: Next) -> None:
    """Run the app until the player quits. A bug is raised once the terminal is restored."""
    app = Lonehand(first)
    app.run()
    if app.bug:
        raise app.bug
    if app.return_code:
        sys.exit(app.return_code)
