"""Draws the menu of a game: each option's odds and stakes, and more about the highlighted one."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from engine.dice.odds import Odds
from engine.play.menus import Row
from engine.play.prompts import Option, Stake
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import fitted, wrapped
from tui.views.wording import stakes_text

_BLOCKS = " ▁▂▃▄▅▆▇█"
Words = tuple[str, str, str]
"""What stands before the stakes that hold either way, on a win and on a failure."""
_SIGNS, _WORDS = ("• ", "✓ ", "✗ "), ("either way: ", "win: ", "fail: ")
_MORE = " etc"
_FIGURE = re.compile(r" [+-]\d+(?:: defeat)?$")
_ODDS = len(" 100%★")
CHART_ROWS = 3
CHART_WIDTH = 32


def _stakes(stakes: Sequence[Stake], inks: Inks, room: int) -> Text:
    """Stakes in a row. If room is short, it is the last that are left out, and then words."""
    shown, more = list(stakes), Text()
    while len(shown) > 1 and cell_len(stakes_text(shown)) + more.cell_len > room:
        shown, more = shown[:-1], Text(_MORE, inks.muted)
    if cell_len(stakes_text(shown)) + more.cell_len > room:
        more = Text()
    parts = (
        Text(
            _clipped(stake.text, room - more.cell_len),
            inks.good if stake.amount > 0 else inks.bad if stake.amount else inks.text,
        )
        for stake in shown
    )
    return Text(", ", inks.muted).join(parts) + more


def _clipped(text: str, room: int) -> str:
    """Words cut to fit, keeping any figure that they end on: "Count… +1"."""
    if cell_len(text) <= room:
        return text
    figure = match[0] if (match := _FIGURE.search(text)) and len(match[0]) + 2 <= room else ""
    return f"{set_cell_size(text, max(0, room - len(figure) - 1)).rstrip()}…{figure}"


def _summary(option: Option, inks: Inks, words: Words, room: int = 10_000) -> Text:
    """The stakes, each side after its sign or word. If room is short, the sides share it."""
    words = words if option.risky else ("", *words[1:])
    stakes = (option.anyway, option.win, option.fail)
    sides = [(word, side) for word, side in zip(words, stakes, strict=True) if side]
    event = [Text(option.odds.event, inks.muted)] if option.odds and option.odds.event else []
    room -= sum(part.cell_len for part in event) + 2 * (len(event) + len(sides) - 1)
    drawn: dict[str, Text] = {}
    for word, side in sorted(sides, key=lambda pair: len(stakes_text(pair[1]))):
        share = room // (len(sides) - len(drawn)) - len(word)
        drawn[word] = Text.assemble((word, inks.muted), _stakes(side, inks, share))
        room -= drawn[word].cell_len
    return Text("  ").join([*event, *(drawn[word] for word, _ in sides)])


def choice_row(rows: Sequence[Row], index: int, chosen: bool, inks: Inks, width: int) -> Text:
    """One line: the label, the odds and as much of the stakes as fits."""
    row = rows[index]
    label = Text(row.label, inks.strong if chosen else inks.text)
    if (option := row.shown) is None:
        return label
    column = _label_column(rows, width)
    # A row whose stakes would be cut gives up its alignment first.
    over = _summary(option, inks, _SIGNS).cell_len - (width - column - _ODDS)
    column = min(column, max(label.cell_len, column - over))
    stakes = _summary(option, inks, _SIGNS, width - column - _ODDS)
    if option.note and (option.odds is None or option.odds.event):
        stakes = Text("  ").join(filter(None, (stakes, Text(option.note, inks.muted))))
    odds = Text(f"{option.odds.percent:>4}", inks.heading) if option.odds else Text("    ")
    starred = Text("★" if option.because else " ", inks.accent)
    return Text.assemble(fitted(label, column), " ", odds, starred, stakes)


def _label_column(rows: Sequence[Row], width: int) -> int:
    return min(max(cell_len(row.label) for row in rows if row.shown), max(24, width - 32))


def crowded(rows: Sequence[Row], inks: Inks, width: int) -> bool:
    """Whether some option's stakes would take more than a line of that width to give in full."""
    return any(_summary(row.shown, inks, _WORDS).cell_len > width for row in rows if row.shown)


def choice_details(
    rows: Sequence[Row], index: int, inks: Inks, width: int, height: int
) -> list[Text]:
    """All of the highlighted option's stakes and reasons, and a chart of its odds if it fits."""
    if (option := rows[index].shown) is None:
        return []
    odds = option.odds
    because = Text(f"★ {option.because}" if option.because else "", inks.accent)
    reasons = [Text(text, inks.muted) for text in (option.note, odds.basis if odds else "") if text]
    chart = _chart(odds, inks) if odds and height > CHART_ROWS else []
    chart = chart if chart and chart[0].cell_len <= width // 2 else []
    room = width - (chart[0].cell_len + 2 if chart else 0)
    staked = option.anyway or option.win or option.fail
    summary = _summary(option, inks, _WORDS) if staked else Text()
    if height <= 2:
        # With so little room, say only what the option's own line could not.
        line = choice_row(rows, index, True, inks, width)
        line.truncate(width)
        stakes = _summary(option, inks, _SIGNS).plain
        summary = Text() if stakes in line.plain else summary
        reasons = [reason for reason in reasons if reason.plain not in line.plain]
    parts = filter(None, (summary, because, *reasons))
    if height > 2:
        lines = [line for part in parts for line in wrapped(part, room)]
    else:
        lines = wrapped(Text(" · ", inks.muted).join(parts), room)
    if len(lines) > height:
        last = Text.assemble(lines[height - 1], ("…", inks.muted))
        lines = [*lines[: height - 1], fitted(last, room)]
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
