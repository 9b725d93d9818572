"""The view of a game that play and replay share: the story, the battle and the side panels."""

from rich.text import Text
from textual.geometry import Region

from engine.state.fight import Layout
from engine.state.world import World
from tui.app.drawing import panels, party
from tui.app.drawing.battle import battle_picture
from tui.app.drawing.blocks import Block, bar, centred, foot_of, inset, top_of, upright
from tui.app.drawing.colours import Inks
from tui.app.drawing.fighters import facing_sides, turn_order
from tui.app.panes.story import StoryPane
from tui.views.sheets import ShowsSheets

MEASURE = 84
ROOMY = 34
"""On a stage this tall, dice have pips and paragraphs have air."""
GLANCE, TALL_PANEL = 24, 34
NARROWEST_WITH_PANEL, ALWAYS_A_PANEL, ONE_TALL_PANEL, TWO_TALL_PANELS = 60, 100, 116, 150
"""Below `ALWAYS_A_PANEL` a written story has the whole width, and a strip above it."""


def middle_of(area: Region) -> Region:
    """What the banner and the tall panels leave for the story and the controls."""
    left, right = (
        TALL_PANEL if area.width >= least else 0 for least in (TWO_TALL_PANELS, ONE_TALL_PANEL)
    )
    return area.shrink((1, right, 0, left))


class Stage:
    """Lays a game out for the terminal's size, leaving rows under the story for its owner."""

    def __init__(self, name: str, rules: ShowsSheets, world: World, free_play: bool) -> None:
        self._rules_name, self._rules, self._free_play = name, rules, free_play
        self.world = world
        self.story = StoryPane()
        self._round_about: list[Block] = []
        self._telling = Region()

    def lay_out(self, area: Region, inks: Inks) -> int:
        """Get ready to draw, and say how many rows the story and the controls have between them."""
        self._round_about = self._surroundings(area, inks) + self._above(area, inks)
        self.story.fold_to(self._telling.width, area.height > ROOMY, inks)
        return self._telling.height

    def draw(self, area: Region, controls: int, inks: Inks) -> list[Block]:
        """What was laid out, less so many rows at the foot of the middle."""
        _, telling = foot_of(self._telling, controls)
        blocks = [*self._round_about, self.story.draw(telling)]
        if self._glances(area):
            _, upper = foot_of(middle_of(area), controls)
            panel = upper.shrink((0, 0, 0, upper.width - GLANCE + 2))
            lines = panels.glance(self._rules, self.world, inks, *panel.size)
            blocks += upright(panel.x - 2, panel, inks), Block(panel, lines)
        return blocks

    def _glances(self, area: Region) -> bool:
        """Whether there is a narrow panel beside the story."""
        least = NARROWEST_WITH_PANEL if self._free_play else ALWAYS_A_PANEL
        return least <= area.width < ONE_TALL_PANEL and not self.world.fight

    def _surroundings(self, area: Region, inks: Inks) -> list[Block]:
        """The banner and the tall panels."""
        world, middle, (top, rest) = self.world, middle_of(area), top_of(area, 1)
        blocks = [bar(top, panels.banner(world, self._rules_name, inks, top.width - 2))]
        left = inset(Region(rest.x, rest.y, TALL_PANEL - 1, rest.height), top=1)
        right = left.translate((middle.right + 1, 0))
        if area.width >= TWO_TALL_PANELS:
            lines = party.sheets(self._rules, world, inks, *left.size)
            blocks += Block(left, lines), upright(middle.x - 1, rest, inks)
        if area.width >= ONE_TALL_PANEL:
            (width, height), lines = right.size, []
            if world.fight:
                lines = [*turn_order(world, inks, width, height), Text()]
            elif area.width < TWO_TALL_PANELS:
                lines = [*party.party(self._rules, world, inks, width, height // 3), Text()]
            lines += panels.quest(world, inks, width, height - len(lines))
            blocks += Block(right, lines), upright(middle.right, rest, inks)
        return blocks

    def _above(self, area: Region, inks: Inks) -> list[Block]:
        """What stands over the story, which gets the rest of the middle."""
        world, rest, blocks = self.world, middle_of(area), []
        wide, roomy = area.width >= ONE_TALL_PANEL, area.height > ROOMY
        if self._glances(area):
            rest = rest.shrink((0, GLANCE, 0, 0))
        elif not (wide or world.fight):
            top, rest = top_of(rest, 1)
            blocks.append(bar(top, panels.strip(world, inks, top.width - 2)))
        rest = centred(rest.shrink((1, 1, 1, 1)) if roomy else inset(rest), MEASURE)
        if world.fight:
            lines = [] if wide else facing_sides(world, inks, rest.width)
            in_full = wide or (roomy and world.fight.layout is not Layout.RANKS)
            lines += battle_picture(world, inks, rest.width, briefly=not in_full)
            top, rest = top_of(rest, min(len(lines), area.height // 2))
            blocks.append(Block(top, lines))
        self._telling = rest
        return blocks
