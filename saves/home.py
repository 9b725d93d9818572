"""Where a player's data lives. The title screen asks, so this imports next to nothing."""

import json
import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.base.errors import RefusedError
from saves.atomic import refusing, write_atomically

ELSEWHERE = "elsewhere.json"
"""Lists the games that were played outside the saves folder."""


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


def read_json(path: Path, missing: object) -> object:
    """What a file holds, or `missing` if there is no such file."""
    try:
        return json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return missing
    except OSError as error:
        fault = error.strerror
    except json.JSONDecodeError as error:
        fault = f"it is not valid JSON at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        fault = "it is not UTF-8 text"
    except (ValueError, RecursionError):
        fault = "it holds something too long or too deep"
    raise RefusedError(f"Cannot read {path}: {fault}.")


def set_aside(path: Path) -> Path:
    """Move a damaged file to a new name, so that another can be started."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    with refusing(f"move {path}"):
        return path.rename(next(name for name in names if not name.exists()))


class Found(NamedTuple):
    """The games that there are, in no order, and why any others cannot be listed."""

    paths: list[Path]
    fault: str


def find_games() -> Found:
    """Look in the saves folder, and for the games remembered elsewhere."""
    paths, faults = [], []
    try:
        paths += [path for path in saves_folder().iterdir() if path.suffix == ".jsonl"]
    except FileNotFoundError:
        pass
    except OSError as error:
        faults.append(f"Cannot read {saves_folder()}: {error.strerror}.")
    try:
        paths += map(Path, filter(os.path.isfile, _elsewhere()))
    except RefusedError as refusal:
        faults.append(str(refusal))
    return Found(paths, " ".join(faults))


def saved_games() -> list[Path]:
    """Every game that can be found, the latest played first."""
    return sorted(find_games().paths, key=lambda path: (_played(path), path), reverse=True)


def _played(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        # It is listed all the same, so that opening it can say what is wrong.
        return 0


def remember(path: Path) -> str:
    """Have a game listed wherever it is, or say why not. It is safe either way."""
    path = Path(os.path.realpath(path))
    if path.suffix == ".jsonl" and str(path.parent) == os.path.realpath(saves_folder()):
        return ""
    try:
        if str(path) not in (known := _elsewhere()):
            write_atomically(home() / ELSEWHERE, json.dumps([str(path), *known], indent=2) + "\n")
    except RefusedError as refusal:
        return f"This game is saved, but will not be listed under Games. {refusal}"
    return ""


def _elsewhere() -> list[str]:
    paths = read_json(home() / ELSEWHERE, missing=[])
    if not (isinstance(paths, list) and all(isinstance(path, str) for path in paths)):
        raise RefusedError(f"Cannot read {home() / ELSEWHERE}: it should be a list of paths.")
    return paths
