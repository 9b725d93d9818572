"""The screen on which a game is played."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from engine.base.event_bases import Entry
from engine.gm import asides
from engine.play.menus import Row
from engine.play.prompts import PromptKind
from engine.state.events import Ruled
from saves.drafts import NOTE
from tui.app.drawing.brevity import first_news
from tui.app.drawing.choices import CHART_ROWS, choice_details, choice_lines
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.app.screens.form import field_row
from tui.app.screens.page import MenuPage, key
from tui.app.widgets.canvas import Canvas
from tui.app.widgets.menu import GUTTER
from tui.app.widgets.stage import Stage
from tui.app.widgets.story import ROOMY
from tui.forms.cast import cast
from tui.forms.finding import find
from tui.forms.form import Ask, Form, Leave, Next, Read, pick
from tui.forms.oracle import oracle
from tui.forms.preferences import preferences
from tui.games.navigation import Navigator
from tui.games.open_game import OpenGame
from tui.views.charts import odds_lines
from tui.views.free_play import list_lines
from tui.views.map import map_lines
from tui.views.recap import already_read, recap
from tui.views.rulebook import rules_lines
from tui.views.sheets import sheet_lines
from tui.views.wording import option_details

_LEGEND = (
    "# Reading the screen",
    "A choice shows its exact chance, then ✓ what you can win and ✗ what you can lose. "
    "A ★ means that something earlier has opened it, and helps. A … leads to more choices. "
    "A ∿ is a loose end, which may catch up with you.",
    "Dice: ▐5▌ counts, ▐4›6▌ was bumped up, [2] does not count, (6) was dropped, "
    "[3!] cancels something, [6×] was cancelled.",
    "",
)


def _ending(open_game: OpenGame) -> Form:
    """The last menu brings the roster with it, which the first scene should not wait for."""
    from tui.forms.ending import ending

    return ending(open_game)


class PlayScreen(MenuPage):
    """The story, and the menu of the game's prompt."""

    DEFAULT_CSS = """
    PlayScreen #divider { height: 1; }
    PlayScreen #details { padding: 0 1 0 4; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,backspace,left", "back", "Back", "Leave a submenu", label="Esc"),
        key("w", "why", "Why", "Where the highlighted odds come from, with a chart"),
        key("x", "working", "Working", "Show every roll of a fight in full, or briefly again"),
        key("n", "note", "Note", "Write a note in the story"),
        key("o", "oracle", "Oracle", "Ask yes or no, or roll for inspiration"),
        key("l", "lists", "Lists", "Threads, clocks, people, places and things"),
        key("c", "sheet", "Sheet", "Your sheets, goal and belongings"),
        key("p", "people", "People", "Everyone you have met: rename them or add notes"),
        key("m", "map", "Map", "The way so far, and what is unfinished"),
        key("u", "undo", "Undo", "Take back the last decision"),
        key("q", "leave", "Quit", "Go to the title screen. The game is saved already"),
        key("f", "find", "Find", "Search the scenes and notes; correct or delete a note"),
        key("d", "dice", "Dice", "Throw any dice, such as 3d6+2"),
        key("s", "settings", "Settings", "Colours, hints and physical dice"),
        key("space,pagedown", "turn_page(1)", "Read on", "Scroll the story down", False, "Space"),
        key("b,pageup", "turn_page(-1)", "Read back", "Scroll the story up", False),
    ]

    def __init__(self, open_game: OpenGame, resumed: bool = False) -> None:
        super().__init__()
        self._open_game, self._game = open_game, open_game.game
        self._place = Navigator(self._game)
        self._lines: list[list[Text]] = []
        self._lines_for: object = None
        self._other_working = False
        """Whether fights are shown for now in the way that the settings do not ask for."""
        self._rows: list[Row] = []
        self._ending: Form | None = None
        self._shown: object = None
        self._told = already_read(self._game.timeline) if resumed else 0
        self._undos = self._game.timeline.undos
        so_far = recap(self._game.world) if resumed and self._game.prompt else ""
        self._footnotes: list[Entry] = [Ruled(text) for text in (open_game.warning, so_far) if text]
        self._divider = Canvas(self._draw_divider, id="divider")
        self._details = Canvas(self._draw_details, id="details")
        controls = (self._divider, self.menu, self._details)
        system = open_game.script.system
        self._stage = Stage(
            system.name,
            system.sheets,
            self._game.world,
            *controls,
            scrolled=self._divider.redraw,
            free_play=not open_game.script.adventure.route,
        )

    @property
    def setting(self) -> str:
        return self._game.world.premise.setting

    def compose(self) -> ComposeResult:
        yield from (self._stage.banner, self._stage, self.keys)

    def closing(self) -> None:
        self._open_game.close()

    def on_resize(self) -> None:
        self._fit()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "back":
            return self._place.can_go_back
        if action == "lists":
            return not self._open_game.script.adventure.route
        if action == "working":
            return bool(self._game.world.fight) or self._other_working
        return action != "why" or bool(self._rows)

    def update(self) -> None:
        if self._open_game.preferences != self.app.preferences:
            self.attempt(self._open_game.take_preferences)
        timeline, prompt = self._game.timeline, self._game.prompt
        self._stage.story.hints = self.app.preferences.hints
        self._stage.story.show_working(self.app.preferences.working != self._other_working)
        now = (len(timeline.steps), timeline.undos)
        if now != self._shown:
            self._tell(undone=timeline.undos != self._undos)
            self._stage.show(self._game.world)
        self._shown, self._undos = now, timeline.undos
        self._place.catch_up()
        if prompt is None:
            self._offer_ending()
        elif (rows := self._place.rows) is not self._rows:
            self._rows, self._ending = rows, None
            self._lines_for = None
            default = next(index for index, row in enumerate(rows) if row.default)
            self.menu.fill(len(rows), self._row, 0 if prompt.kind is PromptKind.DICE else default)
        self._fit()
        self._divider.redraw()
        self.keys.redraw()

    def _tell(self, undone: bool) -> None:
        story, pane = self._game.timeline.story, self._stage.story
        if self._shown:
            self._footnotes = []
        if self._game.prompt is None:
            self._footnotes += [Ruled(line) for line in _ending(self._open_game).aside if line]
        fresh = self._told if self._told < len(story) and not undone else None
        pane.tell(story, len(story), fresh and first_news(story, fresh), self._footnotes)
        if fresh and self.app.preferences.tumble:
            pane.tumble(fresh)
        self._told = len(story)

    def _offer_ending(self) -> None:
        cursor = self.menu.cursor if self._ending else None
        self._rows, self._ending = [], _ending(self._open_game)
        self.menu.fill(len(self._ending.fields), self._row, cursor or self._ending.default)

    def _fit(self) -> None:
        """Give the menu its rows, leaving the story room for a fight's turn order."""
        self._set_rows()
        height, fight = self.app.size.height, self._game.world.fight
        wanted = self.menu.count + sum(map(len, self.menu.runs_on))
        details = CHART_ROWS + 2 if height >= ROOMY else 2 if height > 26 else 1
        spare = height - 3 - details - (max(10, len(fight.fighters)) if fight else 8)
        rows = max(min(3, wanted), min(wanted, spare, 14))
        self.menu.set_height(rows)
        # In a tall terminal the two keep one height between them, so that the story stays put.
        slack = max(0, 8 - rows) if height >= ROOMY + 8 else 0
        self._details.set_height(details + slack)

    def _set_rows(self) -> None:
        """Set the prompt's rows in lines, for the width and the colours that there now are."""
        width, prompt = self._stage.middle_width - GUTTER - 1, self._game.prompt
        if self._lines_for != (now := (width, self.app.theme, bool(prompt))):
            notes = bool(prompt and prompt.kind is PromptKind.ROAD)
            self._lines_for, self._lines = (
                now,
                choice_lines(self._rows, self.menu.inks, width, notes),
            )
            self.menu.runs_on = [lines[1:] for lines in self._lines]
            self.menu.redraw()

    def _row(self, index: int, inks: Inks, width: int) -> Text:
        chosen = index == self.menu.cursor
        if self._ending:
            return field_row(self._ending.fields[index], 32, chosen, inks)
        line = self._lines[index][0].copy()
        line.stylize(inks.strong, 0, len(self._rows[index].label) if chosen else 0)
        return line

    def _draw_divider(self, inks: Inks, width: int, height: int) -> list[Text]:
        more = (
            Text(
                f" ▾ {'Enter' if self._reading else 'Space'}: read on ", inks.heading + inks.reverse
            )
            if self._stage.story.unread
            else Text()
        )
        line = Text.assemble(("─ ", inks.line), (self._place.title, inks.strong), " ")
        line.truncate(max(1, width - more.cell_len - 2), overflow="ellipsis")
        rule = "─" * (width - line.cell_len - more.cell_len - 1)
        return [Text.assemble(line, (rule, inks.line), more, ("─", inks.line))]

    def _draw_details(self, inks: Inks, width: int, height: int) -> list[Text]:
        if self._ending:
            return wrapped(Text(self._ending.fields[self.menu.cursor].about, inks.muted), width)
        if not self._rows:
            return []
        air = [Text()] if height > CHART_ROWS + 1 else []
        row, shown = self._rows[self.menu.cursor], self._lines[self.menu.cursor]
        return air + choice_details(row, shown, inks, width, height - len(air))

    @property
    def _reading(self) -> bool:
        """Whether Enter should show more of the story rather than answer what is still unseen.

        A fight's turn is always one key, since the picture and the panel say how things stand.
        """
        return self._stage.story.unread and not self._place.path and not self._game.world.fight

    async def action_pick_highlighted(self) -> None:
        if self._reading:
            self.action_turn_page(1)
        else:
            await super().action_pick_highlighted()

    def highlighted(self) -> None:
        self._details.redraw()

    def pick(self, index: int) -> Next:
        if self._ending:
            return pick(self._ending.fields[index])
        row = self._rows[index]
        if row.asks:
            return Ask(row.asks, partial(self._place.choose, row))
        self._place.choose(row)
        return None

    def help_lines(self) -> list[str]:
        section = "Fights" if self._game.world.fight else "Checks"
        return [*_LEGEND, *rules_lines(self._open_game.script.system.id, section)]

    def action_turn_page(self, pages: int) -> None:
        self._stage.story.turn_page(pages)

    def action_working(self) -> None:
        self._other_working = not self._other_working
        self.update()

    async def action_back(self) -> None:
        await self.app.follow(self.attempt(self._place.back))

    async def action_undo(self) -> None:
        await self.app.follow(self.attempt(self._open_game.undo))

    async def action_why(self) -> None:
        row = self._rows[self.menu.cursor]
        lines = option_details(row.shown) if row.shown else ["This leads to more choices."]
        odds = (
            odds_lines(row.shown.odds) if row.shown and row.shown.odds else ["Nothing is rolled."]
        )
        await self.app.follow(Read(row.label, [*lines, "", *odds]))

    async def action_note(self) -> None:
        await self.app.follow(Ask(NOTE, partial(asides.note, self._game)))

    async def action_dice(self) -> None:
        await self.app.follow(
            Ask("Dice, such as 3d6+2 or 4d6kh3", partial(asides.throw, self._game))
        )

    async def action_oracle(self) -> None:
        await self.app.follow(oracle(self._open_game))

    async def action_sheet(self) -> None:
        lines = list(sheet_lines(self._open_game.script.system.sheets, self._game.world))
        await self.app.follow(Read("Sheet", lines))

    async def action_map(self) -> None:
        await self.app.follow(Read("Map", map_lines(self._game.world)))

    async def action_lists(self) -> None:
        await self.app.follow(Read("Lists", list(list_lines(self._game.world))))

    async def action_find(self) -> None:
        await self.app.follow(partial(find, self._game))

    async def action_people(self) -> None:
        await self.app.follow(partial(cast, self._open_game))

    async def action_settings(self) -> None:
        await self.app.follow(preferences())

    async def action_leave(self) -> None:
        await self.app.follow(Leave.TO_TITLE)
