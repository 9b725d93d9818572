"""Words that were still being typed when Lonehand stopped, kept until the question is put again."""

from pathlib import Path

from engine.base.text import clean
from saves.atomic import write_atomically
from saves.home import file_stem, home

NOTE = "A note"
"""The question that both interfaces put for a note, so that either can finish one."""


def kept_draft(question: str) -> str:
    """The unfinished answer to a question, if there is one."""
    try:
        return clean(_path(question).read_text(encoding="utf-8", errors="replace"))
    except OSError:
        return ""


def keep_draft(question: str, words: str) -> None:
    """Keep an unfinished answer, or forget it if there are no words."""
    if words.strip():
        write_atomically(_path(question), words)
    elif kept_draft(question):
        _path(question).unlink(missing_ok=True)


def _path(question: str) -> Path:
    return home() / "drafts" / f"{file_stem(question)}.txt"
