"""Keys that open a screen, each pressed for the first time since the launch."""

from collections import defaultdict
from statistics import median
from time import sleep

from tests.bench import hoards
from tests.bench.launch import PLAYING, TITLE
from tests.bench.players import SETTING, Player, finished, long_log
from tests.bench.results import compared
from tests.bench.terminal import ESCAPE, QUIET
from tests.games import SYSTEMS

ROUNDS = 2
MOST_FOR_A_SCREEN = 25
GLANCE = 0.7
"""The seconds for which a player looks at a screen before the first key."""

FROM_THE_TITLE = {"Quick start": PLAYING, "New game": "Choose an adventure", "Saga": "Choose a"}
IN_A_TALE = {"m": "map", "c": "sheet", "p": "people", "o": "oracle", "w": "odds", "?": "help"}
IN_A_CAMPAIGN = {"m": "map", "l": "lists", "f": "search", "p": "people"}


def _line(empty):
    return median(empty.press(key) for key in "xyz")


def _rows(times, lines):
    for what, seconds in times.items():
        yield compared(what, median(seconds), median(lines), "one line", MOST_FOR_A_SCREEN)


def from_the_title(installed):
    times, lines = defaultdict(list), []
    with installed.empty_app() as empty:
        for label, ready in [*FROM_THE_TITLE.items()] * ROUNDS:
            with installed.open([installed.lonehand], TITLE) as app:
                key = app.key_for(label)
                sleep(GLANCE)
                times[f"{label}, from the title"].append(app.press(key, ready, 3 * QUIET))
            lines.append(_line(empty))
    return _rows(times, lines)


def in_a_game(installed):
    def near_the_end(player, home):
        return player.save(home / "game.jsonl", len(player.game.timeline.steps) - 3)

    tale, saga = (finished(SETTING, SYSTEMS[0], saga) for saga in (False, True))
    tables = hoards.tables(installed.new_home(), 500)
    installed.run([installed.lonehand, "tables"], tables)
    games = {
        "late in a tale": (near_the_end(tale, installed.new_home()), IN_A_TALE),
        "late in a saga": (near_the_end(saga, installed.new_home()), {"m": "map"}),
        "at 100,000 events": (long_log(installed.new_home(), 100_000), IN_A_CAMPAIGN),
        "with 500 known tables": (
            Player("sandbox", SYSTEMS[0]).save(tables / "g"),
            {"o": "oracle"},
        ),
    }
    times, lines = defaultdict(list), []
    with installed.empty_app() as empty:
        for when, (log, keys) in [*games.items()] * ROUNDS:
            with installed.open([installed.lonehand, "resume", log], PLAYING, log.parent) as app:
                sleep(GLANCE)
                for key, name in keys.items():
                    times[f"Opening the {name} {when}"].append(app.press(key, quiet=3 * QUIET))
                    assert PLAYING not in app.screen(), f"{key} opened nothing."
                    app.press(ESCAPE, until=PLAYING)
            lines.append(_line(empty))
    return _rows(times, lines)
