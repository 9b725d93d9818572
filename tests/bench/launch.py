"""How soon the first screens come up."""

import shutil

from tests.bench.players import Player
from tests.bench.results import compared, in_turns
from tests.games import SYSTEMS, WRITTEN

ROUNDS = 11
TITLE, PLAYING = "Quick start", "Oracle"
"""Words that only the title menu shows, and only the screen of a game."""


def seconds_to_open(terminal):
    with terminal:
        return terminal.launch


def launch(installed):
    def ours(ready, *arguments):
        return lambda: seconds_to_open(installed.open([installed.lonehand, *arguments], ready))

    empty, title, play = in_turns(
        ROUNDS,
        lambda: seconds_to_open(installed.empty_app()),
        ours(TITLE),
        ours(PLAYING, "play"),
    )
    yield compared("Launch to the title screen", title, empty, "empty app", 1.25)
    yield compared("`lonehand play` to the first scene", play, empty, "empty app", 2)


def list_of_games(installed):
    player = Player(WRITTEN[0], SYSTEMS[0])
    player.play()
    log = player.save(installed.new_home() / "game.jsonl")

    def title_with(count):
        home = installed.new_home()
        (home / "saves").mkdir()
        for number in range(count):
            shutil.copy(log, home / "saves" / f"{number}.jsonl")
        return installed.open([installed.lonehand], TITLE, home)

    def opening(terminal, count):
        words = terminal.screen().split()
        key = words[words.index("Games") - 1][-1]

        def measure():
            seconds = terminal.press(key, until=f"{count} games")
            terminal.press("\x7f", until=TITLE)
            return seconds

        return measure

    with title_with(500) as many, title_with(5) as few:
        times = in_turns(ROUNDS, opening(many, 500), opening(few, 5))
    yield compared("The list of games, 500 saves", *times, "5 saves", 2)
