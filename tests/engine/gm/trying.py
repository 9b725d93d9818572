"""Trying an idea in the hall."""

from tests.engine.gm.hall import WAIT, play, rolled, take
from tests.games import told

DOOR = rolled("Force the door", 'approach = "force"', fail="clock = 1")
SEARCH = rolled("Search the desk", 'approach = "notice"', 'gain = "key"')


def idea(sentence, *picks, beat=f"{DOOR}, {SEARCH}", **options):
    game = play(beat, WAIT, **options)
    take(game, "Something else", sentence)
    for pick in picks:
        take(game, pick)
    return game


def settled(game):
    """The game after the highlighted way, and any decisions inside its roll."""
    game.answer(game.prompt.default)
    while game.prompt and game.prompt.title != "What do you do?":
        game.answer(game.prompt.default)
    return game


def chances(game):
    return {each.label: each.odds.chance for each in game.prompt.options if each.odds}


def won(sentence, *picks, **options):
    """The first game in which the highlighted way of an idea comes off."""
    tries = (settled(idea(sentence, *picks, seed=seed, **options)) for seed in range(40))
    return next(game for game in tries if not game.world.clock and "hurt in" not in told(game))


def highlighted(game):
    return game.prompt.option(game.prompt.default).label


def stories(sentence, aim, name="", **options):
    """What is told of an idea under several seeds, enough for it to go both ways."""

    def tried(seed):
        game = idea(sentence, seed=seed, **{"system": "advantage"} | options)
        take(game, aim, name)
        return told(settled(game))

    return [*map(tried, range(20))]


def with_a_doll(*beats, **options):
    game = play(*beats, **options)
    take(game, "Something else", "I buy a doll")
    take(game, "Buy some small thing", "my doll")
    return game
