"""What every screen shares: painting, keys that act in order, a line of them, and help."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import ClassVar, cast

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import BLACK
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from engine.base.errors import RefusedError
from engine.base.text import clean
from saves.preferences import Preferences
from tui.app.drawing.blocks import Block, bar, foot_of, set_on
from tui.app.drawing.colours import Inks
from tui.app.panes.menu import NUMBERED, Menu
from tui.forms.form import Leave, Next, Read

WHEEL = 3
"""The lines that a notch of the wheel scrolls a text by."""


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

    @property
    def inks(self) -> Inks:
        """The colours of the topmost page that has any."""
        raise NotImplementedError


class Page(Screen[None]):
    """A screen of the game, which lays itself out and is drawn afresh after every key."""

    app: PageStack
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    DEFAULT_CSS = "Page { overflow: hidden; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark,f1", "help", "Help", "The keys, and the rules in play", label="?"),
        key("colon,ctrl+p", "commands", "Commands", "Search every command", False, ":"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Strip] = []
        """What is on the screen."""
        self._drawn_for: object = None
        self._message = ""

    @property
    def setting(self) -> str | None:
        """The setting whose colours to wear, or `None` to leave them as they are."""
        return None

    def update(self) -> None:
        """Show things as they now stand."""

    def draw(self, area: Region, inks: Inks) -> Iterable[Block]:
        """Everything above the line of keys."""
        raise NotImplementedError

    def backdrop(self, inks: Inks) -> list[Strip]:
        """What shows wherever nothing is drawn."""
        return [Strip.blank(self.app.size.width, inks.ground)] * self.app.size.height

    def redraw(self) -> None:
        """Draw again once there is nothing else to do."""
        self._drawn_for = None
        self.check_idle()

    def paint(self) -> None:
        """Draw now if that is due, and send the terminal only the rows that have changed."""
        size, inks = self.app.size, self.app.inks
        if self._drawn_for == (size, inks):
            return
        self._drawn_for = (size, inks)
        foot, area = foot_of(size.region, 1)
        blocks = [*self.draw(area, inks), bar(foot, self._keys(inks, foot.width - 2))]
        before, self.rows = dict(enumerate(self.rows)), set_on(self.backdrop(inks), blocks, inks)
        changed = [y for y, row in enumerate(self.rows) if row != before.get(y)]
        if changed:
            self.refresh(*(Region(0, y, size.width, 1) for y in changed))

    def on_idle(self) -> None:
        if self.is_active:
            self.paint()

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.is_active:
            self.paint()
        rows = [row.crop(crop.x, crop.right) for row in self.rows[crop.y : crop.bottom]]
        # Every ink is a true colour already, which leaves only the filters for NO_COLOR.
        for each in self.get_line_filters():
            if not isinstance(each, ANSIToTruecolor):
                rows = [row.apply_filter(each, BLACK) for row in rows]
        return rows

    def wheel(self, event: events.MouseEvent, by: int) -> None:
        """Act on a notch of the mouse's wheel."""

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self.wheel(event, 1)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self.wheel(event, -1)
        self.redraw()

    def say(self, message: str) -> None:
        """Put a message at the foot of the screen until the next key."""
        self._message = message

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

    async def action_back(self) -> None:
        await self.app.follow(Leave.BACK)

    async def action_commands(self) -> None:
        await self.app.open_commands()

    def _keys(self, inks: Inks, width: int) -> Text:
        if self._message:
            return Text(f"! {self._message}", inks.heading)
        shown = [binding for binding in self.named_keys() if binding.show]
        return _key_line(tuple((f"{b.key_display} ", b.description) for b in shown), inks, width)


class MenuPage(Page):
    """A screen with a menu."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("up,k", "move(-1)", "Move", "Move the highlight (or k and j)", False, "↑ ↓"),
        key("down,j", "move(1)"),
        key("home", "move_to_end(0)", "Ends", "Go to the first or last line", False, "Home End"),
        key("end", "move_to_end(1)"),
        key("enter", "pick_highlighted", "Pick", "Pick the line (or click it)", False, "Enter"),
        key("1", "pick(0)", "Pick by number", "Pick a line by its number", False, "1-9"),
        *(key(str(number), f"pick({number - 1})") for number in range(2, NUMBERED + 1)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu()

    def pick(self, index: int) -> Next:
        """Act on a row."""
        raise NotImplementedError

    async def choose(self, index: int) -> None:
        """Act on a row, and follow where it leads."""
        await self.app.follow(self.attempt(lambda: self.pick(index)))

    def wheel(self, event: events.MouseEvent, by: int) -> None:
        self.menu.move_to(self.menu.cursor + by)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = self.menu.row_at(event.screen_offset)
        if index is not None and index != self.menu.cursor:
            self.menu.move_to(index)
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        # The second click of a double click would land on whatever the first one brought up.
        if (index := self.menu.row_at(event.screen_offset)) is not None and event.chain == 1:
            self.app.call_later(self._clicked, index, self.menu.fills)

    async def _clicked(self, index: int, fills: int) -> None:
        """A click waits its turn among the keys, and is void if they changed what it was on."""
        if fills == self.menu.fills:
            await self.action_pick(index)

    def action_move_to_end(self, last: int) -> None:
        self.menu.move_to(self.menu.count if last else 0)

    def action_move(self, by: int) -> None:
        self.menu.move_to((self.menu.cursor + by) % max(1, self.menu.count))

    async def action_pick(self, index: int) -> None:
        if index < self.menu.count and self.is_active:
            self.menu.move_to(index)
            await self.choose(index)

    async def action_pick_highlighted(self) -> None:
        await self.action_pick(self.menu.cursor)
