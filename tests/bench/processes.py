"""Commands that are timed as whole processes."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from content.library import EVENINGS_IN_A_SAGA, FIRST, STARTER
from tests.bench import hoards
from tests.bench.players import SETTING
from tests.bench.results import capped, compared, in_turns
from tests.bench.wheel import PROJECT
from tests.games import SHELF, SYSTEMS, WRITTEN

ROUNDS = 9
GAMES, SAGAS, GAMES_COMPARED = 1000, 50, 40
FIRST_RELEASE = "fab4ae2"

SAME_ODDS = {
    "v6 --attribute 4 --skill 4 --need 2": "d6.highest(4, 2) >= 12 - 4",
    "advantage --has B --difficulty 14": (
        "map(lambda ours, theirs: ours >= max(14, theirs), d6.highest(5, 4), d6.lowest(5, 3))"
    ),
    "statless --skill 9": "d100 - 1 < 5 * 9",
    "grid --pool 15 --against 15": "15 @ (d6 >= 5) > 15 @ (d6 >= 5)",
}
"""Our flags, and icepool's expression for the same roll."""


def odds_and_rolls(installed):
    def seconds(*command):
        return installed.run(command)[0]

    for flags, expression in SAME_ODDS.items():
        line = f"from icepool import d6, d100, map; print(({expression}).probability(True))"
        icepool = [installed.python, "-c", line]
        odds, roll = ([installed.lonehand, name, *flags.split()] for name in ("odds", "roll"))
        ours = json.loads(installed.run([*odds, "--json"])[1])["success"]
        assert ours == installed.run(icepool)[1].strip(), f"These are not the same odds: {flags}"
        *times, baseline = in_turns(ROUNDS, *(partial(seconds, *c) for c in (odds, roll, icepool)))
        yield compared(f"`odds {flags}`", times[0], baseline, "icepool", 1)
        yield compared("`roll` with the same flags", times[1], baseline, "icepool", 1)


def commands(installed):
    """These have no targets. Each is set beside the least that any command can take."""
    home = installed.new_home()
    few, many = hoards.tables(home / "few", 4), hoards.tables(home / "many", 500)
    long = hoards.long_table(home / "long.csv", 10_000)
    longest = max((SHELF[id].path for id in WRITTEN), key=lambda path: path.stat().st_size)
    setting = hoards.own_setting(home, SETTING)
    lines = {
        "`dice 3d6+2`": ["dice", "3d6+2"],
        "`dice 4d6kh3 --count 10000`": ["dice", "4d6kh3", "--count", "10000"],
        "`tables`, 4 files": ["tables", few],
        "`tables`, 500 files": ["tables", many],
        "`draw`, from 4 files": ["draw", few],
        "`draw`, 1,000 times on 10,000 rows": ["draw", long, "--count", "1000"],
        "`check`, 500 files of tables": ["check", many],
        "`check`, the starter adventure": ["check", shutil.copy(STARTER, home)],
        f"`check`, {longest.stem}": ["check", shutil.copy(longest, home)],
    }

    def seconds(*arguments):
        return installed.run([installed.lonehand, *arguments])[0]

    timers = (partial(seconds, *line) for line in (["--help"], *lines.values()))
    least, *times = in_turns(3, *timers)
    for what, time in zip(lines, times, strict=True):
        yield compared(what, time, least, "`--help`")
    yield compared("`check`, a whole setting", seconds("check", setting), least, "`--help`")


def per_decision(installed):
    """Both releases play at once, on a core each, and each counts its own CPU time."""
    old = installed.new_home()
    archive = ["git", "-C", PROJECT, "archive", "-o", old / "old.tar", FIRST_RELEASE]
    subprocess.run(archive, check=True)
    subprocess.run(["tar", "-xf", "old.tar"], cwd=old, check=True)
    releases = (
        (None, "tui.cli.commands.simulate", "content.library"),
        (old, "tui.commands.simulate", "content.shelf"),
    )

    def cost(system, release):
        folder, *modules = release
        games = system, str(GAMES_COMPARED), FIRST, SETTING
        command = installed.program("decision_cost", *modules, *games)
        return float(installed.run(command, first=folder)[1])

    with ThreadPoolExecutor() as pool:
        for system in SYSTEMS:
            times = pool.map(partial(cost, system), releases)
            yield compared(f"`simulate`, a decision under {system}", *times, "0.1.0", 0.5)


def simulate(installed):
    def seconds(*arguments):
        taken, report = installed.run([installed.lonehand, "simulate", *arguments, "--json"])
        assert json.loads(report)["stuck"] == 0
        return taken

    for system in SYSTEMS:
        taken = seconds(FIRST, "--system", system, "--games", str(GAMES))
        yield capped(f"`simulate`, {GAMES:,} games of {system}", taken, 10, "s")
    sagas = seconds(SETTING, "--saga", "--games", str(SAGAS))
    tales = seconds(SETTING, "--games", str(SAGAS * EVENINGS_IN_A_SAGA))
    what = f"`simulate --saga`, {SAGAS} sagas"
    yield compared(what, sagas, tales, f"{SAGAS * EVENINGS_IN_A_SAGA} tales")
