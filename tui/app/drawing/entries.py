"""Draws one entry of the story, so that story, speech, mechanics and notes differ at a glance."""

from collections.abc import Iterable

from rich.text import Text

from engine.base.event_bases import Entry, Voice
from engine.state import events as e
from engine.state import fight_events as f
from tui.app.drawing.colours import Inks
from tui.app.drawing.dice import Manner, roll_lines
from tui.app.drawing.typesetting import wrapped

_SPEECH = r'“[^”]*”?|"[^"]*"'
_ASIDES = {e.Noted: "Note", e.OracleAsked: "Oracle", e.DiceThrown: "Dice"}


def entry_lines(
    entry: Entry,
    before: Entry | None,
    inks: Inks,
    width: int,
    roomy: bool,
    tumble: int = 0,
    brief: bool = False,
) -> list[Text]:
    """An entry's lines, with a blank one above if it needs setting off from the one before."""
    body = _body(entry, inks, width, _manner(entry, before, roomy, brief), tumble)
    packed = brief and not roomy
    return [Text(), *body] if _set_off(entry, before, roomy) and not packed else body


def _set_off(entry: Entry, before: Entry | None, roomy: bool) -> bool:
    if before is None:
        return False
    if entry.voice in (Voice.HEADING, Voice.CHOICE) or isinstance(entry, f.RoundBegan):
        return roomy or not isinstance(entry, e.SceneEntered)
    if entry.voice is Voice.STORY:
        return roomy or before.voice in (Voice.STORY, Voice.HINT, Voice.PLAYER)
    return roomy and (before.voice in (Voice.STORY, Voice.HEADING) or entry.voice is Voice.PLAYER)


def _manner(entry: Entry, before: Entry | None, roomy: bool, brief: bool) -> Manner:
    """The player's own roll gets the most room. A foe's follows prose or the start of a round."""
    theirs = before is None or before.voice is Voice.STORY or isinstance(before, f.RoundBegan)
    lengthy = isinstance(entry, e.Rolled) and len(entry.throws) > 2
    if brief and (theirs or lengthy or not roomy):
        return Manner.TERSE
    return Manner.LARGE if roomy and not theirs else Manner.ROW


def _body(entry: Entry, inks: Inks, width: int, manner: Manner, tumble: int) -> list[Text]:
    if isinstance(entry, e.Rolled):
        return [Text("  ") + line for line in roll_lines(entry, inks, width - 2, manner, tumble)]
    if isinstance(entry, f.RoundBegan):
        return [_ruled(Text(entry.words, inks.muted), "┄", inks, width)]
    if entry.voice is Voice.HEADING:
        rule = "─" if isinstance(entry, e.SceneEntered) else "━"
        *above, last = wrapped(Text(entry.words, inks.heading), width - 4)
        return [*above, _ruled(last, rule, inks, width)]
    if entry.voice is Voice.STORY:
        text = Text(entry.words, inks.text)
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
