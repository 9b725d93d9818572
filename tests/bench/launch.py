"""How soon the first screens come up."""

from functools import partial
from itertools import count

from tests.bench import hoards
from tests.bench.players import SETTING
from tests.bench.results import compared, in_turns
from tests.games import GENERATED, WRITTEN

ROUNDS = 7
MOST_TO_PLAY = 1.6
NO_SLOWER = 1.1
"""Two launches of the very same thing can differ by this much."""
TITLE, PLAYING = "Quick start", "Oracle"
"""Words that only the title menu shows, and only the screen of a game."""


def seconds_to_open(terminal):
    with terminal:
        return terminal.launch


def _launcher(installed, *arguments, ready=PLAYING, **surroundings):
    command = [installed.lonehand, *arguments]
    return lambda: seconds_to_open(installed.open(command, ready, **surroundings))


def launch(installed):
    starts = [*(f"play {id}" for id in (*WRITTEN, *GENERATED, "sandbox")), f"saga {SETTING}"]
    empty, title, *plays = in_turns(
        ROUNDS,
        lambda: seconds_to_open(installed.empty_app()),
        _launcher(installed, ready=TITLE),
        *(_launcher(installed, *start.split()) for start in starts),
    )
    yield compared("Launch to the title screen", title, empty, "empty app", 1.25)
    for start, seconds in zip(starts, plays, strict=True):
        yield compared(f"`{start}` to the first scene", seconds, empty, "empty app", MOST_TO_PLAY)


def with_much_to_hand(installed):
    play = partial(_launcher, installed, "play", SETTING)

    def dealing(library):
        seeds = count(1)
        return lambda: play("--seed", str(next(seeds)), first=library)()

    times = in_turns(ROUNDS, *(dealing(hoards.library(installed, SETTING, n)) for n in (10, 1)))
    yield compared(f"`play {SETTING}`, ten times the library", *times, "the library", NO_SLOWER)
    tables = hoards.tables(installed.new_home(), 500)
    new, title, *times = in_turns(
        ROUNDS,
        play(),
        _launcher(installed, ready=TITLE),
        play(home=hoards.games(installed.new_home(), 500)),
        play(home=tables),
        _launcher(installed, ready=TITLE, home=tables),
        _launcher(installed, "play", hoards.own_setting(installed.new_home(), SETTING)),
    )
    yield compared(f"`play {SETTING}` after 500 games", times[0], new, "new folder", 1.25)
    yield compared(f"`play {SETTING}` with 500 tables", times[1], new, "new folder", 1.25)
    yield compared("The title screen with 500 tables", times[2], title, "new folder", 1.25)
    yield compared(f"`play` of a player's own copy of {SETTING}", times[3], new, "the game's")


def list_of_games(installed):
    def title_with(count):
        home = hoards.games(installed.new_home(), count)
        return installed.open([installed.lonehand], TITLE, home)

    def opening(terminal, count):
        key = terminal.key_for("Games")

        def measure():
            seconds = terminal.press(key, until=f"{count} games")
            terminal.press("\x7f", until=TITLE)
            return seconds

        return measure

    with title_with(500) as many, title_with(5) as few:
        times = in_turns(2 * ROUNDS + 1, opening(many, 500), opening(few, 5))
    yield compared("The list of games, 500 saves", *times, "5 saves", 2)
