"""Plain mode, from a line to the next menu. It has no targets, and is set beside the empty app."""

from functools import partial
from statistics import median

from tests.bench import hoards
from tests.bench.launch import seconds_to_open
from tests.bench.players import SETTING, Player, long_log
from tests.bench.results import compared, duration, in_turns, percentile_95
from tests.games import SYSTEMS

ROUNDS = 5
MENU = "(default"


def _enter(terminal, line):
    return terminal.press(line, until=MENU, quiet=0.01)


def in_plain_mode(installed):
    def opened(*arguments, home=None):
        return installed.open([installed.lonehand, *arguments, "--plain"], MENU, home)

    times = in_turns(
        3,
        lambda: seconds_to_open(opened("play", SETTING)),
        lambda: seconds_to_open(installed.empty_app()),
    )
    yield compared(f"Plain: `play {SETTING}` to the first scene", *times, "empty app")
    with installed.empty_app() as empty:
        line = median(empty.press(key) for key in "xy" * ROUNDS)
    beside = partial(compared, baseline=line, against="one line")

    player = Player(SETTING, SYSTEMS[0], saga=True)
    log = player.played_on(installed.new_home(), Player.play)
    with opened("resume", log) as game:
        answers = [_enter(game, line) for line in player.lines[:-1]]
        late_map = _enter(game, "/map\n")
        game.quit(player.lines[-1])
    player.vouch_for(log)
    yield beside(f"Plain: an answer, a whole saga: median of {len(answers)}", median(answers))
    yield beside(
        f"The same: 95th percentile (slowest {duration(max(answers))})", percentile_95(answers)
    )
    yield beside("Plain: `/map` late in a saga", late_map)

    home = hoards.tables(installed.new_home(), 500)
    with opened("resume", long_log(home, 100_000), home=home) as game:
        yield beside("Plain: `/tables` with 500 new files", _enter(game, "/tables omens 49\n"))
        slashes = "/inspire omens 499", "/roll 4d6kh3", "/map", "/lists", "/scenes mill"
        times = in_turns(ROUNDS, *(partial(_enter, game, f"{slash}\n") for slash in slashes))
    for slash, seconds in zip(slashes, times, strict=True):
        yield beside(f"Plain: `{slash.split()[0]}`, 500 tables and 100,000 events", seconds)
