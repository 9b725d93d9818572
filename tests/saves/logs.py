"""Small logs for tests."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path

from content.loader import from_source, load_adventure
from engine import systems
from engine.gm import asides
from engine.gm.opening import Setup
from engine.play.prompts import PromptKind
from tests.games import lonehand
from tui.games.open_game import OpenGame

FIRST_RELEASE = Path(__file__).with_name("fixtures") / "v1"
"""What release 0.1.0 wrote. These files are never remade."""
FIXTURES = FIRST_RELEASE / "ferry"
NOTE = "Zoë — 龍 keeps the change."


def _trimmed(value):
    if isinstance(value, dict):
        return {key: _trimmed(inner) for key, inner in value.items()}
    return value[:3] if isinstance(value, list) else value


@cache
def ferry():
    """The tests' own adventure, with only a little of its setting so that logs are small."""
    source = load_adventure(Path(__file__).with_name("ferry.toml")).source
    lore = _trimmed(source["lore"])
    lore["tables"] = {id: {"title": id, "rows": ["fog", "a light"]} for id in lore["tables"]}
    lore["foes"] = dict(list(lore["foes"].items())[:1])
    return from_source(source | {"lore": lore})


def start(path=None, system="v6", seed=1, party=None):
    """A game of it, at its first prompt."""
    party = party or systems.load(system).sheets.quick_start
    return OpenGame.start(ferry(), system, Setup(seed, party), path)


def play_on(game, until=lambda game: False):
    """Take the defaults until something holds or the story is over."""
    while game.prompt and not until(game):
        game.answer(game.prompt.default)


def mid_fight(game):
    """Whether it is a hero's turn, and a blow has been tried."""
    return game.prompt.kind is PromptKind.TURN and game.world.fight.round > 1


def played(path=None, system="v6", seed=1, until=lambda game: False):
    """The file of a game with every kind of aside and an undo in it."""
    with closing(start(path, system, seed)) as open_game:
        game = open_game.game
        game.answer(game.prompt.default)
        asides.note(game, NOTE)
        open_game.undo()
        asides.ask(game, "Is the river high?", ferry().adventure.lore.tables)
        asides.throw(game, "2d6")
        asides.rename(game, "ferrier", "Old Nan")
        play_on(game, until)
    return open_game.path


def lines_of(path):
    """A log's lines as JSON data."""
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def rewrite(path, lines):
    """Put JSON data back as a log."""
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


def story(path):
    """What `replay --plain` prints."""
    ran = lonehand("replay", path, "--plain")
    assert ran.status == 0, ran.err
    return ran.out
