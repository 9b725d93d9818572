"""`lonehand check`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from content.library import NEMESES, PLOTS, setting_around
from content.loader import load_adventure
from content.problems import refusal
from content.tables.collection import Collection
from content.tables.reading import holds_tables
from content.whole_setting import check_setting
from engine.base.text import clean, counted
from saves.home import home


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="an adventure, a setting's folder, or a file or folder of tables",
    )


def run(arguments: Namespace) -> None:
    """Load a file as play would, which refuses it with every problem that it has."""
    setting = setting_around(arguments.file)
    advice: Sequence[str] = ()
    if setting and (
        setting == arguments.file or arguments.file.parent.name not in (PLOTS, NEMESES)
    ):
        contents, advice = check_setting(setting)
    elif holds_tables(arguments.file):
        contents = _tables(arguments.file)
    else:
        loaded = load_adventure(arguments.file, thorough=True, home=home())
        adventure, advice = loaded.adventure, loaded.advice
        scenes, endings = len(adventure.scenes), len(adventure.endings)
        contents = f"{counted(scenes, 'scene')}, {counted(endings, 'ending')}"
    for line in advice:
        print(line)
    print(clean(f"{arguments.file}: no problems ({contents})."))


def _tables(path: Path) -> str:
    tables = Collection(path, home())
    if faults := [fault for faults in tables.faults.values() for fault in faults]:
        raise refusal(faults)
    tables.require_tables()
    return counted(len(tables.entries), "table")
