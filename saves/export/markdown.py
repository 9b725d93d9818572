"""A game as a short story in Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby

from engine.base.text import one_line
from engine.state.aside_events import OracleAsked
from engine.state.events import Ended
from engine.state.timeline import Timeline
from engine.state.world import World
from saves.export.figures import figures
from saves.export.passages import (
    UNFINISHED,
    Part,
    Passage,
    appendix,
    byline,
    divides_a_saga,
    paragraphs,
    passages,
    sentence,
)

_ACTIVE = re.compile(r"[\\`*\[\]>|#~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
"""What Markdown acts on anywhere. It leaves an underscore alone in the middle of a word."""
_ADDRESS = re.compile(
    r"((?:\bhttps?://|(?<![^\s(])www\.)(?:[^\s<>\[\]()\\`|\"”]|\(\w*\))+(?<![.,;:!?'’*]))"
)
_AT_THE_START = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+](?: |$)|[-=][-= ]*$))")
"""Where a backslash keeps a line from being a list, a rule or a heading's underline."""


def render(timeline: Timeline, mechanics: bool) -> str:
    """The story. Choices are in italics, notes are quoted, and any mechanics are listed."""
    world = timeline.world.outermost
    blocks = [f"# {line(world.premise.title)}", f"*{line(byline(world))}*"]
    listed = (Part.MECHANIC, Part.TACTIC)
    for is_list, run in groupby(passages(timeline, mechanics), lambda p: p.part in listed):
        if is_list:
            blocks.append("\n".join(item for passage in run for item in _items(passage)))
        else:
            blocks += (_block(passage, mechanics, bool(world.saga)) for passage in run)
    blocks += ["---", "*The end.*" if world.result else f"*{UNFINISHED}*"]
    blocks += list_blocks(world)
    if mechanics:
        blocks += ["## The game in figures"] if world.free_play else []
        blocks.append("\n".join(f"- **{n}:** {line(words)}" for n, words in figures(timeline)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def list_blocks(world: World) -> Iterator[str]:
    """A heading and a list for each of free play's lists."""
    for title, rows in appendix(world):
        yield f"## {title}"
        yield "\n".join(f"- {_whole_line(f'{n} ({words})' if words else n)}" for n, words in rows)


def line(text: str) -> str:
    """Some text for the middle of a line, with nothing that Markdown would act on."""
    parts = _ADDRESS.split(one_line(text))
    return "".join(_link(part) if n % 2 else _escaped(part) for n, part in enumerate(parts))


def _escaped(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", text).replace("<", "&lt;")


def _link(address: str) -> str:
    """Left bare, an address would be made a link with its backslashes in it."""
    if address.startswith("www."):
        return f"[{_escaped(address)}](<http://{address}>)"
    return f"<{address}>"


def _whole_line(text: str) -> str:
    return _AT_THE_START.sub(r"\g<0>\\", line(text))


def prose(text: str) -> str:
    """Some text with its paragraphs and line breaks, and nothing else that Markdown acts on."""
    return "\n\n".join("  \n".join(map(_whole_line, lines)) for lines in paragraphs(text))


def _items(passage: Passage) -> Iterator[str]:
    if passage.part is Part.TACTIC:
        yield f"- *{line(passage.text)}*"
    else:
        yield from (f"- {_whole_line(text)}" for text in passage.text.split("\n") if text.strip())


def _block(passage: Passage, mechanics: bool, saga: bool) -> str:
    entry = passage.entry
    if passage.part is Part.HEADING:
        level = "###" if saga and not divides_a_saga(passage) else "##"
        return f"{level} {'Epilogue: ' if isinstance(entry, Ended) else ''}{line(passage.text)}"
    if passage.part is Part.DEED:
        return f"*{line(sentence(passage.text))}*"
    if isinstance(entry, OracleAsked):
        roll = f" ({line(entry.roll)})" if mechanics else ""
        return f"> *{line(entry.question)}* — {line(entry.answer)}{roll}"
    if passage.part is Part.NOTE:
        return "\n".join(f"> {text}" if text else ">" for text in prose(passage.text).split("\n"))
    return prose(passage.text)
