"""Draws lines that are meant for reading: help, sheets and rules."""

import re
from collections.abc import Iterable

from rich.text import Text

from tui.app.canvas import wrapped
from tui.app.looks import Inks
from tui.forms import HEADING

_LEAD = re.compile(r" *(?:- |\d+\. )?")


def reading_lines(lines: Iterable[str], inks: Inks, width: int) -> list[Text]:
    """The lines folded to a width, with headings picked out and indents kept."""
    drawn = []
    for line in "\n".join(lines).split("\n"):
        if line.startswith(HEADING):
            drawn += wrapped(Text(line.removeprefix(HEADING), inks.heading), width)
            continue
        lead = match[0] if (match := _LEAD.match(line)) else ""
        text = Text(line[len(lead) :], inks.text)
        text.highlight_regex(r"\(house\)", inks.hint)
        drawn += wrapped(text, width, Text(lead.replace("-", "•"), inks.accent))
    return drawn
