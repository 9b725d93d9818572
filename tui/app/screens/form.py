"""Shows any form: its fields, what the highlighted one is about, and whatever goes beside them."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from engine.base.text import one_line
from tui.app.drawing.blocks import Block, bar, centred, foot_of, frame, inset, top_of, upright
from tui.app.drawing.colours import Inks
from tui.app.drawing.documents import reading_lines
from tui.app.drawing.typesetting import cut_to, wrapped
from tui.app.panes.menu import GUTTER, MARGINS, field_row
from tui.app.screens.page import MenuPage, key, typed_by
from tui.forms.form import Field, MakeForm, Next, Read, pick
from tui.forms.search import narrowed

FRAME = 4
WIDEST = 74
WIDEST_WITH_ASIDE = 132
WIDEST_LABEL = 40
FOLD = 64
"""About where the lines of an aside fold, when there is room for all of it."""
MEASURED = 100
"""The layout is sized from so many fields, however many there are."""
LONGEST_SEARCH = 40
MOST_FOUND = 100


def _clipped(lines: Sequence[str], inks: Inks, width: int, height: int) -> list[Text]:
    """Some lines folded to fit, and a last one that says so if they do not."""
    drawn = islice(reading_lines(lines, inks, width), max(0, height + 1))
    return cut_to([*drawn], height, inks.hint, "v")


def _rows_to_describe(fields: Sequence[Field], inks: Inks, width: int, most: int) -> int:
    """The rows for the longest description, with the rule above it."""
    longest = ""
    for field in fields:
        longest = max(longest, field.description, key=lambda s: len(s) + width * s.count("\n"))
        if len(longest) > most * width:
            return most + 1
    return len(_clipped([longest], inks, width, most)) + 1 if longest else 0


class FormScreen(MenuPage):
    """A menu outside the story."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "pick_highlighted", "Pick", "Pick the highlighted line", label="Enter"),
        key(
            "right,l,plus,equals_sign", "turn(1)", "Change", "Turn the line up or down", label="← →"
        ),
        key("left,h,minus", "turn(-1)"),
        key("pagedown,space", "leap(1)", "Next group", "Jump a group or a page", label="Space"),
        key("pageup,b", "leap(-1)"),
        key("v", "view", "View all", "Read the whole of the panel and the description"),
        key("escape,q,backspace", "back", "Back", label="Esc"),
    ]

    def __init__(self, make: MakeForm) -> None:
        super().__init__()
        self._make = make
        self._form = self.shown = make()
        self._stale = False
        """Whether anything can have happened since the form was made."""
        self._sought = ""
        self.menu.open_at(self._form.default)

    @property
    def _field(self) -> Field:
        fields = self.shown.fields
        return fields[min(self.menu.cursor, len(fields) - 1)] if fields else Field("")

    @property
    def _beside(self) -> Sequence[str]:
        return self._field.aside or self._form.aside

    @property
    def setting(self) -> str | None:
        return self._field.setting or None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self._field.turn is not None
        if action == "leap":
            return len(self.shown.fields) > 9
        if action == "view" and self._form.search:
            return False
        return action != "view" or bool(self._beside or len(self._field.description) > 2 * WIDEST)

    def named_keys(self) -> Iterator[Binding]:
        typed = ("Space", "?") if self._sought else ()
        return (each for each in super().named_keys() if each.key_display not in typed)

    def update(self) -> None:
        self._form = self._make() if self._stale else self._form
        self._stale = True
        self._narrow(self.menu.cursor)

    def _narrow(self, cursor: int) -> None:
        self.shown = narrowed(self._form, self._sought, MOST_FOUND)
        fields = self.shown.fields
        self.menu.numbered = not self._sought
        self.menu.fill(len(fields), cursor, lambda index: fields[index].heading)

    def takes(self, event: events.Key | events.Paste) -> bool:
        """A search starts with a letter or a paste. Until then, other keys do as they always do."""
        words, pasted = typed_by(event), isinstance(event, events.Paste)
        if not self._form.search:
            return False
        if isinstance(event, events.Key) and event.key == "backspace":
            self._sought = self._sought[:-1]
        elif words and (self._sought or pasted or words.isalpha()):
            self._sought = (self._sought + (one_line(words) if pasted else words))[:LONGEST_SEARCH]
        else:
            return False
        self._narrow(0 if self._sought else self._form.default)
        return True

    def draw(self, area: Region, inks: Inks) -> Iterator[Block]:
        top, room = top_of(area, 1)
        yield bar(top, Text(self._form.title, inks.heading))
        card, column, about_rows = self._card(room, inks)
        if card.height + FRAME <= room.height and card.width + FRAME <= room.width:
            yield from frame(card.grow((2, 2, 2, 2)), inks.line)
        fields, aside = card.split_vertical(column)
        if aside.width:
            yield upright(aside.x, aside, inks)
            aside = aside.shrink((0, 0, 0, 2))
            yield Block(aside, _clipped(self._beside, inks, *aside.size))
        lines = self._intro(inks, column - 2)
        intro, fields = top_of(fields, len(lines))
        about, fields = foot_of(fields, about_rows)
        yield Block(inset(intro), lines)
        lines = _clipped([self._field.description], inks, column - 2, about_rows - 1)
        yield Block(inset(about), [Text("─" * column, inks.line), *lines])
        valued = (f.label for f in self._form.fields[:MEASURED] if f.value or f.turn)
        labels = min(max(map(cell_len, valued), default=0), WIDEST_LABEL) + 1
        labels = min(labels, max(12, column - MARGINS - GUTTER - 6))

        @cache
        def row(index: int) -> list[Text]:
            return [field_row(self.shown.fields[index], labels, index == self.menu.cursor, inks)]

        yield self.menu.draw(fields, row, inks)

    def _card(self, room: Region, inks: Inks) -> tuple[Region, int, int]:
        """A card that fits the form, the width of its fields, and the rows for a description."""
        form, some = self._form, self._form.fields[:MEASURED]
        asides = (form.aside, *(field.aside for field in some))
        fullest = max(asides, key=lambda lines: sum(1 + len(line) // FOLD for line in lines))
        width = min(room.width, WIDEST_WITH_ASIDE) if fullest else min(room.width - FRAME, WIDEST)
        column = max(1, width * 47 // 100 if fullest else width)
        about = _rows_to_describe(some, inks, column - 2, max(2, (room.height + 2) // 5))
        headings = {field.heading for field in some}
        rows = len(self._intro(inks, column - 2)) + len(form.fields) + len(headings - {""}) + about
        gaps = max(0, len(headings) - 1)
        self.menu.airy = rows + gaps <= room.height
        aside = len(_clipped(fullest, inks, width - column - 2, room.height))
        rows = max(rows + gaps if self.menu.airy else rows, aside)
        return centred(room, max(1, width), rows), column, about

    def _intro(self, inks: Inks, width: int) -> list[Text]:
        lines = wrapped(Text(self._form.intro, inks.speech), width) if self._form.intro else []
        if self._form.search:
            hints = {0: "  Nothing matches.", MOST_FOUND: f"  The first {MOST_FOUND}."}
            hint = hints.get(self.menu.count, "") if self._sought else ""
            typed = (f"{self._sought}▏", inks.strong), (hint, inks.hint)
            lines.append(Text.assemble(("Type to search: ", inks.muted), *typed))
        return [*lines, Text()] if lines else []

    def pick(self, index: int) -> Next:
        return pick(self.shown.fields[index])

    async def action_turn(self, by: int) -> None:
        if turn := self._field.turn:
            await self.app.follow(self.attempt(partial(turn, by)))

    def action_leap(self, by: int) -> None:
        fields, cursor = self.shown.fields, self.menu.cursor
        page = range(cursor + by, cursor + by * max(2, self.menu.region.height), by)
        within = [index for index in page if 0 <= index < len(fields)] or [cursor]
        starts = (i for i in within if i and fields[i].heading != fields[i - 1].heading)
        self.menu.open_at(next(starts, within[-1]))

    async def action_view(self) -> None:
        lines = [*filter(None, [self._field.description]), "", *self._beside]
        await self.app.follow(Read(self._form.title, lines))
