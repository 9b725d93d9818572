"""What a returning player is told."""

from tests.engine.saga.test_sagas import begin
from tui.views.recap import recap


def test_a_sagas_goal_is_given_once_and_a_tales_beside_it():
    game, _ = begin()
    goal = game.world.premise.goal
    assert recap(game.world).count(goal) == 1
    while not game.world.outer:
        game.answer(game.prompt.default)
    told = recap(game.world)
    assert (told.count(goal), told.count(game.world.premise.goal)) == (1, 1)
    assert f"“{game.world.saga.vow}.” Previously: " in told
