"""Whole sagas, played in memory by the sensible bot."""

from collections import Counter
from functools import cache

import pytest

from content.already_read import read_in
from content.library import nemeses
from content.sagas import master_of, open_saga
from engine import systems
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from engine.state.fold import evolve
from engine.state.saga import Fate
from engine.state.saga_events import TaleOpened
from engine.state.world import World
from engine.story.adventure import SceneKind
from tests.games import GENERATED, SYSTEMS, told

CELLS = [*zip(GENERATED, SYSTEMS, strict=True)]


def begin(setting="gothic", system="statless", seed=1, read=None):
    script = Script(open_saga(setting, seed, read).adventure, systems.load(system))
    master = master_of(script, Setup(seed, script.system.sheets.quick_start), read)
    return Game(master), master


def worlds(game):
    """Each event, with the world that it led to."""
    world = World()
    for event in (event for step in game.timeline.steps for event in step.events):
        yield event, (world := evolve(world, event))


@cache
def played(setting, system, seed=1):
    game, master = begin(setting, system, seed)
    play_with(sensible_bot, game)
    return game, master


def until(game, title):
    while game.prompt.title != title:
        game.answer(game.prompt.default)
    return game


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_four_different_tales_lead_to_a_reckoning_and_a_last_page(setting, system):
    game, _ = played(setting, system)
    saga = game.world.saga
    assert game.world.result
    assert len({chapter.hook.plot for chapter in saga.chapters}) == 4
    assert all(saga.region[each.hook.place].fate is not Fate.QUIET for each in saga.chapters)
    assert told(game).rpartition("What became of")[2].count(saga.vow) == 1


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_no_two_people_share_a_name(setting, system):
    people = {}
    for _, world in worlds(played(setting, system)[0]):
        for person in world.people.values():
            if not person.nameless and world.outer:
                people.setdefault(person.name, set()).add((person.pronoun, person.trade))
    assert {name: who for name, who in people.items() if len(who) > 1} == {}


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_each_later_tale_recalls_the_last_place_and_brings_something_that_changes_a_roll(
    setting, system
):
    game, _ = played(setting, system)
    openings = [step for step in game.timeline.steps if TaleOpened in map(type, step.events)]
    for step, before in zip(openings[1:], game.world.saga.chapters, strict=False):
        opened = step.events[[*map(type, step.events)].index(TaleOpened) :]
        story = " ".join(getattr(event, "words", "") for event in opened)
        assert game.world.saga.region[before.hook.place].name.lower() in story.lower()
        assert any(thing.helps for event in opened for thing in getattr(event, "things", ()))


@pytest.mark.parametrize("setting", GENERATED)
def test_a_second_saga_repeats_no_nemesis_plot_or_home_scene(setting):
    read, seen = Counter(), []
    for seed in (1, 2):
        game, master = begin(setting, seed=seed, read=Counter(read))
        play_with(sensible_bot, game)
        keys = set()
        for _, world in worlds(game):
            if world.map:
                keys |= read_in(master.script_in(world).adventure, world)
        read.update(keys)
        scenes = master.script.adventure.scenes
        home = {id for id in game.world.visits if scenes[id].kind is SceneKind.HAVEN}
        plots = {chapter.hook.plot for chapter in game.world.saga.chapters}
        seen.append({game.world.premise.title, *home, *plots})
    assert len(nemeses(setting)) >= 2
    assert seen[0] & seen[1] == set()


def test_a_vow_can_be_typed_and_stays_text():
    game = until(begin()[0], "What do you swear?")
    game.answer("own-vow", "I will find {villain} [red]")
    play_with(sensible_bot, game)
    assert "“I will find {villain} [red],” you swore." in told(game)


def test_troubles_that_are_left_get_worse():
    game = until(begin()[0], "Who needs you most?")
    first = {hook.plot: hook.danger for hook in game.world.saga.hooks}
    game.answer(game.prompt.default)
    assert len(first) == 3
    assert [hook.danger - first[hook.plot] for hook in game.world.saga.hooks] == [1, 1]


def test_the_companion_and_the_money_come_home_and_set_out_again():
    game, _ = played("gothic", "grid")
    opened = [at for at, (event, _) in enumerate(worlds(game)) if type(event) is TaleOpened]
    history = [world for _, world in worlds(game)]
    for at in opened:
        home, away = history[at - 1], next(world for world in history[at:] if world.map)
        assert [p.name for p in away.members] == [p.name for p in home.members if not p.lost]
        assert away.money >= home.money


def test_a_successor_takes_up_the_vow():
    for seed in range(40):
        game, _ = begin(seed=seed)
        first = game.world.lead.name
        while game.prompt and not game.world.outermost.members[0].lost:
            rash = [each for each in game.prompt.options if game.world.fight and each.odds]
            game.answer(min(rash, key=lambda o: o.odds.chance).key if rash else game.prompt.default)
        if game.prompt:
            assert f"They bury {first}" in told(game)
            assert game.world.lead.name != first and "vow" in game.world.things
            return
    raise AssertionError("no hero ever died")
