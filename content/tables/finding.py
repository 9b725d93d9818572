"""Finds the files in a folder that may hold tables."""

import os
import re
from pathlib import Path

from content.library import LORE
from content.tables.reading import READERS

MOST_FILES = 20_000

_GAMES_OWN = re.compile(r"saves|journals|drafts|(settings|elsewhere|read)(-damaged-\d+)?\.json")
_ABOUT_THE_FOLDER = {"readme", "license", "licence", "changelog"}


def table_files(
    folder: Path, home: Path, deepest: int = 1_000
) -> tuple[list[Path], dict[Path, str]]:
    """The files, folder by folder, and why any folders could not be looked through."""
    unread: dict[Path, str] = {}
    found: list[Path] = []
    seen: set[str] = set()
    real_home, looked_at = os.path.realpath(home), 0

    def unreadable(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            unread[Path(error.filename)] = f"Cannot read it: {error.strerror}."

    for at, folders, files in os.walk(folder, onerror=unreadable, followlinks=True):
        here, real = Path(at), os.path.realpath(at)
        if real in seen or (seen and LORE in files):
            folders.clear()
            continue
        seen.add(real)
        if (looked_at := looked_at + len(files) + 1) > MOST_FILES:
            unread[here] = f"Only the first {MOST_FILES:,} files are looked through for tables."
            break
        skipped = set(filter(_GAMES_OWN.fullmatch, folders + files if real == real_home else ()))
        deeper = len(here.parts) - len(folder.parts) < deepest
        folders[:] = sorted(n for n in folders if deeper and n[0] != "." and n not in skipped)
        paths = (here / name for name in sorted(files) if name[0] != "." and name not in skipped)
        found += filter(_may_hold_tables, paths)
    return found, unread


def _may_hold_tables(path: Path) -> bool:
    known = path.suffix.lower() in (*READERS, ".toml")
    return known and path.stem.lower() not in _ABOUT_THE_FOLDER and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def vault_of(path: Path, home: Path) -> Path | None:
    """The data folder or Obsidian vault that a file or folder is in."""
    here, real_home = Path(os.path.realpath(path)), Path(os.path.realpath(home))
    above = (here, *here.parents)
    return next((f for f in above if f == real_home or os.path.isdir(f / ".obsidian")), None)  # noqa: PTH112
