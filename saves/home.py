"""Where a player's data lives. The title screen asks, so this imports next to nothing."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from engine.base.errors import RefusedError
from saves.atomic import write_atomically

ELSEWHERE = "elsewhere.json"
"""Lists the latest games that were played outside the saves folder."""
MOST_ELSEWHERE = 50


def home() -> Path:
    """The data folder."""
    if chosen := os.environ.get("LONEHAND_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("lonehand", appauthor=False)


def saves_folder() -> Path:
    """The folder of games."""
    return home() / "saves"


def journals_folder() -> Path:
    """The folder of games exported from the menus."""
    return home() / "journals"


def file_stem(*names: str) -> str:
    """Some names as the start of a file name that is safe on any system."""
    return "-".join(re.findall(r"[a-z0-9]+", " ".join(names).lower()))[:60].strip("-") or "game"


def saved_games() -> list[Path]:
    """The games in the saves folder and those remembered elsewhere, the latest played first."""
    games = []
    for path in (*saves_folder().glob("*.jsonl"), *_elsewhere()):
        with suppress(OSError):
            games.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(games, reverse=True)]


def has_games() -> bool:
    """Whether there is any game to list."""
    return any(saves_folder().glob("*.jsonl")) or bool(_elsewhere())


def remember(path: Path) -> None:
    """Have a game listed wherever it is. It is safe in any case, so failing here stops nothing."""
    path, known = Path(os.path.realpath(path)), _elsewhere()
    listed = path.suffix == ".jsonl" and str(path.parent) == os.path.realpath(saves_folder())
    if not listed and path not in known[:1]:
        paths = list(dict.fromkeys(map(str, (path, *known))))[:MOST_ELSEWHERE]
        with suppress(RefusedError):
            write_atomically(home() / ELSEWHERE, json.dumps(paths, indent=2) + "\n")


def _elsewhere() -> list[Path]:
    try:
        paths = map(Path, json.loads((home() / ELSEWHERE).read_bytes()))
        return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 (it never raises)
    except (OSError, ValueError, TypeError, RecursionError):
        return []
