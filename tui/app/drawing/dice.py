"""Draws a roll: as dice with pips where there is room, and as a row of faces where there is not."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from attrs import evolve
from rich.style import Style
from rich.text import Text

from engine.base.streams import Stream
from engine.dice.rolls import Mark, Rolled, Throw
from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import abreast, wrapped

Inked = tuple[str, Style]
_Shown = tuple[Throw, list[tuple[str, Mark]]]

_PIPS = {
    "1": ("       ", "   ●   ", "       "),
    "2": (" ●     ", "       ", "     ● "),
    "3": (" ●     ", "   ●   ", "     ● "),
    "4": (" ●   ● ", "       ", " ●   ● "),
    "5": (" ●   ● ", "   ●   ", " ●   ● "),
    "6": (" ●   ● ", " ●   ● ", " ●   ● "),
}
_DIE_WIDTH = 8
_CAPTIONS = {
    Mark.COUNTS: "✓",
    Mark.DROPPED: "dropped",
    Mark.BUMPED: "› 6 ✓",
    Mark.CANCELS: "cancels",
    Mark.CANCELLED: "blocked",
}
_SIGNS = {Mark.CANCELS: "!", Mark.CANCELLED: "×"}
_VERSUS = " vs "
_STRUCK = Style(strike=True)


class Manner(Enum):
    """How much room a roll is given."""

    LARGE = auto()
    ROW = auto()
    LINE = auto()
    """As much of its row as fits on one line, or else terse."""
    TERSE = auto()
    """The dice that decided it, and the verdict."""


def roll_lines(roll: Rolled, inks: Inks, width: int, manner: Manner, tumble: int = 0) -> list[Text]:
    """A roll, with two throws facing each other if they fit. In a `tumble` the faces are blurs."""
    throws = [(throw, _dice(throw, tumble)) for throw in roll.throws]
    verdict = _withheld(_verdict(roll, inks), tumble)
    if manner is Manner.LARGE and len(throws) > 2:
        if not roll.verdict:
            return roll_lines(roll, inks, width, Manner.ROW, tumble)
        first, last = Rolled(roll.throws[:-2]), evolve(roll, throws=roll.throws[-2:])
        lead_up = roll_lines(first, inks, width, Manner.ROW, tumble)
        return lead_up + roll_lines(last, inks, width, manner, tumble)
    if manner is Manner.LARGE and throws and (large := _large(throws, inks, width, tumble)):
        return large + wrapped(verdict, width) if roll.verdict else large
    if manner is Manner.LINE:
        bare = evolve(roll, throws=tuple(evolve(throw, basis="") for throw in roll.throws))
        for told in (roll, bare) if roll.verdict else (roll,):
            if len(lines := roll_lines(told, inks, width, Manner.ROW, tumble)) == 1:
                return lines
    if manner in (Manner.LINE, Manner.TERSE):
        return _flowed([*_terse(throws, inks, tumble), verdict], width)
    rows: list[list[Text]] = []
    for index, (throw, dice) in enumerate(throws):
        versus = ("vs " if index == 1 and _facing(roll.throws) else "", inks.heading)
        chips = [_chip(face, mark, throw.sides, inks) for face, mark in dice]
        result = _withheld(Text(f" {_result(throw)}", inks.text), tumble)
        head = Text.assemble(versus, _head(throw, inks), " " if throw.basis else "")
        one_line = _length([head, *chips, result]) <= width
        rows += [[head, *chips, result]] if one_line else [[head], [*chips, result]]
    if roll.verdict:
        rows = [*rows[:-1], [*(rows[-1] if rows else ()), Text("  " if rows else ""), verdict]]
    return [line for row in rows for line in _flowed(row, width)]


def _terse(throws: list[_Shown], inks: Inks, tumble: int) -> Iterator[Text]:
    """Each throw as bare faces, leaving out any that was thrown again."""
    sorts = [(throw.who, throw.result[:1].isdigit()) for throw, _ in throws]
    deciding = [shown for n, shown in enumerate(throws) if sorts[n] not in sorts[n + 1 :]]
    deciding = deciding if len(throws) > 2 else throws
    named = [throw for throw, _ in deciding if throw.who]
    totals = [throw for throw in named if throw.result[:1].isdigit()]
    pair = tuple((totals if len(totals) > 1 else named)[:2])
    for throw, dice in deciding:
        facing = _facing(pair) and throw is pair[1]
        faces = [_face(f, mark, throw.sides, inks) for f, mark in dice if mark is not Mark.DROPPED]
        counted = throw.result[:1].isdigit()
        result = f"={throw.result.split()[0].rstrip(',:')}" if counted else f" {throw.result}"
        yield Text(" " if facing else "  ")
        yield Text.assemble(
            ("vs " if facing else "", inks.heading),
            (f"{throw.who or throw.basis} [", inks.muted),
            Text(" ").join(faces),
            ("]", inks.muted),
            _withheld(Text(result.rstrip(), inks.text), tumble),
        )
    yield Text(" ")


def _face(face: str, mark: Mark, sides: int, inks: Inks) -> Text:
    if mark in (Mark.COUNTS, Mark.BUMPED):
        return Text(face if mark is Mark.COUNTS else f"{face}›{sides}", inks.accent + inks.reverse)
    sign = _SIGNS.get(mark, "")
    return Text(face + sign, inks.bad if sign else inks.text)


def _withheld(text: Text, tumble: int) -> Text:
    """What follows the dice keeps its room while they tumble, so that nothing jumps."""
    return Text(re.sub(r"\S", "\u00a0", text.plain)) if tumble else text


def _dice(throw: Throw, tumble: int) -> list[tuple[str, Mark]]:
    if not tumble:
        return list(throw.dice)
    blur = Stream("tumble", tumble, throw.faces)
    return [("".join(blur.pick("123456") for _ in face), mark) for face, mark in throw.dice]


def _result(throw: Throw) -> str:
    return f"= {throw.result}" if throw.result[:1].isdigit() else throw.result


def _facing(throws: tuple[Throw, ...]) -> bool:
    return len(throws) == 2 == len({throw.who for throw in throws if throw.who})


def _verdict(roll: Rolled, inks: Inks) -> Text:
    sign, ink = {True: ("✓ ", inks.good), False: ("✗ ", inks.bad), None: ("", inks.text)}[roll.good]
    return Text(sign + roll.verdict, ink + Style(bold=True))


def _head(throw: Throw, inks: Inks) -> Text:
    return Text.assemble((throw.who and f"{throw.who} ", inks.text), (throw.basis, inks.muted))


def _chip(face: str, mark: Mark, sides: int, inks: Inks) -> Text:
    if mark in (Mark.COUNTS, Mark.BUMPED):
        shown = face if mark is Mark.COUNTS else f"{face}›{sides}"
        return Text.assemble(
            ("▐", inks.accent), (shown, inks.accent + inks.reverse), ("▌", inks.accent)
        )
    if mark is Mark.DROPPED:
        return Text.assemble(("(", inks.line), (face, inks.muted + _STRUCK), (")", inks.line))
    sign = _SIGNS.get(mark, "")
    return Text.assemble(
        ("[", inks.muted), (face + sign, inks.bad if sign else inks.text), ("]", inks.muted)
    )


def _length(parts: list[Text]) -> int:
    return sum(part.cell_len for part in parts)


def _flowed(parts: list[Text], width: int) -> list[Text]:
    """Parts set in rows, none of them split."""
    rows: list[list[Text]] = [[]]
    for part in parts:
        if rows[-1] and _length([*rows[-1], part]) > width:
            rows.append([])
        if rows[-1] or part.plain.strip(" "):
            rows[-1].append(part)
    return [line for row in rows if row for line in wrapped(Text.assemble(*row), width)]


def _large(throws: list[_Shown], inks: Inks, width: int, tumble: int) -> list[Text] | None:
    """The throws as dice with pips, unless they are too many."""
    widths = [len(dice) * _DIE_WIDTH - 1 for _, dice in throws]
    if not all(0 < each <= width for each in widths):
        return None
    half = (width - len(_VERSUS)) // 2
    facing = _facing(tuple(throw for throw, _ in throws)) and max(widths) <= half
    room = half if facing else width
    heads = [wrapped(_head(throw, inks), room) for throw, _ in throws]
    tallest = max(map(len, heads)) if facing else 0
    blocks = []
    for head, (throw, dice) in zip(heads, throws, strict=True):
        pips = [
            _die(face, Mark.PLAIN if tumble else mark, throw.sides, inks) for face, mark in dice
        ]
        captioned = any(mark is not Mark.PLAIN for _, mark in dice)
        rows = [_in_a_row(die[y] for die in pips) for y in range(3 + captioned)]
        result = _withheld(Text(_result(throw), inks.strong), tumble)
        if rows[1].cell_len + result.cell_len + 2 <= room:
            rows[1] = Text.assemble(rows[1], "  ", result)
        else:
            rows += wrapped(result, room)
        blocks.append([*[Text()] * (tallest - len(head)), *head, *rows])
    if not facing:
        return [line for block in blocks for line in block]
    versus = [*[Text()] * (tallest + 1), Text(_VERSUS, inks.heading)]
    left = max(line.cell_len for line in blocks[0])
    gap = min(2, half - left)
    return abreast([blocks[0], versus, blocks[1]], [left + gap, len(_VERSUS) + gap, half])


def _in_a_row(parts: Iterable[Inked]) -> Text:
    first, *rest = parts
    return Text.assemble(first, *(piece for part in rest for piece in (" ", part)))


def _die(face: str, mark: Mark, sides: int, inks: Inks) -> list[Inked]:
    blank = " " * 7
    rows = _PIPS[face] if sides == 6 and face in _PIPS else (blank, face[:7].center(7), blank)
    ink = {
        Mark.PLAIN: inks.text + inks.reverse,
        Mark.COUNTS: inks.accent + inks.reverse,
        Mark.BUMPED: inks.accent + inks.reverse,
        Mark.CANCELS: inks.bad + inks.reverse,
    }.get(mark, inks.muted + inks.selected)
    caption = _CAPTIONS.get(mark, "").center(7), inks.accent if mark in "+^" else inks.muted
    return [*((row, ink) for row in rows), caption]
