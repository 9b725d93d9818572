"""Draws lines that are meant for reading: help, sheets and rules."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rich.text import Text

from tui.app.drawing.colours import Inks
from tui.app.drawing.typesetting import wrapped
from tui.views.headings import HEADING

_LEAD = re.compile(r" *(?:- |\d+\. )?")
_MAPPED = tuple("╭│├╰●○◉⌂")
"""What the lines of a map, and of its key, begin with."""


def reading_lines(lines: Iterable[str], inks: Inks, width: int) -> Iterator[Text]:
    """The lines folded to a width, with headings picked out and indents kept."""
    for line, following in pairwise([*"\n".join(lines).split("\n"), ""]):
        if line.startswith(HEADING):
            yield from wrapped(Text(line.removeprefix(HEADING), inks.heading), width)
            continue
        lead = match[0] if (match := _LEAD.match(line)) else ""
        heads_a_table = not lead and following.startswith("  ")
        text = Text(line[len(lead) :], inks.speech if heads_a_table else inks.text)
        text.highlight_regex(r"\(house\)", inks.hint)
        if line.startswith(_MAPPED):
            _colour_map(text, inks)
        indent = " " * (len(lead) + 2 if lead.isspace() else len(lead))
        yield from wrapped(text, width, Text(lead.replace("-", "•"), inks.accent), indent)


def _colour_map(text: Text, inks: Inks) -> None:
    signs = {
        r"[─│├╭╮╰╯]|(?<!\w)[·∙^,~]": inks.muted,
        "[◉⌂]": inks.heading,
        "●": inks.good,
        "[✗▲]": inks.bad,
        r"◐|(?<!\w)!": inks.accent,
    }
    for sign, ink in signs.items():
        text.highlight_regex(sign, ink)
