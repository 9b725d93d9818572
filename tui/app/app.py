"""The app: it keeps the stack of screens, and follows whatever a menu leads to."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import BindingType
from textual.screen import Screen

from saves.preferences import load_preferences
from tui.app.drawing.colours import theme, theme_name
from tui.app.screens.page import Page, key
from tui.app.screens.title import TitleScreen
from tui.forms.form import Ask, Field, Leave, Next, Play, Read, Replay, Say, pick
from tui.forms.title import title_form

BOUNCE = 0.15
"""For so many seconds after Enter closes a dialog, Enter again is taken for a slip."""


class Lonehand(App[None]):
    """Opens at the title screen, or at whatever it is given first."""

    TITLE = "Lonehand"
    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+c,ctrl+q", "quit")]

    def __init__(self, first: Next = None) -> None:
        super().__init__()
        self.preferences = load_preferences()
        self.bug: Exception | None = None
        self._first = first
        self._closed_at = -BOUNCE
        # Each change of colours restyles every screen, so a game's own are worn from the start.
        self._wear(first.open_game.game.world.premise.setting if isinstance(first, Play) else "")

    def get_default_screen(self) -> Screen[None]:
        return TitleScreen()

    async def on_mount(self) -> None:
        if self._first:
            await self.follow(self._first)

    async def on_event(self, event: events.Event) -> None:
        page = self.screen if isinstance(event, events.Key | events.Paste) else None
        if not isinstance(page, Page) or event.is_forwarded:
            await super().on_event(event)
            return
        entered = isinstance(event, events.Key) and event.key == "enter"
        if entered and event.time - self._closed_at < BOUNCE:
            return
        page.say("")
        if not page.takes(event):
            await super().on_event(event)
        if entered and page.is_modal and page not in self.screen_stack:
            self._closed_at = event.time

    async def follow(self, step: Next) -> None:
        """Do what a menu or a key led to."""
        match step:
            case Leave.QUIT:
                self.exit()
                return
            case Leave.BACK:
                await self._close(1)
            case Leave.TO_TITLE:
                await self._close(len(self.screen_stack))
            case Say():
                await self._close(step.back)
            case Play():
                await self._close(len(self.screen_stack))
                await self.push_screen(_screen_for(step))
            case _ if step is not None:
                await self.push_screen(_screen_for(step))
        self.preferences = load_preferences() if step is None else self.preferences
        if isinstance(page := self.screen, Page):
            page.update()
            self.dress()
            if isinstance(step, Say):
                await self.follow(page.tell(step.message))

    def dress(self) -> None:
        """Wear the colours of the topmost screen that has any."""
        settings = (s.setting for s in reversed(self.screen_stack) if isinstance(s, Page))
        self._wear(next((setting for setting in settings if setting is not None), ""))

    def _wear(self, setting: str) -> None:
        name = theme_name(self.preferences.look, setting)
        if name != self.theme:
            self.register_theme(theme(name))
            self.theme = name

    async def _close(self, count: int) -> None:
        for _ in range(min(count, len(self.screen_stack) - 1)):
            if isinstance(self.screen, Page):
                self.screen.closing()
            await self.pop_screen()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if not isinstance(screen, Page):
            return
        for binding in screen.named_keys():
            if not binding.action.startswith(("move", "pick", "app.")):
                run = partial(self.run_action, binding.action, screen)
                yield SystemCommand(binding.description, binding.tooltip, run)
        offered = {binding.description for binding in screen.named_keys()}
        for field in title_form().fields:
            if field.label not in offered:
                yield SystemCommand(field.label, field.about, partial(self._from_title, field))

    async def _from_title(self, field: Field) -> None:
        """Pick a line of the title menu from anywhere."""
        await self.follow(Leave.TO_TITLE)
        title = self.screen
        assert isinstance(title, Page)
        await self.follow(title.attempt(partial(pick, field)))

    @property
    def _background_screens(self) -> list[Screen[Any]]:
        # Textual would keep laying out the screen beneath even when none of it shows through.
        see_through = self.screen_stack and self.screen.is_modal
        return super()._background_screens if see_through else []

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable. `run_app` raises it for a kinder report.
        self.bug = self.bug or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


def _screen_for(step: Next) -> Page:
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

            return AskDialog(step)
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
