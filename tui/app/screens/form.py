"""Shows any form: its fields, what the highlighted one is about, and whatever goes beside them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from engine.base.text import one_line
from tui.app.drawing.colours import Inks
from tui.app.drawing.documents import reading_lines
from tui.app.drawing.typesetting import fitted, wrapped
from tui.app.screens.page import MenuPage, key, typed_by
from tui.app.widgets.canvas import Canvas
from tui.app.widgets.menu import GUTTER
from tui.forms.form import Field, Leave, MakeForm, Next, Read, pick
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


def field_row(field: Field, label_width: int, chosen: bool, inks: Inks) -> Text:
    """A field's label and value."""
    label = Text(field.label, inks.strong if chosen else inks.text)
    if not field.value and not field.turn:
        return label
    left, right = ("‹ ", " ›") if field.turn and chosen else ("  ", "")
    value = (field.value, inks.accent if field.turn else inks.muted)
    return Text.assemble(
        fitted(label, label_width), (left, inks.heading), value, (right, inks.heading)
    )


class FormScreen(MenuPage):
    """A menu outside the story."""

    DEFAULT_CSS = """
    FormScreen #room { height: 1fr; align: center middle; }
    FormScreen .framed { border: round $foreground 35%; padding: 1 1; }
    FormScreen #fields { width: 47fr; }
    FormScreen Menu { height: 1fr; }
    FormScreen #aside { width: 53fr; border-left: solid $foreground 25%; padding: 0 0 0 1; }
    FormScreen #intro, FormScreen #about { padding: 0 1; }
    """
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
        self.menu.start_at(self._form.default)
        self._label_width = 0
        self._banner = Canvas(lambda inks, *_: [Text(self._form.title, inks.heading)], id="banner")
        self._intro = Canvas(self._draw_intro, id="intro")
        self._about = Canvas(self._draw_about, id="about")
        self._aside = Canvas(self._draw_aside, id="aside")
        self._card = Horizontal(
            Vertical(self._intro, self.menu, self._about, id="fields"), self._aside
        )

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

    def compose(self) -> ComposeResult:
        yield from (self._banner, Vertical(self._card, id="room"), self.keys)

    def on_resize(self) -> None:
        self._lay_out()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self._field.turn is not None
        if action == "leap":
            return len(self.shown.fields) > 9
        if action == "view" and self._form.search:
            return False
        return action != "view" or bool(self._beside or len(self._field.about) > 2 * WIDEST)

    def named_keys(self) -> Iterator[Binding]:
        typed = ("Space", "?") if self._sought else ()
        return (each for each in super().named_keys() if each.key_display not in typed)

    def update(self) -> None:
        form = self._form = self._make() if self._stale else self._form
        self._stale = True
        valued = [field for field in form.fields[:MEASURED] if field.value or field.turn]
        self._label_width = (
            min(max((cell_len(f.label) for f in valued), default=0), WIDEST_LABEL) + 1
        )
        self._narrow(self.menu.cursor)
        self._lay_out()
        self._banner.redraw()

    def _narrow(self, cursor: int) -> None:
        self.shown = narrowed(self._form, self._sought)
        fields = self.shown.fields
        self.menu.numbered = not self._sought
        self.menu.fill(len(fields), self._row, cursor, lambda index: fields[index].heading)
        self._intro.redraw()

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

    def _lay_out(self) -> None:
        """Size a card to the form, and frame it if the terminal has room to spare."""
        form, (width, height), inks = self._form, self.app.size, self.menu.inks
        some = form.fields[:MEASURED]
        asides = (form.aside, *(field.aside for field in some))
        fullest = max(asides, key=lambda lines: sum(1 + len(line) // FOLD for line in lines))
        width = min(width, WIDEST_WITH_ASIDE) if fullest else min(width - FRAME, WIDEST)
        column = width * 47 // 100 if fullest else width
        abouts = (field.about for field in some)
        longest = max(abouts, key=lambda about: len(about) + 80 * about.count("\n"), default="")
        about = len(reading_lines([longest], inks, column - 2)) if longest else -1
        about = min(about, max(2, height // 5)) + 1
        intro = len(self._draw_intro(inks, column - 2, 0))
        headings = len({field.heading for field in some} - {""})
        rows = intro + len(form.fields) + headings + about
        gaps = max(0, len({field.heading for field in some}) - 1)
        self.menu.airy = rows + gaps <= height - 2
        aside = len(reading_lines(fullest, inks, width - column - 2))
        rows = max(rows + gaps if self.menu.airy else rows, aside)
        framed = rows + FRAME <= height - 2 and width + FRAME <= self.app.size.width
        self._intro.set_height(intro)
        self._about.set_height(about)
        self._aside.display = bool(fullest)
        self._card.set_class(framed, "framed")
        frame = FRAME if framed else 0
        self._card.styles.width = max(1, width + frame)
        self._card.styles.height = max(1, min(height - 2, rows + frame))

    def _row(self, index: int, inks: Inks, width: int) -> Text:
        label_width = min(self._label_width, max(12, width - GUTTER - 6))
        return field_row(self.shown.fields[index], label_width, index == self.menu.cursor, inks)

    def _draw_intro(self, inks: Inks, width: int, height: int) -> list[Text]:
        lines = wrapped(Text(self._form.intro, inks.speech), width) if self._form.intro else []
        if self._form.search:
            hint = "" if self.shown.fields else "  Nothing matches."
            typed = (f"{self._sought}▏", inks.strong), (hint, inks.hint)
            lines.append(Text.assemble(("Type to search: ", inks.muted), *typed))
        return [*lines, Text()] if lines else []

    def _draw_about(self, inks: Inks, width: int, height: int) -> list[Text]:
        lines = reading_lines([self._field.about], inks, width)
        return [Text("─" * width, inks.line), *self._clipped(lines, inks, height - 1)]

    def _draw_aside(self, inks: Inks, width: int, height: int) -> list[Text]:
        return self._clipped(reading_lines(self._beside, inks, width), inks, height)

    def _clipped(self, lines: list[Text], inks: Inks, height: int) -> list[Text]:
        if len(lines) <= height:
            return lines
        return [*lines[: max(0, height - 1)], Text("… v shows the rest", inks.hint)]

    def highlighted(self) -> None:
        self._about.redraw()
        self._aside.redraw()
        self.keys.redraw()
        self.app.dress()

    def pick(self, index: int) -> Next:
        return pick(self.shown.fields[index])

    async def action_turn(self, by: int) -> None:
        if turn := self._field.turn:
            await self.app.follow(self.attempt(partial(turn, by)))

    def action_leap(self, by: int) -> None:
        fields, cursor = self.shown.fields, self.menu.cursor
        page = range(cursor + by, cursor + by * max(2, self.menu.size.height), by)
        within = [index for index in page if 0 <= index < len(fields)] or [cursor]
        starts = (i for i in within if i and fields[i].heading != fields[i - 1].heading)
        self.menu.open_at(next(starts, within[-1]))

    async def action_view(self) -> None:
        lines = [*filter(None, [self._field.about]), "", *self._beside]
        await self.app.follow(Read(self._form.title, lines))

    async def action_back(self) -> None:
        await self.app.follow(Leave.BACK)
