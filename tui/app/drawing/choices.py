"""Draws the menu of a game: each option's odds and stakes, and more about the highlighted one."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from engine.dice.odds import Odds
from engine.play.menus import Row
from engine.play.prompts import Option, Stake
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import at_most, fitted, wrapped
from tui.views.wording import option_details

_BLOCKS = " ▁▂▃▄▅▆▇█"
_SIGNS = ("• ", "✓ ", "✗ ")
"""What stands before the stakes that hold either way, on a win and on a failure."""
_ODDS = len(" 100%★")
_GAP = Text("  ")
CHART_ROWS = 3
CHART_WIDTH = 32


def _stake(stake: Stake, inks: Inks) -> Text:
    return Text(
        stake.text, inks.good if stake.amount > 0 else inks.bad if stake.amount else inks.text
    )


def _sides(option: Option, inks: Inks) -> list[Text]:
    """What the odds are of, and then the stakes, each side after its sign."""
    signs = _SIGNS if option.risky else ("", *_SIGNS[1:])
    sides = [Text(option.odds.event, inks.muted)] if option.odds and option.odds.event else []
    for sign, stakes in zip(signs, (option.anyway, option.win, option.fail), strict=True):
        if stakes:
            drawn = Text(", ", inks.muted).join(_stake(stake, inks) for stake in stakes)
            sides.append(Text.assemble((sign, inks.muted), drawn))
    return sides


def choice_lines(rows: Sequence[Row], inks: Inks, width: int, notes: bool) -> list[list[Text]]:
    """Each row's label, odds and stakes, on as many lines as they take.

    A note has lines of its own only if `notes` are wanted. Otherwise it is shown where it fits.
    """
    sides = [_sides(row.shown, inks) if row.shown else [] for row in rows]
    # A label may take the place of odds that it does not have.
    ranges = [
        (cell_len(row.label), 0 if row.shown.odds else 4, width - _ODDS - _GAP.join(own).cell_len)
        for row, own in zip(rows, sides, strict=True)
        if row.shown and not _bare(row)
    ]

    def kept_to(column: int) -> tuple[int, int]:
        """How many rows would line up at a column, with their stakes beside or beneath them."""
        fits = ((label - odds, most) for label, odds, most in ranges)
        return sum(least <= column and not least <= most < column for least, most in fits), column

    columns = (label - spared for label, odds, _ in ranges for spared in (0, odds))
    column = max((each for each in columns if each <= max(24, width - 32)), key=kept_to, default=0)
    return [_row_lines(*each, column, inks, width, notes) for each in zip(rows, sides, strict=True)]


def _row_lines(
    row: Row, sides: list[Text], column: int, inks: Inks, width: int, notes: bool
) -> list[Text]:
    label = Text(row.label, inks.text)
    if (option := row.shown) is None or _bare(row):
        return [label]
    odds = Text.assemble(
        (f" {option.odds.percent:>4}" if option.odds else " ", inks.heading),
        ("★" if option.because else " ", inks.accent),
    )
    # A row that would run over gives up its alignment first.
    aligned = column + _ODDS - odds.cell_len
    spare = width - odds.cell_len - _GAP.join(sides).cell_len
    *lines, last = wrapped(label, width - _ODDS)
    room = max(last.cell_len, spare if last.cell_len <= spare < aligned else aligned)
    line, gap = Text.assemble(fitted(last, min(room, width - odds.cell_len)), odds), Text()
    indent = 0
    for number, side in enumerate(sides):
        if line.cell_len + gap.cell_len + side.cell_len <= width:
            line = Text.assemble(line, gap, side)
        else:
            together = _GAP.join(sides[number:]).cell_len
            widest = together if together + 2 <= width else max(each.cell_len for each in sides)
            indent = indent or max(2, min(column + _ODDS, width - widest))
            lines += [line, *wrapped(side, width, " " * indent)]
            line = lines.pop()
        gap = _GAP
    note = Text(option.note, inks.muted)
    fits = line.cell_len + gap.cell_len + note.cell_len <= width
    if note and fits and (option.odds is None or option.odds.event):
        return [*lines, Text.assemble(line, gap, note)]
    return [*lines, line, *(wrapped(note, width, "  ") if note and notes else ())]


def _bare(row: Row) -> bool:
    """Whether a row is only a label."""
    return not (row.shown and option_details(row.shown))


def sharing_lines(rows: Sequence[Row], width: int, gap: int) -> set[int]:
    """The rows that are only a label, and would fit on the line of another such before them."""
    sharing, used = set(), None
    for index, row in enumerate(rows):
        size = cell_len(row.label)
        if not _bare(row):
            used = None
        elif used is not None and used + gap + size <= width:
            sharing.add(index)
            used += gap + size
        else:
            used = size
    return sharing


def choice_details(
    row: Row, shown: Sequence[Text], inks: Inks, width: int, height: int
) -> list[Text]:
    """Whatever a row's `shown` lines leave unsaid, and a chart of its odds if it fits."""
    if (option := row.shown) is None:
        return []
    odds, said = option.odds, " ".join(line.plain.strip() for line in shown)
    because = Text(f"★ {option.because}" if option.because else "", inks.accent)
    basis = odds.basis if odds and odds.basis not in option.note else ""
    texts = (option.note, basis)
    parts = [*filter(None, (because, *(Text(t, inks.muted) for t in texts if t not in said)))]
    chart = _chart(odds, inks) if odds and height > CHART_ROWS else []
    chart = chart if chart and chart[0].cell_len <= width // 2 else []
    room = width - (chart[0].cell_len + 2 if chart else 0)
    if height > 2:
        lines = [line for part in parts for line in wrapped(part, room)]
    else:
        lines = wrapped(Text(" · ", inks.muted).join(parts), room)
    lines = at_most(lines, height, inks.muted, room)
    lines += [Text()] * (len(chart) - len(lines))
    return [
        Text.assemble(fitted(line, room), "  ", *chart[y : y + 1]) for y, line in enumerate(lines)
    ]


def _chart(odds: Odds, inks: Inks) -> list[Text]:
    """A column for each result, over a line that marks the good ones and a line of labels."""
    bars = odds.chart
    if len({bar.chance for bar in bars[1:-1]} if len(bars) > 3 else bars) < 2:
        return []  # One die's results are all alike, so there is no shape to show.
    labelled = max(len(bar.label) for bar in bars) + 1
    wide = labelled if labelled * len(bars) <= CHART_WIDTH else max(1, CHART_WIDTH // len(bars))
    tallest, rows = max(bar.chance for bar in bars), CHART_ROWS - 1
    lines = []
    for row in reversed(range(rows)):
        line = Text()
        for bar in bars:
            eighths = round(bar.chance / tallest * rows * 8) - row * 8
            block = _BLOCKS[min(8, max(0 if row else 1, eighths))]
            line.append(
                (block * max(1, wide - 1)).ljust(wide), inks.good if bar.good else inks.muted
            )
        lines.append(line)
    marks = "".join(("✓" if bar.good else "·").center(max(1, wide - 1)).ljust(wide) for bar in bars)
    if wide == labelled:
        labels = "".join(bar.label.center(wide - 1).ljust(wide) for bar in bars)
    else:
        low, high = bars[0].label.partition(" ")[0], bars[-1].label.rpartition(" ")[2]
        labels = low + high.rjust(len(marks.rstrip()) - len(low))
    return [*lines, Text(marks, inks.muted), Text(labels, inks.muted)]
