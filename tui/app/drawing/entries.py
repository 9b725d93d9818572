"""Draws one entry of the story, so that story, speech, mechanics and notes differ at a glance."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text

from engine.base.event_bases import Entry, Voice
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.aside_events import DiceThrown, Noted, OracleAsked
from tui.app.drawing.colours import Inks
from tui.app.drawing.dice import Manner, roll_lines
from tui.app.drawing.typesetting import wrapped

_SPEECH = r'“[^”]*”?|"[^"]*"'
_ASIDES = {Noted: "Note", OracleAsked: "Oracle", DiceThrown: "Dice"}


class Fit(NamedTuple):
    """How much room an entry is given."""

    width: int
    roomy: bool
    tight: bool = False
    """Whether a roll should keep to one line."""
    brief: bool = False
    """Whether it is part of a round that is told briefly."""


def entry_lines(
    entry: Entry, before: Entry | None, inks: Inks, fit: Fit, tumble: int = 0
) -> list[Text]:
    """An entry's lines, with a blank one above if it needs setting off from the one before.

    Where rows are scarce, a paragraph is set off by an indent instead, as in a book.
    """
    if isinstance(entry, e.Rolled):
        lines = roll_lines(entry, inks, fit.width - 2, _manner(entry, before, fit), tumble)
        body = [Text("  ") + line for line in lines]
    else:
        runs_on = before is not None and before.voice is Voice.STORY and not fit.roomy
        body = _body(entry, inks, fit.width, "   " if runs_on else "")
    return [Text(), *body] if before and _set_off(entry, before, fit) else body


def _set_off(entry: Entry, before: Entry, fit: Fit) -> bool:
    if not fit.roomy:
        after_aside = entry.voice is Voice.STORY and before.voice in (Voice.HINT, Voice.PLAYER)
        return not fit.brief and (entry.voice is Voice.CHOICE or after_aside)
    apart = (Voice.HEADING, Voice.CHOICE, Voice.STORY, Voice.PLAYER)
    after_prose = before.voice in (Voice.STORY, Voice.HEADING)
    return entry.voice in apart or isinstance(entry, f.RoundBegan) or after_prose


def _manner(roll: e.Rolled, before: Entry | None, fit: Fit) -> Manner:
    """The player's own roll gets the most room. A foe's follows prose or the start of a round."""
    theirs = before is None or before.voice is Voice.STORY or isinstance(before, f.RoundBegan)
    if fit.brief and (theirs or len(roll.throws) > 2 or not fit.roomy):
        return Manner.TERSE
    if fit.roomy:
        return Manner.ROW if theirs else Manner.LARGE
    return Manner.LINE if fit.tight else Manner.ROW


def _body(entry: Entry, inks: Inks, width: int, indent: str) -> list[Text]:
    if isinstance(entry, f.RoundBegan):
        return [_ruled(Text(entry.words, inks.muted), "┄", inks, width)]
    if entry.voice is Voice.HEADING:
        rule = "─" if isinstance(entry, e.SceneEntered) else "━"
        *above, last = wrapped(Text(entry.words, inks.heading), width - 4)
        return [*above, _ruled(last, rule, inks, width)]
    if entry.voice is Voice.STORY:
        text = Text(indent + entry.words, inks.text)
        text.highlight_regex(_SPEECH, inks.speech)
        return wrapped(text, width)
    if entry.voice is Voice.CHOICE:
        return wrapped(Text(entry.words, inks.accent), width, Text("› ", inks.heading))
    if entry.voice is Voice.HINT:
        return wrapped(Text(entry.words, inks.hint), width, Text("  ? ", inks.accent))
    if entry.voice is Voice.PLAYER:
        bar = Text("┃ ", inks.player)
        name = _ASIDES.get(type(entry), "")
        text = Text.assemble((name and f"{name}: ", inks.muted), (entry.words, inks.player))
        return wrapped(text, width, bar, bar)
    return remark_lines([entry], inks, width)


def remark_lines(remarks: Iterable[Entry], inks: Inks, width: int) -> list[Text]:
    """Short lines of mechanics, several to a line where they fit."""
    lines: list[Text] = []
    for entry in remarks:
        sign, ink = "·", inks.muted
        if (good := _good_news(entry)) is not None:
            sign, ink = ("+", inks.good) if good else ("!", inks.bad)
        own = wrapped(Text(entry.words, ink), width, Text(f"  {sign} ", ink))
        if lines and len(own) == 1 and lines[-1].cell_len + own[0].cell_len <= width:
            own = [lines.pop() + own[0]]
        lines += own
    return lines


def _good_news(entry: Entry) -> bool | None:
    match entry:
        case e.ClockMoved():
            return entry.by < 0
        case e.Gained():
            return entry.thing.kind != "trouble"
        case f.FightBegan():
            return False
        case e.RegardChanged() if entry.standing and entry.standing in entry.words:
            return entry.standing == "ally"
    return None


def _ruled(title: Text, rule: str, inks: Inks, width: int) -> Text:
    rest = rule * max(0, width - title.cell_len - 4)
    return Text.assemble((f"{rule * 2} ", inks.line), title, (f" {rest}", inks.line))
