"""Commands that are timed as whole processes."""

import json
from functools import partial

from content.library import FIRST
from tests.bench.results import capped, compared, in_turns
from tests.games import SYSTEMS

ROUNDS = 9
GAMES = 1000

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


def simulate(installed):
    for system in SYSTEMS:
        flags = ["--system", system, "--games", str(GAMES), "--json"]
        seconds, report = installed.run([installed.lonehand, "simulate", FIRST, *flags])
        assert json.loads(report)["stuck"] == 0
        yield capped(f"`simulate`, {GAMES:,} games of {system}", seconds, 10, "s")
