"""Reads an oracle table of Datasworn, the format of Ironsworn's rules and expansions."""

from typing import Any

from content.tables.drafts import Cell, Draft, Link, Row, joined, words_of
from content.tables.formats.markdown import marked_up
from engine.story.table_rolls import AGAIN

_MOST_ROLLS = 10


def table(document: dict[str, Any], name: str) -> Draft:
    """The table, without the rows that are only there to be read."""
    id = str(document.get("_id") or document.get("id") or "")
    title = str(document.get("name") or name)
    if title.startswith("Table ") and document.get("canonical_name"):
        title = f"{document['canonical_name']}: {title}"
    rows = []
    for row in document["rows"]:
        roll = row.get("roll") or row
        if roll.get("min") is not None:
            rows.append(Row(_result(row, id or title), f"{roll['min']}-{roll['max']}"))
    return Draft(title, rows, str(document.get("dice") or ""), id=id)


def _result(row: dict[str, Any], own: str) -> Cell:
    """A link is only a reference, unless the row rolls on it. Other rolls follow the text."""
    texts = [marked_up(str(row.get(key) or "")) for key in ("text", "result", "text2", "text3")]
    cell = joined(texts, " — ")
    owed = [
        str(roll.get("oracle") or own)
        for roll in row.get("oracle_rolls") or ()
        if roll.get("oracle") or not AGAIN.match(words_of(cell))
        for _ in range(min(roll.get("number_of_rolls", 1), _MOST_ROLLS))
    ]
    arrowed = any(isinstance(piece, Link) and piece.sure for piece in cell)
    pieces: list[str | Link] = []
    for piece in cell:
        if isinstance(piece, Link):
            id = piece.file.removeprefix("id:").removeprefix("datasworn:")
            piece = Link("", id, piece.label) if arrowed or id in owed else piece.label
            if id in owed:
                owed.remove(id)
        pieces.append(piece)
    further = joined([(Link("", id, id, sure=True),) for id in owed], "; ")
    return joined([tuple(pieces), further], " → ")
