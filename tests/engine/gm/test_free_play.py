import pytest

from engine.base.vocabulary import Result
from engine.state import events as e
from tests import games

pytestmark = pytest.mark.parametrize("system", games.SYSTEMS)


def answer(game, *keys):
    for key in keys:
        game.answer(*key) if isinstance(key, tuple) else game.answer(key)


def test_the_player_calls_for_a_scene_a_person_and_a_contest(system):
    game = games.game("sandbox", system)
    answer(
        game, ("own-scene", "the [old] pier"), ("own-person", "Old Tom"), ("own-person", "Old Tom")
    )
    assert game.world.scene.title == "The [old] pier"
    assert [game.world.people[id].name for id in game.world.scene.present] == [
        "Old Tom",
        "Old Tom (2)",
    ]
    answer(game, "contest", ("by-name", "old tom"), "deceit")
    assert game.prompt.option(game.prompt.default).odds
    answer(game, game.prompt.default)
    assert any(isinstance(entry, e.Rolled) and entry.throws for entry in game.timeline.story[-6:])


def test_a_clock_ticks_and_an_ending_ends(system):
    game = games.game("sandbox", system)
    answer(game, ("clock", "The tide"), "4", "tick1", "tick1", "tick-1")
    assert (game.world.premise.clock, game.world.clock, game.world.premise.clock_size) == (
        "The tide",
        1,
        4,
    )
    answer(game, "end", "price")
    assert game.world.result is Result.PRICE


def test_a_sheet_can_be_adjusted_and_the_change_undone(system):
    game = games.game("sandbox", system)
    before = game.world.lead.sheet
    answer(game, "adjust", game.world.lead.id)
    answer(game, next(o.key for o in game.prompt.options if o.under[:1] == ("The sheet…",)))
    assert game.world.lead.sheet != before
    game.undo()
    assert game.world.lead.sheet == before


def test_backing_out_of_a_fight_starts_none(system):
    game = games.game("sandbox", system)
    menu = game.prompt
    answer(game, "fight")
    answer(game, game.prompt.options[1].key, "3", "back")
    assert (game.prompt, game.world.fights) == (menu, 0)
