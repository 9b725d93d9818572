"""The view of a game that play and replay share: the story, the battle and the side panels."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.widget import Widget

from engine.state.world import World
from tui.app.drawing import panels, party
from tui.app.drawing.battle import battle_picture
from tui.app.drawing.colours import Inks
from tui.app.drawing.fighters import turn_order
from tui.app.widgets.canvas import Box, Canvas
from tui.app.widgets.story import MEASURE, ROOMY, StoryPane
from tui.views.sheets import ShowsSheets

NARROWEST_WITH_PANEL, ALWAYS_A_PANEL, ONE_TALL_PANEL, TWO_TALL_PANELS = 60, 100, 116, 150
"""Below `ALWAYS_A_PANEL` a written story has the whole width, and a strip in the panel's place."""


class Stage(Box):
    """Lays a game out for the terminal's width, with its owner's controls beneath the story."""

    DEFAULT_CSS = """
    Stage { height: 1fr; layout: horizontal; visibility: visible; }
    Stage #middle, Stage #telling { width: 1fr; }
    Stage #middle { height: 100%; }
    Stage #upper, Stage #telling, Stage StoryPane { height: 1fr; }
    Stage #upper { layout: horizontal; }
    Stage #telling { padding: 0 1; }
    Stage .roomy #telling { padding: 1; }
    Stage #strip { height: 1; padding: 0 1; background: $panel; }
    Stage #glance { width: 24; height: 100%; border-left: solid $foreground 25%; padding: 0 0 0 1; }
    Stage #left, Stage #right { width: 34; height: 100%; padding: 1 1 0 1; }
    Stage #left { border-right: solid $foreground 25%; }
    Stage #right { border-left: solid $foreground 25%; }
    """

    def __init__(
        self,
        name: str,
        rules: ShowsSheets,
        world: World,
        *controls: Widget,
        scrolled: Callable[[], object],
        free_play: bool = False,
    ):
        super().__init__()
        self._rules_name, self._rules, self._world, self._controls = name, rules, world, controls
        self._scrolled, self._free_play = scrolled, free_play
        self.story = StoryPane(scrolled)
        self.banner = Canvas(self._draw_banner, id="banner")
        """For the owner to put at the top of the screen."""
        self._battle = Canvas(self._draw_battle)
        self._glance = Canvas(self._draw_glance, id="glance")
        self._strip = Canvas(self._draw_strip, id="strip")
        self._left = Canvas(self._draw_left, id="left")
        self._right = Canvas(self._draw_right, id="right")
        telling = Box(self._battle, self.story, id="telling")
        self._upper = Box(telling, self._glance, id="upper")

    def compose(self) -> ComposeResult:
        yield self._left
        yield Box(self._strip, self._upper, *self._controls, id="middle")
        yield self._right

    def on_resize(self) -> None:
        self.lay_out()
        self._scrolled()

    def lay_out(self) -> None:
        """Show the panels that the terminal has room for."""
        width = self.app.size.width
        least = NARROWEST_WITH_PANEL if self._world.fight or self._free_play else ALWAYS_A_PANEL
        self._glance.display = least <= width < ONE_TALL_PANEL
        self._strip.display = width < least
        self._right.display = width >= ONE_TALL_PANEL
        self._left.display = width >= TWO_TALL_PANELS
        self._upper.set_class(self.app.size.height >= ROOMY, "roomy")
        self._battle.set_height(len(self._draw_battle(self.story.inks, self._story_width(), 0)))

    @property
    def middle_width(self) -> int:
        """The room that the controls have."""
        width = self.app.size.width
        return width - 34 * sum(width >= least for least in (ONE_TALL_PANEL, TWO_TALL_PANELS))

    def _story_width(self) -> int:
        return self.middle_width - (24 if self._glance.display else 0) - 2

    def show(self, world: World) -> None:
        """Show the world as it is at some step."""
        self._world = world
        self.lay_out()
        for canvas in (
            self.banner,
            self._battle,
            self._strip,
            self._glance,
            self._left,
            self._right,
        ):
            canvas.redraw()

    def _draw_banner(self, inks: Inks, width: int, height: int) -> list[Text]:
        return panels.banner(self._world, self._rules_name, inks, width)

    def _draw_battle(self, inks: Inks, width: int, height: int) -> list[Text]:
        if not self._world.fight:
            return []
        margin = Text(" " * max(0, (width - MEASURE) // 2))
        return [margin + line for line in battle_picture(self._world, inks, min(width, MEASURE))]

    def _draw_strip(self, inks: Inks, width: int, height: int) -> list[Text]:
        return panels.strip(self._world, inks, width)

    def _draw_glance(self, inks: Inks, width: int, height: int) -> list[Text]:
        if self._world.fight:
            return turn_order(self._world, inks, width, height)
        return panels.glance(self._rules, self._world, inks, width, height)

    def _draw_left(self, inks: Inks, width: int, height: int) -> list[Text]:
        return party.sheets(self._rules, self._world, inks, width, height)

    def _draw_right(self, inks: Inks, width: int, height: int) -> list[Text]:
        world, lines = self._world, []
        if world.fight:
            lines = [*turn_order(world, inks, width, height), Text()]
        elif not self._left.display:
            lines = [*party.party(self._rules, world, inks, width, height // 3), Text()]
        return lines + panels.quest(world, inks, width, height - len(lines))
