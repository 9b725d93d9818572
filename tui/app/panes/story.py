"""The story pane. It folds only the entries in view, so a long game costs no more than a short."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual.geometry import Region

from engine.base.event_bases import Entry
from engine.dice.rolls import Rolled
from engine.state.events import Hinted
from engine.state.fight_events import RoundBegan
from tui.app.drawing.blocks import Block
from tui.app.drawing.brevity import in_a_round, is_remark, remarks_from, told_briefly
from tui.app.drawing.colours import Inks
from tui.app.drawing.entries import Fit, entry_lines, remark_lines

TUMBLES = 4
_REMEMBERED = 400

Spot = tuple[int, int]
"""An entry, and a line of it. Line -1 stands for its first that is not blank."""


class StoryPane:
    """Shows a list of entries, of which it keeps no copy."""

    def __init__(self) -> None:
        self.hints = True
        self.working = False
        """Whether every roll is shown in full."""
        self.tight = False
        """Whether rolls give up their working so that more will fit."""
        self.sought = ""
        """Words to pick out wherever they appear."""
        self._entry: Callable[[int], Entry] = ().__getitem__
        self._end = 0
        self._top: Spot | None = None
        """What is at the top of the pane, or `None` to keep the end in view."""
        self._tumble = 0
        self._fresh: int | None = None
        self._height = 0
        self._folded: dict[tuple[int, bool], tuple[list[Entry], list[Text]]] = {}
        self._folded_for: object = None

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
        self._fresh = None if fresh is None or fresh >= end else fresh
        self._top = None if self._fresh is None else (self._fresh, -1)

    def tumble(self) -> bool:
        """Start the fresh dice rattling, and say whether there are any."""
        fresh = range(self._fresh or self._end, self._end)
        self._tumble = TUMBLES if any(isinstance(self._entry(n), Rolled) for n in fresh) else 0
        return bool(self._tumble)

    def rattle(self) -> bool:
        """Give any tumbling dice one more shake, and say whether they need another."""
        self._tumble = max(0, self._tumble - 1)
        return bool(self._tumble)

    def fold_to(self, width: int, roomy: bool, inks: Inks) -> None:
        """Say how entries are to be drawn, before anything that counts their lines."""
        self._width, self._roomy, self._inks = max(8, width), roomy, inks
        manner = (width, roomy, inks, self.hints, self.sought, self.working)
        if manner != self._folded_for or len(self._folded) > _REMEMBERED:
            self._folded_for, self._folded = manner, {}

    def news_outruns(self, rows: int) -> bool:
        """Whether the fresh entries take more than so many rows."""
        fresh = self._end if self._fresh is None else self._fresh
        return self._moved(self._first_line(fresh), rows)[0] < self._end

    @property
    def unread(self) -> bool:
        """Whether there is more below the pane."""
        return self._start() < self._last_page()

    def scroll_by(self, lines: int) -> None:
        """Scroll down, or up if negative."""
        top = self._moved(self._start(), lines)
        self._top = top if top < self._last_page() else None

    def turn_page(self, pages: int) -> None:
        """Scroll by the height of the pane, less a line to keep one's place."""
        self.scroll_by(pages * max(1, self._height - 1))

    def _lines(self, index: int, tumble: int = 0) -> list[Text]:
        entry = self._entry(index)
        if isinstance(entry, Hinted) and not self.hints:
            return []
        # The picture names the round, so a rule is needed only to part two rounds' blows.
        needless = isinstance(entry, RoundBegan) and (entry.round == 1 or index == self._end - 1)
        if needless and not self._roomy:
            return []
        packed = not self._roomy and is_remark(entry)
        shared = remarks_from(self._entry, index, self._end) if packed else [entry]
        key = index, self.tight and isinstance(entry, Rolled)
        known, lines = self._folded.get(key, (None, []))
        if not tumble and known is not None and [*map(id, known)] == [*map(id, shared)]:
            return lines
        lines = (
            remark_lines(shared, self._inks, self._width) if packed else self._alone(index, tumble)
        )
        for line in lines if self.sought else ():
            line.highlight_words([self.sought], self._inks.reverse, case_sensitive=False)
        if not tumble:
            self._folded[key] = shared, lines
        return lines

    def _alone(self, index: int, tumble: int) -> list[Text]:
        shown = self._entry(index) if self.working else told_briefly(self._entry, index, self._end)
        before = self._entry(index - 1) if index else None
        brief = not self.working and in_a_round(self._entry, index)
        fit = Fit(self._width, self._roomy, self.tight and not self.working, brief)
        return entry_lines(shown, before, self._inks, fit, tumble) if shown else []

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
        return self._moved((self._end, 0), -self._height)

    def _first_line(self, index: int) -> Spot:
        """An entry's first line that is not blank."""
        lines = self._lines(index) if index < self._end else []
        return self._moved((index, 0), int(bool(lines) and not lines[0]))

    def _start(self) -> Spot:
        if self._top is None:
            return self._last_page()
        index, line = self._top
        line = min(line, len(self._lines(index)))
        top = self._first_line(index) if line < 0 else self._moved((index, line), 0)
        return min(top, self._last_page())

    def draw(self, region: Region) -> Block:
        """The lines in view."""
        self._height = height = region.height
        index, skip = self._start()
        lines: list[Text] = []
        while index < self._end and len(lines) < height:
            rattling = index >= (self._fresh or 0) and isinstance(self._entry(index), Rolled)
            lines += self._lines(index, self._tumble if rattling else 0)[skip : skip + height]
            index, skip = index + 1, 0
        return Block(region, lines)
