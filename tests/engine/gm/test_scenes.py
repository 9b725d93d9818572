"""Asking and looking, margins, companions, and menus with nothing hopeless on them."""

import pytest

from engine.gm.rulings.attempts import HOPELESS, POOR
from tests.engine.gm.hall import WAIT, labels, option, play, rolled, sure, take, texts
from tests.games import SYSTEMS, told

DOOR = rolled("Force the door", 'approach = "force"', 'gain = "key"', "clock = 1")
LEADS = """
looks = [
  { at = "the hinge", text = "It is rusted through.", helps = "force" },
  { at = "the floor", text = "It is swept." },
  { at = "the roof", text = "It leaks." },
]
asks = [
  { who = "odo", about = "the door", text = "It sticks." },
  { who = "odo", about = "his past", when = "friendly odo", text = "He was a thief." },
]
"""


def test_two_inquiries_are_free_and_the_third_costs_time():
    game = play(DOOR, WAIT, more=LEADS)
    take(game, "Look at the floor")
    take(game, "Ask Odo about the door")
    assert (game.world.clock, texts(option(game, "Look at the roof").anyway)) == (0, ["Doom +1"])
    take(game, "Look at the roof")
    assert game.world.clock == 1
    assert "It leaks." in told(game) and "Look at the roof" not in labels(game)


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_learnt_helps(system):
    game = play(DOOR, WAIT, more=LEADS, system=system)
    before = option(game, "Force").odds.chance
    take(game, "Look at the hinge")
    assert option(game, "Force").odds.chance > before


def test_some_things_are_told_only_to_a_friend():
    game = play(sure('ally = "odo"'), DOOR, WAIT, more=LEADS)
    assert "Ask Odo about his past" not in labels(game)
    take(game, "Do it")
    assert "Ask Odo about his past" in labels(game)


def test_a_scene_with_no_inquiries_of_its_own_still_has_some():
    assert {"Look at the rope", "Ask Odo about himself"} <= {*labels(play(DOOR, WAIT))}


def near_miss(system):
    for seed in range(200):
        game = play(DOOR, WAIT, system=system, seed=seed)
        take(game, "Force")
        while game.prompt.title != "What do you do?":
            if game.prompt.title.startswith("A near miss"):
                return game
            game.answer(game.prompt.default)
    raise AssertionError("no roll was ever a near miss")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_near_miss_offers_the_prize_for_more_than_failing_would_cost(system):
    game = near_miss(system)
    failing, paying = (texts(each.anyway) for each in game.prompt.options)
    assert failing == ["Doom +1"] and "the key" in paying and len(paying) == 3
    take(game, "Press on")
    assert "key" in game.world.things and game.world.clock == 1
    game.undo()
    take(game, "Let it go")
    assert "key" not in game.world.things and game.world.clock == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_some_successes_are_great_and_those_win_more(system):
    easy = 'approach = "force", tier = "easy", great = { text = "It flies.", money = 5 }'
    ends = set()
    for seed in range(60):
        game = play(rolled("Force", easy), WAIT, system=system, seed=seed)
        money = game.world.money
        while "Wait" not in labels(game):
            game.answer(game.prompt.default)
        ends.add(("Yes." in told(game), "It flies." in told(game), game.world.money - money))
    assert ends - {(False, False, 0)} == {(True, True, 5), (True, False, 0)}


def test_a_companion_helps_and_goes_only_when_sent_and_is_then_named():
    game = play(rolled("Track", 'approach = "notice"'), WAIT, system="grid")
    mate = next(person for person in game.world.members if not person.hero)
    assert game.prompt.default.endswith(game.world.lead.id)
    since = len(game.timeline.story)
    take(game, f"{mate.short} leads")
    assert mate.short in told(game, since + 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_hopeless_is_offered_and_the_default_has_a_fair_chance(system):
    doomed = 'approach = "uncanny", tier = "desperate", hindered = ["key", "secret", "met odo"]'
    beat = f"{rolled('Pray', doomed)}, {DOOR}"
    game = play(sure('gain = ["key", "secret"]'), beat, WAIT, system=system)
    take(game, "Do it")
    assert all(each.odds.chance >= HOPELESS for each in game.prompt.options if each.odds)
    assert game.prompt.option(game.prompt.default).odds.chance >= POOR


@pytest.mark.parametrize("giving_up", [[], [sure('next = "late"')]])
@pytest.mark.parametrize("system", SYSTEMS)
def test_desperation_helps_where_nothing_else_has_a_chance(system, giving_up):
    doomed = 'approach = "uncanny", tier = "desperate", hindered = ["key", "secret", "met odo"]'
    beat = ", ".join([*giving_up, rolled("Pray", doomed)])
    game = play(sure('gain = ["key", "secret"]'), beat, WAIT, system=system)
    take(game, "Do it")
    prayer = game.prompt.option(game.prompt.default)
    assert prayer.odds.chance >= HOPELESS
    assert prayer.note.count("what went before") == 1


def test_an_item_that_is_won_twice_is_said_to_be_held():
    game = play(sure('gain = "key"'), sure('gain = "key"'), WAIT)
    take(game, "Do it")
    take(game, "Do it")
    assert "You have the key already" in told(game)


@pytest.mark.parametrize(("by", "warned"), [(2, True), (3, False)])
def test_a_clock_that_fills_at_a_stroke_gives_no_warning(by, warned):
    game = play(sure(f"clock = {by}"), WAIT)
    take(game, "Do it")
    assert ("It is nearly time." in told(game)) == warned
