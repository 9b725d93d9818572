"""What every screen shares: keys that act in order, a line that lists them, and help."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar, cast

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from engine.base.errors import RefusedError
from engine.base.text import clean
from saves.preferences import Preferences
from tui.app.drawing.colours import Inks
from tui.app.widgets.canvas import Canvas
from tui.app.widgets.menu import NUMBERED, Menu
from tui.forms.form import Next, Read


def key(
    keys: str, action: str, name: str = "", does: str = "", show: bool = True, label: str = ""
) -> Binding:
    """A binding with a short `name` for the foot of the screen, and what it `does` for the help.

    With priority, the app acts on each key before it reads the next. So a key pressed twice
    quickly finds the screen that its first press opened.
    """
    display = label or keys.partition(",")[0]
    return Binding(
        keys, action, name, show and bool(name), display, priority=True, tooltip=does or name
    )


def typed_by(event: events.Key | events.Paste) -> str:
    """The text that a key or a paste stands for, if any."""
    if isinstance(event, events.Paste):
        return clean(event.text)
    return clean(event.character or "") if event.is_printable else ""


@lru_cache(maxsize=16)
def _key_line(keys: tuple[tuple[str, str], ...], inks: Inks, width: int) -> Text:
    shown = list(keys)
    # Help comes last, and lists whatever had to be left out.
    while len(shown) > 1 and sum(len(f"{key}{name}  ") for key, name in shown) > width + 2:
        del shown[-2]
    pairs = (Text.assemble((key, inks.heading), (name, inks.muted)) for key, name in shown)
    return Text("  ").join(pairs)


class PageStack(App[None]):
    """What a page may ask of the app."""

    preferences: Preferences

    @property
    def page(self) -> "Page":
        """The page on top."""
        return cast(Page, self.screen)

    async def follow(self, step: Next) -> None:
        """Do what a menu or a key led to."""
        raise NotImplementedError

    async def open_commands(self) -> None:
        """Offer every command of the page on top."""
        raise NotImplementedError

    def dress(self) -> None:
        """Wear the colours of the topmost page that has any."""
        raise NotImplementedError


class Page(Screen[None]):
    """A screen of the game."""

    app: PageStack
    SEE_THROUGH = False
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Page { background: $background; color: $foreground; overflow: hidden; }
    Page #banner { height: 1; background: $panel; padding: 0 1; }
    Page #keys { height: 1; background: $panel; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark,f1", "help", "Help", "The keys, and the rules in play", label="?"),
        key("colon,ctrl+p", "commands", "Commands", "Search every command", False, ":"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.keys = Canvas(self._draw_keys, id="keys")
        self._message = ""

    @property
    def setting(self) -> str | None:
        """The setting whose colours to wear, or `None` to leave them as they are."""
        return None

    def update(self) -> None:
        """Show things as they now stand."""

    def say(self, message: str) -> None:
        """Put a message at the foot of the screen until the next key."""
        if message != self._message:
            self._message = message
            self.keys.redraw()

    def attempt(self, act: Callable[[], Next]) -> Next:
        """What some action leads to. If it is refused, the player is told why."""
        try:
            return act()
        except RefusedError as refusal:
            return self.tell(clean(str(refusal)), "That cannot be done")

    def tell(self, message: str, title: str = "Lonehand") -> Next:
        """Say a message if it fits the foot of the screen, or else give a page to read it on."""
        if cell_len(message) > self.app.size.width - 4 or "\n" in message:
            return Read(title, message.split("\n"))
        self.say(message)
        return None

    def takes(self, event: events.Key | events.Paste) -> bool:
        """Use up a key or a paste before any binding sees it, or say no."""
        return False

    def closing(self) -> None:
        """Let go of whatever this screen holds."""

    def keep(self) -> None:
        """Put anything unfinished on disk, since the program is stopping."""

    def named_keys(self) -> Iterator[Binding]:
        """The keys that have names and would work now, this screen's own first."""
        for kind in type(self).__mro__:
            for binding in vars(kind).get("BINDINGS", ()) if issubclass(kind, Page) else ():
                if binding.description and self.check_action(binding.action.partition("(")[0], ()):
                    yield binding

    def help_lines(self) -> list[str]:
        """Whatever the help should add to the keys."""
        return []

    async def action_help(self) -> None:
        keys = [f"{binding.key_display:>9}  {binding.tooltip}" for binding in self.named_keys()]
        await self.app.follow(Read("Help", ["# Keys", *keys, "", *self.help_lines()]))

    async def action_commands(self) -> None:
        await self.app.open_commands()

    def _draw_keys(self, inks: Inks, width: int, height: int) -> list[Text]:
        if self._message:
            return [Text(f"! {self._message}", inks.heading)]
        shown = [binding for binding in self.named_keys() if binding.show]
        return [_key_line(tuple((f"{b.key_display} ", b.description) for b in shown), inks, width)]


class MenuPage(Page):
    """A screen with a menu."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("up,k", "move(-1)", "Move", "Move the highlight (or k and j)", False, "↑ ↓"),
        key("down,j", "move(1)"),
        key("home", "move_to_end(0)", "Ends", "Go to the first or last line", False, "Home End"),
        key("end", "move_to_end(1)"),
        key(
            "enter",
            "pick_highlighted",
            "Pick",
            "Pick the highlighted line (or click it)",
            False,
            "Enter",
        ),
        key("1", "pick(0)", "Pick by number", "Pick a line by its number", False, "1-9"),
        *(key(str(number), f"pick({number - 1})") for number in range(2, NUMBERED + 1)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self.action_pick, self.highlighted)

    def highlighted(self) -> None:
        """Show whatever goes with the highlighted row."""

    def pick(self, index: int) -> Next:
        """Act on a row."""
        raise NotImplementedError

    async def choose(self, index: int) -> None:
        """Act on a row, and follow where it leads."""
        await self.app.follow(self.attempt(lambda: self.pick(index)))

    def action_move_to_end(self, last: int) -> None:
        self.menu.move_to(self.menu.count if last else 0)

    def action_move(self, by: int) -> None:
        self.menu.move(by)

    async def action_pick(self, index: int) -> None:
        if index < self.menu.count and self.is_active:
            self.menu.move_to(index)
            await self.choose(index)

    async def action_pick_highlighted(self) -> None:
        await self.action_pick(self.menu.cursor)
