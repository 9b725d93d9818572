"""Whole sagas, played in memory by the sensible bot."""

import re
import tomllib
from collections import Counter
from functools import cache
from itertools import count

import attrs
import pytest

from content.already_read import read_in
from content.library import nemeses
from content.sagas import master_of, open_saga
from engine import systems
from engine.base.vocabulary import Result, Standing, ThingKind
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.opening import Setup
from engine.gm.rulings import effects
from engine.gm.scenes import endings
from engine.gm.script import Script
from engine.heroes.keeping import known_after
from engine.play.game import Game
from engine.play.live import LiveTable
from engine.saga.last_page import tell as tell_last_page
from engine.saga.returning import go_home
from engine.state.events import Gained, Told
from engine.state.fold import evolve
from engine.state.people import Person, State
from engine.state.saga import Fate
from engine.state.saga_events import TaleOpened
from engine.state.world import Holding, World
from engine.story.adventure import DEATH, SceneKind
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
def test_no_first_name_is_rolled_twice(setting, system):
    game, master = played(setting, system)
    names = master.script.adventure.lore.names
    firsts = Counter(name.split()[0] for name in game.world.saga.names)
    assert [name for name in (*names.he, *names.she) if firsts[name] > 1] == []


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_an_old_acquaintance_wants_the_same_on_the_road_as_at_home(setting, system):
    wants = [
        (person.want, world.outer.people[person.id].want)
        for _, world in worlds(played(setting, system)[0])
        for person in world.people.values()
        if world.outer and person.home
    ]
    assert wants and all(away == at_home for away, at_home in wants)


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_each_later_tale_recalls_what_happened_and_brings_something_that_changes_a_roll(
    setting, system
):
    game, _ = played(setting, system)
    openings = [step for step in game.timeline.steps if TaleOpened in map(type, step.events)]
    for step, before in zip(openings[1:], game.world.saga.chapters, strict=False):
        opened = step.events[[*map(type, step.events)].index(TaleOpened) :]
        story = " ".join(getattr(event, "words", "") for event in opened)
        assert game.world.saga.region[before.hook.place].name.lower() in story.lower()
        assert before.errand in story and (before.fatal or before.foe in story)
        brought = [thing for event in opened for thing in getattr(event, "things", ())]
        assert any(thing.helps and story.count(thing.name) > 1 for thing in brought)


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


@cache
def bereaved():
    """A finished saga whose first hero died in a tale, with the story since the burial."""
    for seed in range(40):
        game, _ = begin(seed=seed)
        first = game.world.lead.name
        while game.prompt and not game.world.outermost.members[0].lost:
            rash = [each for each in game.prompt.options if game.world.fight and each.odds]
            game.answer(min(rash, key=lambda o: o.odds.chance).key if rash else game.prompt.default)
        if game.prompt and len(game.world.saga.chapters) in (2, 3):
            heir = game.world
            play_with(sensible_bot, game)
            return first, heir, told(game).partition(f"They bury {first}")[2]
    raise AssertionError("no hero ever died")


def test_a_successor_takes_up_the_task_but_not_the_scars():
    first, heir, story = bereaved()
    assert heir.lead.name != first and f"you are {heir.lead.name}" in story
    assert ThingKind.SCAR not in {thing.kind for thing in heir.things.values()}


def test_a_successor_is_not_credited_with_what_the_dead_hero_did():
    first, _, story = bereaved()
    assert re.search(f"{first} set out to [^.]*, and died", story)
    assert f"when {first} chose to" in story and "when you chose to" not in story
    assert f",” {first} swore." in story


def test_a_fellow_hero_who_survives_is_not_credited_with_the_dead_leader_s_vow():
    game, master = begin("thriller", "advantage")
    while not game.world.outer:
        game.answer(game.prompt.default)
    table, first = LiveTable(game.world), game.world.lead
    table.set_health(first, 0, State.DEAD)
    tale = master.script_in(table.world)
    endings.end(tale, table, next(iter(tale.adventure.endings)))
    table.choose = lambda prompt: None
    go_home(master.script, tale.adventure, table)
    assert table.world.saga.inherited["vow"] == table.world.saga.chapters[0].hero == first.name


@pytest.mark.parametrize("state", [State.UP, State.GONE])
def test_a_companion_who_leaves_in_a_tale_is_not_waiting_at_home(state):
    game, master = begin(system="grid")
    mate = game.world.companion
    while not game.world.outer:
        game.answer(game.prompt.default)
    table, leaver = LiveTable(game.world), game.world.companion
    effects.part(table, leaver)
    table.set_health(leaver, leaver.health, state)
    tale = master.script_in(table.world)
    endings.end(tale, table, next(iter(tale.adventure.endings)))
    table.choose = lambda prompt: None
    go_home(master.script, tale.adventure, table)
    assert mate.id not in table.world.party
    assert table.world.people[mate.id].state is state


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_nobody_with_a_part_in_one_plot_is_cast_in_another(setting, system):
    game, master = played(setting, system)
    parts = set()
    for world in {len(w.saga.chapters): w for _, w in worlds(game) if w.outer}.values():
        names = {world.people[id].name for id in master.script_in(world).adventure.people}
        if who := world.saga.taken.who:
            assert world.outer.people[who].name not in parts
        parts |= names


@pytest.mark.parametrize(("trade", "kept"), [("kennel boy", 0), ("schoolgirl", 0), ("mason", 1)])
def test_children_are_not_kept_as_friends_for_the_road(trade, kept):
    met = Person("met", "Odo Fenn", "Odo", trade=trade, standing=Standing.ALLY, state=State.UP)
    assert len(known_after(World(people={met.id: met}), "game", [])) == kept


def last_page(nemesis, ending, choice, vow):
    """What is told from an ending on, to heroes who made those two choices."""
    setting = nemesis.parents[1].name
    opened = (open_saga(setting, seed).adventure for seed in count())
    title = tomllib.loads(nemesis.read_text(encoding="utf-8"))["title"]
    script = Script(next(each for each in opened if each.title == title), systems.load("v6"))
    table = LiveTable(Game(master_of(script, Setup(1, script.system.sheets.quick_start))).world)
    for id in (choice, vow):
        table.record(Gained(Holding(id, id, ThingKind.DEED)))
    if ending == DEATH:
        table.set_health(table.world.lead, 0, State.DEAD)
    endings.end(script, table, ending)
    tell_last_page(script, table, table.world.result)
    return "\n".join(event.text for event in table.fresh if isinstance(event, Told))


@pytest.mark.parametrize(
    "nemesis", [path for setting in GENERATED for path in nemeses(setting)], ids=lambda p: p.stem
)
def test_every_ending_says_who_the_nemesis_was_what_was_given_up_and_what_decided_it(nemesis):
    source = tomllib.loads(nemesis.read_text(encoding="utf-8"))
    first, second, *vows = (passage["when"] for passage in source["epilogue"][:4])
    for id in source["endings"]:
        for choice, vow in zip((first, second), vows, strict=True):
            if choice in reachable(source, id, (first, second)):
                page = last_page(nemesis, id, choice, vow)
                assert len(re.findall(r"decided on .*, when you chose to .*\. Because", page)) == 1
                assert re.search("g(ave|iving) (them )?up", page)
                assert source["people"]["villain"]["name"] in page


def reachable(source, ending, choices):
    """The first choices after which an ending can come: one, if only its own roll leads there."""
    finale = source["scenes"][source["route"][-1]]["beats"][-1]["choices"]
    needs = [each.get("when") for each in finale if each.get("win", {}).get("next") == ending]
    return needs if needs and all(need in choices for need in needs) else choices


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_the_last_page_repeats_nothing_that_was_told_before(setting, system):
    before, _, page = told(played(setting, system)[0]).rpartition("What became of")
    sentences = [each for each in re.split(r"(?<=\.)\s+", page) if len(each) > 30]
    assert sentences and [each for each in sentences if each in before] == []


def page_after(script, world):
    tell_last_page(script, table := LiveTable(world), Result.TRIUMPH)
    return " ".join(event.text for event in table.fresh if isinstance(event, Told))


def test_a_companion_who_was_never_heeded_is_on_the_last_page():
    game, master = begin(system="grid")
    mate = game.world.companion
    while mate.id in game.world.outermost.party:
        options = until(game, "Who needs you most?").prompt.options
        game.answer(next(o.key for o in options if "pleases" not in str(o.anyway)))
    page = page_after(master.script, game.world.outermost)
    assert "You never listen" in told(game)
    assert f"{mate.name} had parted from you before the end." in page
    assert page.count(mate.name) == 1


@pytest.mark.parametrize("state", [State.GONE, State.DEAD])
def test_a_companion_who_was_lost_is_on_the_last_page(state):
    game, master = begin(system="grid")
    table, mate = LiveTable(game.world), game.world.companion
    table.set_health(mate, 0, state)
    assert f"{mate.name} did not see the end." in page_after(master.script, table.world)


def test_no_place_stays_saved_after_a_defeat():
    game, master = played("gothic", "statless")
    world = attrs.evolve(game.world, saga=game.world.saga.with_fate("marl", Fate.SAVED))
    tell_last_page(master.script, table := LiveTable(world), Result.DEFEAT)
    assert table.world.saga.having(Fate.SAVED) == []


@pytest.mark.parametrize(("setting", "system"), CELLS)
def test_only_the_reckoning_is_stiffened_for_heroes_who_grow_fast(setting, system):
    game, master = played(setting, system)
    at_home = [world for _, world in worlds(game) if world.saga and not world.outer]
    assert {world.premise.rank for world in at_home if len(world.saga.chapters) < 4} == {0}
    assert game.world.premise.rank == master.script.system.sheets.reckoning_rank
