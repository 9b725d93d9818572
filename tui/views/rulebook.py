"""A system's rules page, for reading in the game."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from engine.systems import PACKAGES
from engine.systems.seam.sheets import Section
from tui.views.headings import HEADING
from tui.views.sheets import section_lines

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node


def rules_lines(system: str, first: str = "") -> list[str]:
    """The page as plain lines, with the section of that title brought to the front."""
    sections: list[list[str]] = [[]]
    for block in _page(system):
        if block.tag == "h2":
            sections.append([])
        sections[-1] += (*_lines(block), *([] if block.type == "heading" else [""]))
    sections.sort(key=lambda lines: not (first and lines[0].startswith(HEADING + first)))
    return [line for lines in sections for line in lines]


def introduction(system: str) -> str:
    """The paragraph that a page opens with, less its remark on how house rules are marked."""
    opening = next(_words(block) for block in _page(system) if block.type == "paragraph")
    sentences = opening.removesuffix(".").split(". ")
    return " ".join(f"{sentence}." for sentence in sentences if "(house)" not in sentence)


@cache
def _page(system: str) -> "list[Node]":
    # Imported late, since a game starts without reading its rules.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    page = files(PACKAGES[system]).joinpath("rules.md").read_text(encoding="utf-8")
    return SyntaxTreeNode(MarkdownIt().enable("table").parse(page)).children


def _lines(block: "Node") -> Iterator[str]:
    match block.type:
        case "heading":
            yield HEADING + _words(block)
        case "table":
            rows = (tuple(map(_words, row.children)) for row in block.walk() if row.type == "tr")
            yield from filter(None, section_lines([Section("", tuple(rows))]))
        case "bullet_list" | "ordered_list":
            for item in block.children:
                first, *rest = (line for part in item.children for line in _lines(part))
                yield f"{item.info}{item.markup} {first}"
                yield from (f"  {line}" for line in rest)
        case "code_block" | "fence":
            yield from (f"  {line}" for line in block.content.splitlines())
        case _:
            yield _words(block)


def _words(block: "Node") -> str:
    leaves = (node for node in block.walk() if node.token and not node.children)
    return "".join(" " if leaf.type.endswith("break") else leaf.content for leaf in leaves)
