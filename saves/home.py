"""Where a player's data lives."""

import os
from pathlib import Path


def home() -> Path:
    """The data folder."""
    if chosen := os.environ.get("LONEHAND_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("lonehand", appauthor=False)


def saves_folder() -> Path:
    """The folder of games."""
    return home() / "saves"


def saved_games() -> list[Path]:
    """The files in that folder, the latest played first."""
    games = [
        (path.stat().st_mtime_ns, path) for path in saves_folder().glob("*.jsonl") if path.is_file()
    ]
    return [path for _, path in sorted(games, reverse=True)]


def has_games() -> bool:
    """Whether that folder holds any game."""
    return any(saves_folder().glob("*.jsonl"))
