"""Reads the tables and lists in a Markdown note, as Obsidian writes them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter.index import front_matter_plugin

from content.tables.drafts import Cell, Draft, Link, Row, cell_of, joined, note_link, words_of
from content.tables.formats.grids import Line, tables_in
from content.tables.formats.lists import listed, numbered
from engine.story.tables import spans

_MARKUP = re.compile(r"[*_`\[\\&<~\n]")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_ARROW = re.compile(r"[▶►⏵]\ufe0f? ?$")


@cache
def _parser(inline: bool) -> MarkdownIt:
    """Most cells have no markup, so a note is read without it, and a cell again if need be."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return parser if inline else parser.use(front_matter_plugin).disable("inline")


def read(text: str, name: str) -> Iterator[Draft]:
    """The tables and lists of a note, each named by the heading above it."""
    found: list[Draft] = []
    heading, top, last = name, "", 0
    for block in _blocks(_parser(inline=False).parse(text)):
        kind, line = block[0].type, _line(block[0])
        words = "\n".join(token.content for token in block if token.type == "inline")
        if kind == "heading_open":
            heading = words_of(marked_up(words)) or name
            top = top or (heading if block[0].tag == "h1" else "")
        elif drafts := list(_tables(block, heading, line)):
            last = len(found)
            found += (draft._replace(anchors=(heading,)) for draft in drafts)
        elif kind == "paragraph_open" and (bold := re.fullmatch(r"\*\*([^*\n]+?):?\*\*:?", words)):
            heading = bold[1]
        if found and (anchor := _BLOCK_ID.search(words.rstrip()[-100:])):
            found[last] = found[last]._replace(anchors=(*found[last].anchors, anchor[1]))
    if len(found) == 1 and top:
        found = [found[0]._replace(title=top)]
    return iter(found)


def _blocks(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The tokens of each outermost block, looking inside quotations and callouts."""
    block: list[Token] = []
    for token in tokens:
        if block or not token.type.startswith("blockquote"):
            block.append(token)
            if token.nesting <= 0 and token.level == block[0].level:
                yield block
                block = []


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


def _tables(block: list[Token], title: str, line: int) -> Iterator[Draft]:
    kind = block[0].type
    if kind == "table_open":
        head, *body = _grid(block)
        if spans(head.words(0)):
            head, body = Line([], line), [head, *body]
        yield from tables_in(title, head, body)
    elif kind.endswith("list_open"):
        rows = _items(block)
        if len(rows) > 1 and not re.match(r"\[[ xX]\] ", words_of(rows[0].cell)):
            yield listed(title, rows, line)
    elif kind == "paragraph_open":
        lines = enumerate(block[1].content.split("\n"), line)
        rows = [Row(marked_up(text), line=number) for number, text in lines]
        if numbered(rows):
            yield listed(title, rows, line)


def _grid(block: list[Token]) -> list[Line]:
    lines: list[tuple[list[Cell], int]] = []
    for token in block:
        if token.type == "tr_open":
            lines.append(([], _line(token)))
        elif token.type == "inline":
            lines[-1][0].append(marked_up(token.content))
    return [Line(*line) for line in lines]


def _items(block: list[Token]) -> list[Row]:
    items: list[tuple[Token, list[Cell]]] = []
    for token in block:
        if token.type == "list_item_open" and token.level == block[0].level + 1:
            items.append((token, []))
        elif token.type == "inline":
            items[-1][1].append(marked_up(token.content))
    rows = []
    for item, cells in items:
        if cell := joined(cells, "; "):
            number = (f"{item.info}. ",) if item.info and len(items) > 1 else ()
            rows.append(Row((*number, *cell), line=_line(item)))
    return rows


def marked_up(text: str) -> Cell:
    """Markdown as plain text, with its links as calls."""
    text = _BLOCK_ID.sub("", text) if "^" in text else text
    if not _MARKUP.search(text):
        return cell_of(text)
    pieces: list[str | Link] = []
    words, target = "", ""
    for token in _parser(inline=True).parseInline(text)[0].children or ():
        if token.type == "link_open":
            pieces += cell_of(words, keep_brackets=False)
            words, target = "", unquote(str(token.attrGet("href")))
        elif token.type == "link_close":
            before = str(pieces.pop())
            pieces += _ARROW.sub("", before), note_link(target, words, bool(_ARROW.search(before)))
            words = ""
        elif token.type == "code_inline":
            words += re.sub(r"^dice: *(?=(\[\[)?)", lambda m: "▶" if m[1] else "", token.content)
        elif token.type.endswith("break"):
            words += " "
        elif token.type == "text":
            words += re.sub(r"<br ?/?>", " ", token.content)
    return (*pieces, *cell_of(words, keep_brackets=False))
