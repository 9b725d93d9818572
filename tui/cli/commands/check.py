"""`lonehand check`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from content.loader import holds_tables, load_adventure, load_tables
from engine.base.text import clean, counted


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a TOML file")


def run(arguments: Namespace) -> None:
    """Load a file as play would, which refuses it with every problem that it has."""
    if holds_tables(arguments.file):
        contents = counted(len(load_tables(arguments.file)), "table")
    else:
        loaded = load_adventure(arguments.file, thorough=True)
        for line in loaded.advice:
            print(line)
        adventure = loaded.adventure
        scenes, endings = len(adventure.scenes), len(adventure.endings)
        contents = f"{counted(scenes, 'scene')}, {counted(endings, 'ending')}"
    print(clean(f"{arguments.file}: no problems ({contents})."))
