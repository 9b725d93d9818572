"""The story pane. It folds only the entries in view, so a long game costs no more than a short."""

from collections.abc import Callable, Sequence

from rich.text import Text

from engine.base.event_bases import Entry
from engine.dice.rolls import Rolled
from engine.state.events import Hinted
from tui.app.drawing.brevity import in_a_round, is_remark, remarks_from, told_briefly
from tui.app.drawing.entries import entry_lines, remark_lines
from tui.app.widgets.canvas import Canvas

MEASURE = 84
ROOMY = 36
"""In a terminal this tall, dice have pips and paragraphs have air."""
WHEEL = 3
TUMBLES, TUMBLE_SECONDS = 4, 0.06
_REMEMBERED = 400

Spot = tuple[int, int]
"""An entry, and a line of it."""


class StoryPane(Canvas):
    """Shows a list of entries, of which it keeps no copy."""

    def __init__(self, scrolled: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.hints = True
        self.working = False
        """Whether the rolls of a fight are shown in full."""
        self.sought = ""
        """Words to pick out wherever they appear."""
        self._scrolled = scrolled
        self._entry: Callable[[int], Entry] = ().__getitem__
        self._end = 0
        self._top: Spot | None = None
        """What is at the top of the pane, or `None` to keep the end in view."""
        self._tumble = self._fresh = 0
        self._folded: dict[int, tuple[list[Entry], list[Text]]] = {}
        self._folded_for = (0, False, "", True, "", False)

    def tell(
        self,
        entries: Sequence[Entry],
        end: int,
        fresh: int | None = None,
        footnotes: Sequence[Entry] = (),
    ) -> None:
        """Show the entries before `end`, then any footnotes.

        The last of them are in view, unless that would scroll past the `fresh` one unread.
        """
        self._entry = lambda index: entries[index] if index < end else footnotes[index - end]
        self._end, self._tumble = end + len(footnotes), 0
        self._top = None if fresh is None or fresh >= end else (fresh, -1)
        self._changed()

    def show_working(self, working: bool) -> None:
        """Show the rolls of fights in full, or briefly."""
        if working != self.working:
            self.working = working
            self._changed()

    def tumble(self, fresh: int) -> None:
        """Rattle the dice from that entry on, for a moment."""
        if any(isinstance(self._entry(index), Rolled) for index in range(fresh, self._end)):
            self._fresh, self._tumble = fresh, TUMBLES
            self.set_timer(TUMBLE_SECONDS, self._rattle)

    def _rattle(self) -> None:
        if self._tumble:
            self._tumble -= 1
            self.redraw()
            self.set_timer(TUMBLE_SECONDS, self._rattle)

    @property
    def unread(self) -> bool:
        """Whether there is more below the pane."""
        return self._start() < self._last_page()

    def scroll_by(self, lines: int) -> None:
        """Scroll down, or up if negative."""
        top = self._moved(self._start(), lines)
        self._top = top if top < self._last_page() else None
        self._changed()

    def turn_page(self, pages: int) -> None:
        """Scroll by the height of the pane, less a line to keep one's place."""
        self.scroll_by(pages * max(1, self.size.height - 1))

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-WHEEL)

    def _changed(self) -> None:
        self.redraw()
        self._scrolled()

    def _check_folds(self) -> None:
        """Forget the folded entries if they would now be drawn otherwise."""
        width, roomy = max(8, min(self.size.width, MEASURE)), self.app.size.height >= ROOMY
        manner = (width, roomy, self.app.theme, self.hints, self.sought, self.working)
        if manner != self._folded_for or len(self._folded) > _REMEMBERED:
            self._folded_for, self._folded = manner, {}

    def _lines(self, index: int, tumble: int = 0) -> list[Text]:
        entry = self._entry(index)
        width, roomy, *_ = self._folded_for
        if isinstance(entry, Hinted) and not self.hints:
            return []
        packed = not roomy and is_remark(entry)
        shared = remarks_from(self._entry, index, self._end) if packed else [entry]
        known, lines = self._folded.get(index, (None, []))
        if not tumble and known is not None and [*map(id, known)] == [*map(id, shared)]:
            return lines
        lines = remark_lines(shared, self.inks, width) if packed else self._alone(index, tumble)
        for line in lines if self.sought else ():
            line.highlight_words([self.sought], self.inks.reverse, case_sensitive=False)
        if not tumble:
            self._folded[index] = shared, lines
        return lines

    def _alone(self, index: int, tumble: int) -> list[Text]:
        entry, (width, roomy, *_) = self._entry(index), self._folded_for
        before = self._entry(index - 1) if index else None
        shown = entry if self.working else told_briefly(self._entry, index, self._end)
        brief = not self.working and in_a_round(self._entry, index)
        return entry_lines(shown, before, self.inks, width, roomy, tumble, brief) if shown else []

    def _moved(self, spot: Spot, by: int) -> Spot:
        index, line = spot[0], spot[1] + by
        while line < 0 and index > 0:
            index -= 1
            line += len(self._lines(index))
        while index < self._end and line >= len(self._lines(index)):
            line -= len(self._lines(index))
            index += 1
        return index, max(0, line)

    def _last_page(self) -> Spot:
        return self._moved((self._end, 0), -self.size.height)

    def _start(self) -> Spot:
        self._check_folds()
        if self._top is None:
            return self._last_page()
        index, line = self._top
        lines = self._lines(index)
        # Line -1 stands for the entry's first line that is not blank.
        line = int(bool(lines) and not lines[0]) if line < 0 else min(line, len(lines))
        return min(self._moved((index, line), 0), self._last_page())

    def indent(self, width: int) -> int:
        return max(0, (width - MEASURE) // 2)

    def draw(self, width: int, height: int) -> list[Text]:
        index, skip = self._start()
        lines: list[Text] = []
        while index < self._end and len(lines) < height:
            rattling = index >= self._fresh and isinstance(self._entry(index), Rolled)
            lines += self._lines(index, self._tumble if rattling else 0)[skip : skip + height]
            index, skip = index + 1, 0
        return lines
