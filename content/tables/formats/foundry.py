"""Reads a roll table that Foundry VTT has exported."""

import re
from html import unescape
from typing import Any

from content.tables.drafts import Cell, Draft, Link, Row, cell_of, joined

_BLOCK_TAG = re.compile(r"</?(?:p|br|div|li|ul|ol|h\d|tr|td|th|table|tbody|hr)\b[^<>]*>")
_INLINE_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|a|img|sup|sub|code)(?: [^<>]*=[^<>]*)?>")
_REFERENCE = re.compile(r"@(\w{1,30}\[[^\[\]]{,200})\]\{([^{}]{,200})\}")


def table(document: dict[str, Any], name: str) -> Draft:
    """The table. Results with the very same range come up together, as they do in Foundry."""
    cells: dict[str, list[Cell]] = {}
    for number, result in enumerate(document["results"], 1):
        low, high = result.get("range") or (number, number)
        cells.setdefault(f"{low}-{high}", []).append(_result(result))
    rows = [Row(joined(together, "; "), key) for key, together in cells.items()]
    return Draft(str(document.get("name") or name), rows, str(document.get("formula") or ""))


def _result(result: dict[str, Any]) -> Cell:
    """Version 13 has a name and a description where earlier ones have text."""
    name = str(result.get("name") or result.get("text") or "")
    source = str([result.get(key) for key in ("documentUuid", "documentCollection", "collection")])
    if "RollTable" in source or (result.get("type") in (2, "pack") and "table" in source.lower()):
        return (Link("", name, name, sure=True),)
    texts = dict.fromkeys((name, str(result.get("description") or "")))
    return joined([_enriched(text) for text in texts], " — ")


def _enriched(html: str) -> Cell:
    text = unescape(_INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", html)))
    pieces: list[str | Link] = []
    *parts, end = _REFERENCE.split(text)
    for before, target, label in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        pieces += *cell_of(before), Link("", label, label) if "RollTable" in target else label
    return (*pieces, *cell_of(end))
