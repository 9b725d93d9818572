"""Large inputs: folders of games, of tables, and of things to play."""

import json
import re
import shutil

from content.dealing import plot_key, scene_key
from content.library import DECK, PLOTS, SETTINGS_FOLDER, deck, plots
from saves import already_read
from tests.bench.players import finished
from tests.games import GENERATED, SYSTEMS, WRITTEN

ROWS = 20


def games(home, count):
    """A data folder with so many finished games, and a record of having read everything."""
    (saves := home / "saves").mkdir()
    log = finished(WRITTEN[0], SYSTEMS[0]).save(saves / "0.jsonl")
    for number in range(1, count):
        shutil.copy(log, saves / f"{number}.jsonl")
    read = {}
    for setting in GENERATED:
        keys = [plot_key(path.stem) for path in plots(setting)]
        keys += [scene_key(path.stem) for path in deck(setting)]
        read[setting] = {key: count // 40 + place % 3 for place, key in enumerate(keys)}
    (home / already_read.FILE).write_text(json.dumps(read))
    return home


def tables(folder, count):
    """A folder with so many files of one table each, in four formats by turns."""
    (folder / "tables").mkdir(parents=True)
    for number in range(count):
        title, rows = f"Omens {number}", {n: f"1d4 crows on wall {n}" for n in range(1, ROWS + 1)}
        ending, lines = (
            (
                "md",
                [f"# {title}", "", f"| d{ROWS} | Omen |", "|---|---|", *_each("| {} | {} |", rows)],
            ),
            ("csv", [f"d{ROWS},{title}", *_each("{},{}", rows)]),
            ("txt", [f"# {title}", *rows.values()]),
            ("toml", ["[tables.omens]", f"title = {title!r}", f"rows = {[*rows.values()]}"]),
        )[number % 4]
        (folder / "tables" / f"omens-{number}.{ending}").write_text("\n".join(lines) + "\n")
    return folder


def _each(wording, rows):
    return [wording.format(*row) for row in rows.items()]


def long_table(path, rows):
    """A sheet that is one table of so many rows."""
    results = {number: f"2d6 coins of year {number}" for number in range(1, rows + 1)}
    path.write_text("\n".join([f"d{rows},Find", *_each("{},{}", results)]) + "\n")
    return path


def own_setting(home, setting):
    """One of the game's settings, copied to where it is a player's own."""
    return shutil.copytree(SETTINGS_FOLDER / setting, home / "copied")


def library(installed, setting, times):
    """A folder with the installed `content` in it, and so many of each of a setting's files."""
    folder = installed.new_home()
    content = shutil.copytree(installed.packages / "content", folder / "content")
    for part in (PLOTS, DECK):
        for path in list((content / "settings" / setting / part).glob("*.toml")):
            for copy in range(1, times):
                # A card's file is named after its first scene.
                name = f"{path.stem}_{copy}"
                text = path.read_text(encoding="utf-8")
                text = re.sub(rf"(?<=scenes\.){path.stem}\b", name, text) if part == DECK else text
                path.with_stem(name).write_text(text, encoding="utf-8")
    return folder
