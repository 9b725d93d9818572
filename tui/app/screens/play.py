"""The screen on which a game is played. What its keys open is imported late, for a quick start."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from engine.base.event_bases import Entry
from engine.gm import asides
from engine.play.menus import Row
from engine.play.prompts import PromptKind
from engine.state.events import Ruled
from saves.drafts import NOTE
from tui.app.drawing.blocks import Block, foot_of, top_of
from tui.app.drawing.brevity import first_news
from tui.app.drawing.choices import CHART_ROWS, choice_details, choice_lines, sharing_lines
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.app.panes.menu import GUTTER, MARGINS, field_row
from tui.app.panes.stage import ROOMY, Stage, middle_of
from tui.app.screens.page import WHEEL, MenuPage, key
from tui.forms.form import Ask, Form, Leave, Next, Read, pick
from tui.games.navigation import Navigator
from tui.games.open_game import OpenGame
from tui.views.charts import odds_lines
from tui.views.free_play import list_lines
from tui.views.map import map_lines
from tui.views.recap import already_read, recap
from tui.views.sheets import sheet_lines
from tui.views.wording import option_details

TUMBLE_SECONDS = 0.06
LEAST_STORY, TALLEST_MENU = 6, 14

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

    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,backspace,left", "back", "Back", "Leave a submenu", label="Esc"),
        key("w", "why", "Why", "Where the highlighted odds come from, with a chart"),
        key("x", "working", "Working", "Show every roll in full, or briefly again"),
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
        self._other_working = False
        """Whether rolls are shown for now in the way that the settings do not ask for."""
        self._rows: list[Row] = []
        self._ending: Form | None = None
        self._shown: object = None
        self._told = already_read(self._game.timeline) if resumed else 0
        self._undos = self._game.timeline.undos
        so_far = recap(self._game.world) if resumed and self._game.prompt else ""
        self._footnotes: list[Entry] = [Ruled(text) for text in (open_game.warning, so_far) if text]
        system, free_play = open_game.script.system, not open_game.script.adventure.route
        self._stage = Stage(system.name, system.sheets, self._game.world, free_play)

    @property
    def setting(self) -> str:
        return self._game.world.premise.setting

    def closing(self) -> None:
        self._open_game.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "back":
            return self._place.can_go_back
        if action == "lists":
            return not self._open_game.script.adventure.route
        return action != "why" or bool(self._rows)

    def named_keys(self) -> Iterator[Binding]:
        for each in super().named_keys():
            quiet = each.action == "working" and not self._game.world.fight
            yield replace(each, show=False) if quiet else each

    def update(self) -> None:
        if self._open_game.preferences != self.app.preferences:
            self.attempt(self._open_game.take_preferences)
        timeline, prompt = self._game.timeline, self._game.prompt
        self._stage.story.hints = self.app.preferences.hints
        self._stage.story.working = self.app.preferences.working != self._other_working
        now = (len(timeline.steps), timeline.undos)
        if now != self._shown:
            self._tell(undone=timeline.undos != self._undos)
            self._stage.world = self._game.world
        self._shown, self._undos = now, timeline.undos
        self._place.catch_up()
        if prompt is None:
            self._offer_ending()
        elif (rows := self._place.rows) is not self._rows:
            self._rows, self._ending = rows, None
            default = next(index for index, row in enumerate(rows) if row.default)
            self.menu.fill(len(rows), 0 if prompt.kind is PromptKind.DICE else default)
        self.redraw()

    def _tell(self, undone: bool) -> None:
        story, pane = self._game.timeline.story, self._stage.story
        if self._shown:
            self._footnotes = []
        if self._game.prompt is None:
            self._footnotes += [Ruled(line) for line in _ending(self._open_game).aside if line]
        fresh = self._told if self._told < len(story) and not undone else None
        pane.tell(story, len(story), fresh and first_news(story, fresh), self._footnotes)
        if self.app.preferences.tumble and pane.tumble():
            self.set_timer(TUMBLE_SECONDS, self._rattle)
        self._told = len(story)

    def _rattle(self) -> None:
        if self._stage.story.rattle():
            self.set_timer(TUMBLE_SECONDS, self._rattle)
        self.redraw()

    def _offer_ending(self) -> None:
        cursor = self.menu.cursor if self._ending else None
        self._rows, self._ending = [], _ending(self._open_game)
        self.menu.fill(len(self._ending.fields), cursor or self._ending.default)

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        middle = middle_of(area)
        roads = bool(self._game.prompt and self._game.prompt.kind is PromptKind.ROAD)
        self._lines = choice_lines(self._rows, inks, middle.width - MARGINS, notes=roads)
        rows, details = self._share_out(area, inks)
        controls, _ = foot_of(middle, 1 + rows + details)
        yield from self._stage.draw(area, controls.height, inks)
        divider, rest = top_of(controls, 1)
        choices, rest = top_of(rest, rows)
        rest = rest.shrink((0, 1, 0, GUTTER))
        yield Block(divider, [self._divider(inks, divider.width, with_details=not details)])
        yield self.menu.draw(choices, partial(self._row, inks), inks)
        yield Block(rest, self._details(inks, *rest.size))

    def _share_out(self, area: Region, inks: Inks) -> tuple[int, int]:
        """The rows for the menu and for its details, which close up to let a whole step show."""
        details = CHART_ROWS + 2 if area.height > ROOMY else 2 if area.height > 25 else 1
        story, shared = self._stage.story, self._stage.lay_out(area, inks) - details - 1
        story.tight, outruns = False, story.news_outruns
        wanted = sum(map(len, self._lines)) or self.menu.count
        spare = min(TALLEST_MENU, shared - LEAST_STORY)
        story.tight = outruns(shared - wanted)
        crowded = wanted > spare or outruns(shared - wanted)
        width = middle_of(area).width - MARGINS
        self.menu.joined = sharing_lines(self._rows, width, GUTTER + 1) if crowded else set()
        wanted -= len(self.menu.joined)
        rows = max(min(3, wanted), min(wanted, spare))
        if area.height > ROOMY + 8:
            # In a tall terminal the two keep one height between them, so that the story stays put.
            return rows, details + max(0, 8 - rows)
        just_short = outruns(shared - rows) and not outruns(shared - rows + details)
        return rows, 0 if just_short and details < CHART_ROWS else details

    def _row(self, inks: Inks, index: int) -> list[Text]:
        chosen = index == self.menu.cursor
        if self._ending:
            return [field_row(self._ending.fields[index], 32, chosen, inks)]
        self._lines[index][0].stylize(inks.strong, 0, len(self._rows[index].label) if chosen else 0)
        return self._lines[index]

    def _divider(self, inks: Inks, width: int, with_details: bool) -> Text:
        line = Text.assemble(("─ ", inks.line), (self._place.title, inks.strong), " ")
        more = Text()
        if self._stage.story.unread:
            way = "Enter" if self._reading else "Space"
            more = Text(f" ▾ {way}: read on ", inks.heading + inks.reverse)
        elif with_details and (details := self._details(inks, width - line.cell_len - 5, 1)):
            details[0].rstrip()
            more = Text.assemble(" ", details[0], " ") if details[0] else more
        line.truncate(max(1, width - more.cell_len - 2), overflow="ellipsis")
        rule = "─" * (width - line.cell_len - more.cell_len - 1)
        return Text.assemble(line, (rule, inks.line), more, ("─", inks.line))

    def _details(self, inks: Inks, width: int, height: int) -> list[Text]:
        if self._ending:
            field = self._ending.fields[self.menu.cursor]
            return wrapped(Text(field.description, inks.muted), width)
        if not self._rows or not height:
            return []
        air = [Text()] if height > CHART_ROWS + 1 else []
        row, shown = self._rows[self.menu.cursor], self._lines[self.menu.cursor]
        return air + choice_details(row, shown, inks, width, height - len(air))

    @property
    def _reading(self) -> bool:
        """Whether Enter should show more of the story rather than answer what is still unseen.

        A fight's turn is always one key, since the picture says how things stand.
        """
        return self._stage.story.unread and not self._place.path and not self._game.world.fight

    async def action_pick_highlighted(self) -> None:
        if self._reading:
            self.action_turn_page(1)
        else:
            await super().action_pick_highlighted()

    def wheel(self, event: events.MouseEvent, by: int) -> None:
        if self.menu.region.contains(*event.screen_offset):
            super().wheel(event, by)
        else:
            self._stage.story.scroll_by(by * WHEEL)

    def pick(self, index: int) -> Next:
        if self._ending:
            return pick(self._ending.fields[index])
        row = self._rows[index]
        if row.asks:
            return Ask(row.asks, partial(self._place.choose, row))
        self._place.choose(row)
        return None

    def help_lines(self) -> list[str]:
        from tui.views.rulebook import rules_lines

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
        odds = row.shown.odds if row.shown else None
        chart = odds_lines(odds) if odds else ["Nothing is rolled."]
        await self.app.follow(Read(row.label, [*lines, "", *chart]))

    async def action_note(self) -> None:
        await self.app.follow(Ask(NOTE, partial(asides.note, self._game)))

    async def action_dice(self) -> None:
        await self.app.follow(
            Ask("Dice, such as 3d6+2 or 4d6kh3", partial(asides.throw, self._game))
        )

    async def action_oracle(self) -> None:
        from tui.forms.oracle import oracle

        await self.app.follow(oracle(self._open_game))

    async def action_sheet(self) -> None:
        lines = list(sheet_lines(self._open_game.script.system.sheets, self._game.world))
        await self.app.follow(Read("Sheet", lines))

    async def action_map(self) -> None:
        await self.app.follow(Read("Map", map_lines(self._game.world)))

    async def action_lists(self) -> None:
        await self.app.follow(Read("Lists", list(list_lines(self._game.world))))

    async def action_find(self) -> None:
        from tui.forms.finding import find

        await self.app.follow(partial(find, self._game))

    async def action_people(self) -> None:
        from tui.forms.cast import cast

        await self.app.follow(partial(cast, self._open_game))

    async def action_settings(self) -> None:
        from tui.forms.preferences import preferences

        await self.app.follow(preferences())

    async def action_leave(self) -> None:
        await self.app.follow(Leave.TO_TITLE)
