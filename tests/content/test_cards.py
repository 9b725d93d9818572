"""Our decks, as free play deals them: a card at a time, with no plot."""

from itertools import cycle

import pytest

from content.opening import open_listing
from engine import systems
from engine.base.streams import Stream
from engine.bots.players import random_bot
from engine.gm.script import Script
from tests import games


@pytest.mark.parametrize(("setting", "system"), [*zip(games.GENERATED, cycle(games.SYSTEMS))])
def test_every_card_plays_through_without_ending_the_game(setting, system):
    adventure = open_listing(games.SHELF["sandbox"], 1, setting).adventure
    game, chance = games.begin(Script(adventure, systems.load(system))), Stream(1)
    game.answer("person")
    game.answer("own-card")
    cards = [option.key for option in game.prompt.options[:-1]]
    for card in cards:
        before = len(game.timeline.steps)
        game.answer(card)
        while game.prompt and game.prompt.title != "What do you call for?":
            game.answer(random_bot(game.prompt, game.world, chance).key)
        assert game.prompt or game.world.heroes_dead
        while len(game.timeline.steps) > before:
            game.undo()
    assert len(cards) > 30
