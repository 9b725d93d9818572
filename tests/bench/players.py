"""Games played through the engine, to be saved as logs or played again as keys."""

from functools import cache

from attrs import evolve

from content.opening import open_listing
from content.sagas import master_of, open_saga
from engine import systems
from engine.base.streams import Stream
from engine.bots.players import random_bot, sensible_bot
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from engine.play.menus import menu
from engine.play.prompts import BACK
from saves.log.branch import new_header
from saves.log.reader import read_log
from saves.log.writer import Writer
from tests.bench.terminal import DOWN, ENTER
from tests.games import SHELF
from tui.app.panes.menu import NUMBERED

SETTING = "gothic"
"""The setting of the rows that need only one."""
CALLS = "What do you call for?"
"""The title of free play's first menu."""


class Player:
    """Plays a game in memory, and notes the keys that would play it in each interface."""

    def __init__(self, adventure, system, seed=1, party=None, danger=0, saga=False):
        loaded = open_saga(adventure, seed) if saga else open_listing(SHELF[adventure], seed)
        rules = systems.load(system)
        setup = Setup(seed, party or rules.sheets.quick_start, danger)
        self.game = Game(master_of(Script(loaded.adventure, rules), setup))
        self.chance = Stream(seed, "bot")
        self.keys, self.lines = [], []
        self.openings = []
        """The places among the keys of those that opened a saga's tales."""
        self._source = loaded.source

    def save(self, path, steps=None):
        """Write the game, or its first steps, as a log."""
        header = new_header(self.game.world.outermost)
        Writer.create(path, header, self._source, self.game.timeline.steps[:steps]).close()
        return path

    def played_on(self, home, play_on):
        """Save the game, and then play on from there, noting only what that takes."""
        log = self.save(home / "game.jsonl")
        self.keys, self.lines, self.openings = [], [], []
        play_on(self)
        return log

    def vouch_for(self, log):
        """Make sure that an interface has played the same game."""
        assert read_log(log).timeline.story == self.game.timeline.story, "The keys went astray."

    def answer(self, *keys):
        """Pick these options, one after another."""
        for key in keys:
            prompt, in_tale = self.game.prompt, self.game.world.outer
            for rows, wanted in _way_to(prompt, prompt.option(key)):
                self.keys += _keys_for(rows, wanted)
                self.lines.append(f"{wanted + 1}\n")
            self.game.answer(key)
            if self.game.world.outer and not in_tale:
                self.openings.append(len(self.keys) - 1)

    def play(self, until=lambda prompt: False):
        """Let the sensible bot play, to the end or to some prompt."""
        while (prompt := self.game.prompt) and not until(prompt):
            self.answer(sensible_bot(prompt, self.game.world, self.chance).key)

    def call(self, key):
        """Call for something in free play, settle its details by chance, and see it through."""
        self.answer(key)
        while (prompt := self.game.prompt) and prompt.title != CALLS and not self.game.world.fight:
            onward = tuple(option for option in prompt.options if option.key != BACK)
            if all(option.asks for option in onward):
                onward = prompt.options
            self.answer(random_bot(evolve(prompt, options=onward), None, self.chance).key)
        self.play(until=lambda prompt: prompt.title == CALLS)


def _way_to(prompt, option):
    """Each menu on the way to an option, and the row to pick in it."""
    path = ()
    while path is not None:
        rows = menu(prompt, path)
        wanted = next(
            index
            for index, row in enumerate(rows)
            if (option.under[: len(row.opens)] == row.opens if row.opens else row.shown is option)
        )
        yield rows, wanted
        path = rows[wanted].opens


def _keys_for(rows, wanted):
    if wanted < NUMBERED:
        return [str(wanted + 1)]
    cursor = next(index for index, row in enumerate(rows) if row.default)
    return [*[DOWN] * ((wanted - cursor) % len(rows)), ENTER]


@cache
def finished(adventure, system, saga=False):
    """A game that the sensible bot has played to its end."""
    player = Player(adventure, system, saga=saga)
    player.play()
    return player


EVENING = ("scene", "person", "check", "contest", "check", "fight", "check")
"""What the long game's player calls for, over and over."""


@cache
def long_game(events):
    """Free play of at least so many events, and for each pause in it (events, steps) so far."""
    player = Player("sandbox", systems.DEFAULT)
    game, pauses = player.game, [(0, 0)]
    while pauses[-1][0] < events:
        for key in EVENING:
            player.call(key)
            # A fight that kills the hero is taken back, as a player would.
            while game.prompt is None or (game.prompt.title != CALLS):
                game.undo()
            told, steps = pauses[-1]
            fresh = game.timeline.steps[steps:]
            pauses.append(
                (told + sum(len(step.events) for step in fresh), len(game.timeline.steps))
            )
        for person in game.world.able:
            player.answer("adjust", person.id, "Full healing")
    return player, pauses


def long_log(home, events):
    """A log of the long game as far as its first pause after so many events."""
    player, pauses = long_game(100_000)
    steps = next(steps for told, steps in pauses if told >= events)
    return player.save(home / f"{events}.jsonl", steps)
