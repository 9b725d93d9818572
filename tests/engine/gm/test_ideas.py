"""Something else: the player says what they do, then picks what for, and how."""

from contextlib import suppress
from random import Random

import pytest

from engine.base.errors import RefusedError
from engine.base.vocabulary import Attitude
from tests import games
from tests.engine.gm.hall import (
    WAIT,
    labels,
    option,
    play,
    rolled,
    sure,
    take,
    texts,
)
from tests.engine.gm.trying import DOOR, SEARCH, chances, idea, settled, won
from tests.games import GENERATED, SYSTEMS, WRITTEN, told


def test_the_aims_are_what_the_scene_has_to_give():
    aims = labels(idea("I have a plan"))
    assert {"Get past this", "Get the key", "Get on Odo's good side"} <= {*aims}


def test_lost_time_can_be_won_back():
    game = play(sure("clock = 1"), DOOR, WAIT)
    take(game, "Do it")
    take(game, "Something else", "I stop the clock")
    assert texts(option(game, "Buy time").anyway) == ["Doom -1"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_winning_pays_the_aim_and_failing_costs_what_was_shown(system):
    seen = set()
    for seed in range(16):
        game = idea("I fish for the key with a hook", "Get the key", system=system, seed=seed)
        way = game.prompt.option(game.prompt.default)
        assert (texts(way.win), texts(way.fail)) == (["the key"], ["Doom +1"])
        world = settled(game).world
        assert "I fish for the key with a hook" in told(game)
        assert ("key" in world.things) == (world.clock == 0)
        seen.add(world.clock)
    assert seen == {0, 1}


def test_what_is_brought_in_helps_once_and_a_bribe_costs_money():
    game = idea("I pay him off", "Get past this")
    before, money = chances(game), game.world.money
    take(game, "Bring in your money")
    assert all(chances(game)[way] > before[way] for way in before.keys() & chances(game))
    assert game.world.money == money
    assert settled(game).world.money == money - 2


@pytest.mark.parametrize("picks", [(), ("Get the key",), ("Get the key", "Bring in your money")])
def test_backing_out_costs_nothing(picks):
    fresh, game = play(f"{DOOR}, {SEARCH}", WAIT), idea("I wonder", *picks, "Never mind")
    assert labels(game) == labels(fresh)
    assert (game.world.clock, game.world.money) == (0, fresh.world.money)


def test_a_dilemma_cannot_be_rolled_round():
    aims = labels(idea("I save them both", beat=f"{sure('clock = 0')}, {WAIT}"))
    assert "Get past this" not in aims
    assert "To have it both ways" in aims


def test_an_author_can_write_a_third_way_out_of_a_dilemma():
    third = rolled("Manage both", 'approach = "craft", hidden = true')
    prompt = idea("I save them all", beat=f"{sure('clock = 0')}, {WAIT}, {third}").prompt
    assert prompt.option(prompt.default).label == "Manage both"
    assert all("both ways" not in each.label for each in prompt.options)


def test_a_side_aim_can_be_tried_once_and_leaves_the_beat_standing():
    game = settled(idea("I flatter him", "Get on Odo"))
    assert game.world.people["odo"].attitude is not Attitude.NEUTRAL
    assert "Force the door" in labels(game)
    take(game, "Something else", "I flatter him more")
    assert "Get on Odo's good side" not in labels(game)


def test_an_idea_settles_the_thread_that_every_written_way_would():
    settling = rolled("Pay", 'approach = "favour"', 'lose = "debt"', 'lose = "debt"')
    debt = '[things.debt]\nkind = "thread"\nname = "a debt"'
    game = play(sure('gain = "debt"'), settling, WAIT, more=debt)
    take(game, "Do it")
    take(game, "Something else", "I work it off")
    take(game, "Get past this")
    assert game.world.threads and not settled(game).world.threads


def test_an_idea_heals_if_every_written_way_would():
    def stakes(*beat):
        game = play(sure('harm = "serious"'), ", ".join(beat), WAIT)
        take(game, "Do it")
        take(game, "Something else", "I sew it up")
        return texts(option(game, "Get past this").anyway)

    nurse = rolled("Be nursed", 'approach = "plea"', 'heal = "full"')
    assert stakes(nurse, nurse) and not stakes(nurse, DOOR)


def test_time_that_is_bought_before_any_is_lost_spares_the_next_tick():
    beat = f"{DOOR}, {sure('clock = 2')}"
    tries = (settled(idea("I jam his radio", "Buy time", beat=beat, seed=n)) for n in range(40))
    game = next(game for game in tries if not game.world.clock)
    take(game, "Do it")
    assert (game.world.clock, game.world.things) == (1, {})


@pytest.mark.parametrize(
    ("sentence", "sent"),
    [("I faint while {} searches", False), ("{} searches", True), ("I send {} up the wall", True)],
)
def test_the_hero_does_what_is_written_of_them_and_a_friend_what_is_theirs(sentence, sent):
    hero, mate = play(DOOR, WAIT, system="grid").world.members
    game = idea(sentence.format(mate.short), "Get past this", system="grid")
    assert game.prompt.default.endswith((mate if sent else hero).id)


@pytest.mark.parametrize("name", ["a horseshoe", "{odo}'s {a|b} {{ }"])
def test_something_can_be_taken_and_kept_under_the_name_that_is_typed(name):
    def taken(seed):
        game = idea("I take a horseshoe off the wall", seed=seed)
        take(game, "Get hold of something", name)
        return settled(game)

    game = next(game for game in map(taken, range(20)) if game.world.things)
    take(game, "Something else", "I lever it")
    take(game, "Get past this")
    assert f"Bring in {name}" in labels(game)


def test_a_small_thing_can_be_bought_without_a_roll():
    game = idea("I buy a rope from him")
    money = game.world.money
    game.answer(game.prompt.default, "a rope")
    assert [thing.name for thing in game.world.things.values()] == ["a rope"]
    assert game.world.money == money - 1


def test_someone_who_is_only_in_the_prose_can_be_won_over():
    def tried(seed):
        game = idea("I stand the carters a drink", seed=seed)
        take(game, "Win over somebody else", "the {carters}")
        return [trait.name for trait in settled(game).world.lead.sheet.of("Edge")]

    assert any("the good will of the {carters}" in tried(seed) for seed in range(8))


def test_someone_who_has_been_met_can_be_reached_by_name_from_another_scene():
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{DOOR}] }}]'

    def aims(sentence):
        game = play(sure('next = "yard"'), WAIT, more=yard)
        take(game, "Do it")
        take(game, "Something else", sentence)
        return labels(game)

    assert "Get on Odo's good side" in aims("I send Odo a ham")
    assert "Get on Odo's good side" not in aims("I send for a ham")


def test_an_idea_is_paid_something_where_every_written_way_is():
    other = rolled("Dig", 'approach = "force"', "money = 2")
    game = idea("I have a plan", beat=f"{SEARCH}, {other}")
    assert texts(option(game, "Get past this").anyway) == ["momentum (helps briefly)"]


def test_a_passer_by_can_be_asked_along_and_someone_of_the_plot_cannot():
    more = '[scenes.hall.people.carter]\nname = "Wat Tull"\nshort = "Wat"\nattitude = "warm"'
    beat = rolled("Haggle", 'approach = "favour", against = "carter"')
    aims = labels(idea("I hire him", beat=beat, more=more))
    assert "Get Wat to come with you" in aims and "Get Odo to come with you" not in aims


def test_a_trouble_that_the_menu_can_shed_is_an_aim():
    more = '[things.tail]\nkind = "trouble"\nname = "a tail"'
    shake = rolled("Shake it", 'approach = "stealth"', 'lose = "tail"')
    game = play(sure('gain = "tail"'), f"{DOOR}, {shake}", WAIT, more=more)
    take(game, "Do it")
    take(game, "Something else", "I fake my death")
    assert texts(option(game, "Be rid of a tail").anyway)[0] == "rid of a tail"


@pytest.mark.parametrize(
    ("aim", "name"),
    [("Set something up", "the {odo} alarm"), ("Get Odo to help you", "Odo's promise")],
)
def test_a_plan_is_kept_until_it_is_called_on_once(aim, name):
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{DOOR}] }}]'

    def laid(seed):
        game = play(f"""{DOOR}, {sure('next = "yard"')}""", WAIT, more=yard, seed=seed)
        take(game, "Something else", "I see to it")
        take(game, aim, name if option(game, aim).asks else "")
        return settled(game)

    game = next(game for game in map(laid, range(40)) if game.world.things)
    assert f"Call on a plan: {name}" in labels(game)
    take(game, "Do it")
    before = chances(game)["Force the door"]
    take(game, f"Call on a plan: {name}")
    assert chances(game)["Force the door"] > before and not game.world.things


@pytest.mark.parametrize(("seed", "adventure"), enumerate((*WRITTEN, *GENERATED)))
def test_a_player_who_is_full_of_ideas_always_has_a_menu(seed, adventure):
    game, chance = games.game(adventure, SYSTEMS[seed % 4], seed), Random(seed)
    verbs = ("ask who has", "search for", "pay for both", "prepare", "pray for", "steal")
    for _ in range(150):
        if not game.prompt:
            break
        options = game.prompt.options
        assert len({each.key for each in options}) == len(options)
        ideas = [each for each in options if each.key in ("else", "idea")]
        picked = chance.choice(ideas if ideas and chance.random() < 0.8 else options)
        with suppress(RefusedError):
            game.answer(picked.key, f"I {chance.choice(verbs)} {{salt}}" if picked.asks else "")


def test_an_idea_can_be_only_for_the_story():
    game = idea("I look at my shoes", "Nothing: it is only")
    assert "I look at my shoes" in told(game)
    assert "Force the door" in labels(game) and not game.world.clock


@pytest.mark.parametrize("name", ["the key", "a key", "Keys"])
def test_a_prize_of_the_scene_cannot_be_pocketed_as_an_odd_thing(name):
    game = idea("I take it")
    with pytest.raises(RefusedError, match="the key is at stake"):
        take(game, "Get hold of something", name)
    take(game, "Get hold of something", "a wax mould of the key")
    assert game.prompt.title.endswith("how?")


def test_a_bribe_that_the_rules_would_not_count_is_not_paid():
    def helped(*facts):
        gains = sure(f"gain = {[*facts]}")
        beat = rolled("Force the door", f'approach = "force", helped = {[*facts]}')
        more = "".join(f'[things.{id}]\nkind = "deed"\nname = "{id}"\n' for id in facts)
        game = play(gains, beat, WAIT, more=more, system="grid")
        for pick in ("Do it", "Something else", "Get past this", "Bring in your money"):
            take(game, pick, "I pay him" if pick == "Something else" else "")
        return texts(option(game, "By force").anyway)

    assert helped() and not helped("luck")


def test_a_plan_is_not_offered_where_nothing_is_rolled():
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{WAIT}] }}]'
    beat = f"""{DOOR}, {sure('next = "yard"')}"""
    game = won("I ask Odo to come later", "Get Odo to help you", beat=beat, more=yard)
    take(game, "Do it")
    assert game.world.things and not any("Call on" in label for label in labels(game))


def test_bringing_something_in_leaves_the_ways_in_their_order():
    game = idea("I pay him off", "Get past this")
    before = [*chances(game)]
    take(game, "Bring in your money")
    assert [way for way in chances(game) if way in before] == before


def test_force_is_a_far_fetched_way_to_what_takes_talk():
    game = idea(
        "I see to it", "Get past this", beat=rolled("Beg", 'approach = "plea", against = "odo"')
    )
    assert "far-fetched" in option(game, "By force").note
    assert "improvising" in option(game, "By argument").note


def test_a_roll_for_two_loose_ends_does_not_promise_both_either_way():
    more = "".join(f'[things.{id}]\nkind = "thread"\nname = "{id}"\n' for id in ("hay", "ale"))
    both = rolled("Do both", 'approach = "craft"', 'gain = ["hay", "ale"]', 'gain = "hay"')
    shown = option(play(both, WAIT, more=more), "Do both")
    assert (texts(shown.win), texts(shown.fail)) == (["2 loose ends"], ["a loose end"])


def test_an_idea_that_wins_only_a_flag_says_that_it_may_count():
    warn = rolled("Warn her", 'approach = "plea", hidden = true, stay = true', 'gain = "warned"')
    game = idea("I warn her", beat=f"{DOOR}, {warn}", more='[things.warned]\nkind = "flag"')
    assert texts(option(game, "Warn her").anyway) == ["it may count later"]
