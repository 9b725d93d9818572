"""The screen on which a game is watched again."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.geometry import Region
from textual.timer import Timer

from engine.base.errors import RefusedError
from engine.base.event_bases import Entry, Voice
from engine.base.text import one_line
from engine.state.events import Hinted, Ruled
from saves.codec import event_to_json
from saves.export.figures import figures
from saves.log.reader import Log
from tui.app.drawing.blocks import Block, foot_of, inset, top_of
from tui.app.drawing.colours import Inks
from tui.app.drawing.track import track
from tui.app.drawing.typesetting import spaced
from tui.app.panes.stage import Stage, middle_of
from tui.app.screens.page import WHEEL, Page, key
from tui.forms.form import Ask, Field, Form, Leave, Next, Read
from tui.forms.games import play_on
from tui.forms.journal import journal
from tui.games.watching import ReplaySheets, remarks
from tui.views.headings import HEADING
from tui.views.sheets import cast_lines, sheet_lines

SPEEDS = (0.5, 1, 2, 4, 8, 16)
SECONDS_A_PAGE = 4.0
"""How long a step, or a page of a long one, stays at the usual speed."""


class ReplayScreen(Page):
    """The story and the world at any step of a log, which is never changed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "play", "Play", "Play or pause", label="Space"),
        key("right,l", "step(1)", "Step", "A step on or back (or l and h)", label="← →"),
        key("left,h", "step(-1)"),
        key("right_square_bracket", "scene(1)", "Scene", "A scene on or back", label="[ ]"),
        key("left_square_bracket", "scene(-1)"),
        key("slash", "search", "Find", "Search the story", label="/"),
        key("p", "play_on", "Play on", "Play on from here, as a new game"),
        key("r", "raw", "Raw", "Show this step's events as the log has them, or the story again"),
        key("escape,q", "back", "Back", label="Esc"),
        key("plus,equals_sign", "speed(1)", "Speed", "Play faster or slower", label="+ -"),
        key("minus", "speed(-1)"),
        key("s", "scenes", "Scenes", "Pick a scene from a list"),
        key("g", "go", "Go to", "Go to a step by its number (or click the timeline)"),
        key("c", "sheet", "Sheet", "The sheets and the cast at this step"),
        key("e", "export", "Export", "Write the story to a file"),
        key("n", "match(1)", "Next match", "The next or previous match", False, "n N"),
        key("N", "match(-1)"),
        key("0,home", "jump(0)", "Jump", "Jump to the start, or so many tenths on", False, "0-9"),
        *(key(str(tenth), f"jump({tenth / 10})") for tenth in range(1, 10)),
        key("end,G", "jump(1)", "Jump to the end", "Jump to the last step", False, "End G"),
        key("down,j", "scroll(1)", "Scroll", "Scroll the story (or j and k)", False, "↑ ↓"),
        key("up,k", "scroll(-1)"),
        key("pagedown,f", "turn_page(1)", "Read on", "Scroll down or up by a page", False, "f b"),
        key("pageup,b", "turn_page(-1)"),
    ]

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log, self._timeline = log, log.timeline
        self.step = 1
        """How many steps have been taken."""
        self._raw = False
        self._speed = SPEEDS.index(1)
        self._timer: Timer | None = None
        self._found: int | None = None
        """The entry that a search last landed on."""
        self._matches: list[int] = []
        self._remarks = remarks(log)
        self._scenes = [
            (self._step_of(index), entry)
            for index, entry in enumerate(self._timeline.story)
            if entry.voice is Voice.HEADING and index
        ]
        self._rules = rules = ReplaySheets(log.header.system)
        self._starts = [step for step, _ in self._scenes]
        self._track = Region()
        first = self._timeline.position_after(1).world
        self._stage = Stage(rules.name, rules, first, bool(first.free_play))
        self._stage.story.hints = False
        self._stage.story.working = True
        self._show(1)

    @property
    def setting(self) -> str:
        return self.world.premise.setting

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        controls, _ = foot_of(middle_of(area), 3)
        self._stage.lay_out(area, inks)
        yield from self._stage.draw(area, controls.height, inks)
        rule, rest = top_of(controls, 1)
        self._track = rest = inset(rest)
        line = track(self.step, len(self._timeline.steps), self._starts, inks, rest.width)
        yield Block(rule, [Text("─" * rule.width, inks.line)])
        yield Block(rest, [self._status(inks, rest.width), line])

    def wheel(self, event: events.MouseEvent, by: int) -> None:
        self._stage.story.scroll_by(by * WHEEL)

    def on_mouse_down(self, event: events.MouseEvent) -> None:
        if self._track.contains(*event.screen_offset):
            self.action_jump((event.screen_x - self._track.x) / max(1, self._track.width - 1))
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self.on_mouse_down(event)

    def on_screen_suspend(self) -> None:
        self._pause()

    def _step_of(self, entry: int) -> int:
        return bisect_right(self._timeline.told, entry) + 1

    def _status(self, inks: Inks, width: int) -> Text:
        state = "▶ Playing" if self._timer else "‖ Paused"
        raw = " · raw events" if self._raw else ""
        more = " ▾ f: read on " if self._stage.story.unread else ""
        left = Text.assemble(
            (f"Step {self.step} of {len(self._timeline.steps)}", inks.strong),
            (f"  {state} {SPEEDS[self._speed]:g}×{raw}", inks.muted),
        )
        return spaced(left, Text(more, inks.heading + inks.reverse), width)

    def _show(self, step: int, found: int | None = None) -> None:
        """Show a step from its first entry, or from the one that a search found."""
        timeline, pane = self._timeline, self._stage.story
        self.step = step = max(1, min(step, len(timeline.steps)))
        self.world, self._found = timeline.position_after(step).world, found
        if self._raw:
            lines = self._raw_lines()
            pane.tell(lines, len(lines), 0)
        else:
            first = timeline.told[step - 2] if step > 1 else 0
            fresh = first if found is None else found
            pane.tell(timeline.story, timeline.told[step - 1], fresh, self._footnotes())
        self._stage.world = self.world

    def _raw_lines(self) -> list[Entry]:
        step = self._timeline.steps[self.step - 1]
        events = (json.dumps(event_to_json(event), ensure_ascii=False) for event in step.events)
        return [*map(Ruled, (f"Line {step.line}: {step.kind}", *events))]

    def _footnotes(self) -> list[Entry]:
        last = self.step == len(self._timeline.steps)
        notes = [*self._remarks] if self.step == 1 or last else []
        if last and self.world.result:
            notes += [f"{name}: {words}." for name, words in figures(self._timeline)]
        return [*map(Ruled, notes)]

    def _go(self, step: int, found: int | None = None) -> None:
        self._pause()
        self._show(step, found)

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _run(self) -> None:
        self._pause()
        self._timer = self.set_interval(SECONDS_A_PAGE / SPEEDS[self._speed], self.tick)

    def tick(self) -> None:
        """Play on by a page of this step, or else by a step."""
        if self._stage.story.unread:
            self._stage.story.turn_page(1)
        elif self.step < len(self._timeline.steps):
            self._show(self.step + 1)
        else:
            self._pause()
        self.redraw()

    def action_play(self) -> None:
        if self._timer:
            self._pause()
            return
        if self.step < len(self._timeline.steps) or self._stage.story.unread:
            self.tick()
        else:
            self._show(1)
        self._run()

    def action_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(SPEEDS) - 1))
        if self._timer:
            self._run()

    def action_step(self, by: int) -> None:
        self._go(self.step + by)

    def action_scene(self, by: int) -> None:
        starts = [1, *self._starts, len(self._timeline.steps)]
        self._go(next((s for s in starts[::by] if (s - self.step) * by > 0), self.step))

    def action_jump(self, share: float) -> None:
        self._go(1 + round(share * (len(self._timeline.steps) - 1)))

    def action_scroll(self, lines: int) -> None:
        self._pause()
        self._stage.story.scroll_by(lines)

    def action_turn_page(self, pages: int) -> None:
        self._pause()
        self._stage.story.turn_page(pages)

    def action_raw(self) -> None:
        self._raw = not self._raw
        self._show(self.step)

    async def action_go(self) -> None:
        last = len(self._timeline.steps)

        def go(typed: str) -> None:
            if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= last):
                raise RefusedError(f"Give a number from 1 to {last}.")
            self._go(int(typed))

        await self.app.follow(Ask(f"Go to which step? (1 to {last})", go))

    async def action_scenes(self) -> None:
        def go(step: int) -> Next:
            self._go(step)
            return Leave.BACK

        fields = [
            Field(one_line(entry.words), partial(go, step), f"step {step}")
            for step, entry in self._scenes
        ]
        here = max(0, bisect_right(self._starts, self.step) - 1)
        await self.app.follow(lambda: Form("Scenes", fields, default=here))

    async def action_search(self) -> None:
        await self.app.follow(Ask("Find in the story", self._search))

    def _search(self, typed: str) -> None:
        if not (matches := _matches(self._timeline.story, one_line(typed))):
            raise RefusedError("That is nowhere in the story.")
        self._matches = matches
        self._stage.story.sought, self._found = one_line(typed), None
        self.action_match(1)

    def action_match(self, by: int) -> None:
        if not self._matches:
            self.say("Press / to search first.")
            return
        matches, here = self._matches, self._found
        if here is None:
            here = (self._timeline.told[self.step - 2] if self.step > 1 else 0) - (by > 0)
        found = next((m for m in matches[::by] if (m - here) * by > 0), matches[::by][0])
        self._raw = False
        self._go(self._step_of(found), found)
        self.say(f"Match {matches.index(found) + 1} of {len(matches)}. n: next, N: previous")

    async def action_sheet(self) -> None:
        lines = [*sheet_lines(self._rules, self.world), "", f"{HEADING}The cast"]
        lines += (f"- {line}" for line in cast_lines(self.world))
        await self.app.follow(Read(f"At step {self.step}", lines))

    async def action_export(self) -> None:
        await self.app.follow(journal(self._log))

    async def action_play_on(self) -> None:
        self._pause()
        if self.world.result:
            self.say("The story is over here. Step back first.")
        else:
            await self.app.follow(self.attempt(partial(play_on, self._log, self.step)))


def _matches(story: list[Entry], words: str) -> list[int]:
    sought = _plain(words)
    return [
        index
        for index, entry in enumerate(story)
        if not isinstance(entry, Hinted) and sought in _plain(entry.words)
    ]


def _plain(text: str) -> str:
    """The text as a search compares it: in any case, and with quotes as a keyboard has them."""
    return text.casefold().replace("’", "'").replace("“", '"').replace("”", '"')
