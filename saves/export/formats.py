"""Writes a game out for reading. Each format is a module with a `render`."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.state.timeline import Timeline
from saves.atomic import refusing, write_new
from saves.export import html, lonelog, markdown
from saves.home import file_stem, journals_folder


class Format(NamedTuple):
    """A way of writing a game out."""

    name: str
    about: str
    suffix: str
    render: Callable[[Timeline, bool], str]
    """Makes the text of a game, with its mechanics or without."""


FORMATS = {
    "markdown": Format("Markdown", "A short story.", ".md", markdown.render),
    "html": Format("HTML", "One web page that needs no other file.", ".html", html.render),
    "lonelog": Format("Lonelog", "The solo players' shorthand.", ".lonelog.md", lonelog.render),
}


def format_for(path: Path | None) -> Format:
    """The format that a file's name asks for, or else Markdown."""
    name = path.name.lower() if path else ""
    fitting = (format for format in FORMATS.values() if name.endswith(format.suffix))
    return max(fitting, key=lambda format: len(format.suffix), default=FORMATS["markdown"])


def keep_journal(timeline: Timeline, format: Format, mechanics: bool) -> Path:
    """Write a game to a new file in the journals folder, and say which."""
    world, folder = timeline.world.outermost, journals_folder()
    stem = file_stem(world.lead.name, world.premise.title)
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{format.suffix}" for n in count(1))
    with refusing(f"write in {folder}"):
        path = next(folder / name for name in names if not (folder / name).exists())
    write_new(path, format.render(timeline, mechanics).encode())
    return path
