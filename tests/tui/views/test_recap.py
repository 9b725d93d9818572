"""What a returning player is told."""

from attrs import evolve

from engine.base.vocabulary import Standing
from tests.engine.saga.test_sagas import begin
from tui.views.recap import recap
from tui.views.wording import standings


def test_a_sagas_goal_is_given_once_and_a_tales_beside_it():
    game, _ = begin()
    goal = game.world.premise.goal
    assert recap(game.world).count(goal) == 1
    while not game.world.outer:
        game.answer(game.prompt.default)
    told = recap(game.world)
    assert (told.count(goal), told.count(game.world.premise.goal)) == (1, 1)
    assert f"“{game.world.saga.vow}.” Previously: " in told


def test_allies_are_named_together_and_then_enemies():
    hero = begin()[0].world.lead
    sides = {"Ann": Standing.ALLY, "Bo": Standing.ENEMY, "Cy": Standing.ALLY}
    people = [evolve(hero, name=name, standing=standing) for name, standing in sides.items()]
    told = standings(people, lambda person: person.name)
    assert told == ["Ann and Cy are your allies", "Bo is your enemy"]
