"""The game master, playing small adventures written for each test."""

import pytest

from engine.base.errors import RefusedError
from engine.base.vocabulary import Attitude, Result, Standing
from engine.gm import asides
from engine.play.menus import menu
from tests import games
from tests.engine.gm.hall import WAIT, option, play, rolled, sure, take, texts


def test_stakes_are_the_real_effects_and_hide_flags():
    choice = rolled(
        "Try", 'approach = "force"', 'gain = ["key", "secret"]', "clock = 1, money = -9"
    )
    shown = option(play(choice, WAIT), "Try")
    assert texts(shown.win) == ["the key"]
    assert texts(shown.fail) == ["Doom +1", "-3 shillings"]


def test_a_choice_that_would_fill_the_clock_says_so_and_does():
    game = play(sure("clock = 2"), sure("clock = 1"), WAIT)
    take(game, "Do it")
    assert "It is nearly time." in games.told(game)
    assert texts(option(game, "Do it").anyway) == ["Doom +1: defeat"]
    take(game, "Do it")
    assert game.world.result is Result.DEFEAT


def test_an_ending_that_is_reached_beats_the_clock_and_recalls_what_was_won():
    game = play(sure('clock = 3, gain = "key"'))
    take(game, "Do it")
    assert game.world.result is Result.TRIUMPH
    assert games.told(game).endswith("You keep the key.")


def test_an_item_opens_choices_and_shifts_odds_and_the_menu_says_so():
    later = f"""{rolled("Pick", 'approach = "craft"')}, {sure("clock = 0", 'when = "key",')}"""
    without, with_key = play(WAIT, later), play(sure('gain = "key"'), later)
    take(without, "Wait")
    take(with_key, "Do it")
    assert "Do it" not in [option.label for option in without.prompt.options]
    assert option(with_key, "Do it").because == "opened by the key"
    assert option(with_key, "Pick").note == "helped by the key"
    assert option(with_key, "Pick").odds.chance > option(without, "Pick").odds.chance


def test_attitude_and_want_change_the_odds_against_a_person():
    asks = ", ".join(rolled(a, f'approach = "{a}", against = "odo"') for a in ("plea", "reason"))
    warmed, soured = play(sure('warm = "odo"'), asks), play(sure('sour = "odo"'), asks)
    take(warmed, "Do it")
    take(soured, "Do it")
    assert option(warmed, "Reason").odds.chance > option(soured, "Reason").odds.chance
    assert option(warmed, "Plea").note == "helped by Odo's warmth and what Odo wants"


def test_giving_a_rolled_person_what_they_want_warms_them_and_the_menu_comes_back():
    game = play(rolled("Ask", 'approach = "favour", against = "ann"'), more="people.ann = {}")
    before = game.world.people["hall.ann"].attitude
    game.answer("offer:hall.ann")
    assert game.world.people["hall.ann"].attitude.rung > before.rung
    assert (game.world.money, game.world.clock) in ((1, 0), (3, 1))
    assert option(game, "Ask")


def test_a_sure_choice_is_closed_to_those_who_cannot_pay():
    game = play(f"{sure('money = -4')}, {WAIT}")
    assert [option.label for option in game.prompt.options] == ["Wait", "Something else…"]


def test_a_recruit_joins_and_leaves_again_as_an_enemy():
    game = play(sure('recruit = "odo"'), sure('enemy = "odo", memory = "You sold him."'), WAIT)
    take(game, "Do it")
    assert "odo" in game.world.party
    take(game, "Do it")
    odo = game.world.people["odo"]
    assert "odo" not in game.world.party
    assert (odo.attitude, odo.standing, odo.memories[-1]) == (
        Attitude.HOSTILE,
        Standing.ENEMY,
        "You sold him.",
    )


def test_someone_won_over_comes_back_as_the_same_person():
    more = f"""people.ann = {{}}
    [scenes.road]
    title = "Road"
    meet = "friend"
    next = "won"
    people.friend.returns = "ally"
    beats = [{{ text = "It is {{friend}}.", choices = [{WAIT}] }}]"""
    game = play(sure('ally = "ann", next = "road"'), more=more)
    take(game, "Do it")
    assert game.world.scene.present == ("hall.ann",)
    assert f"It is {game.world.people['hall.ann'].name}." in games.told(game)


@pytest.mark.parametrize("used", [True, False])
def test_a_brief_edge_ends_with_its_scene_unless_no_roll_was_left_to_use_it_on(used):
    more = f'[scenes.road]\ntitle = "Road"\nnext = "won"\nbeats = [{{ choices = [{WAIT}] }}]'
    onward = 'next = "road"'
    last = rolled("Do it", 'approach = "lore"', onward, onward) if used else sure(onward)
    game = play(sure('edge = { name = "luck", brief = true }'), last, more=more)
    take(game, "Do it")
    assert game.world.lead.sheet.find("Edge", "luck")
    take(game, "Do it")
    assert game.world.scene.id == "road"
    assert bool(game.world.lead.sheet.find("Edge", "luck")) is not used


def test_missing_an_ending_is_always_among_the_stakes():
    game = play(rolled("Try", 'approach = "lore"', 'next = "won"', "clock = 1"), WAIT)
    assert texts(option(game, "Try").fail) == ["a worse road", "Doom +1"]


def test_what_opens_a_choice_helps_with_it():
    plain, earned = (
        rolled(label, f'approach = "lore", tier = "hard"{when}')
        for label, when in (("Plain", ""), ("Earned", ', when = "key"'))
    )
    game = play(sure('gain = "key"'), f"{plain}, {earned}")
    take(game, "Do it")
    assert option(game, "Earned").odds.chance > option(game, "Plain").odds.chance
    assert option(game, "Earned").note == "helped by the key"


def test_nobody_is_rolled_against_once_they_have_left():
    ask = rolled("Ask", 'approach = "plea", against = "odo"')
    game = play(sure('leave = "odo"'), f"{ask}, {WAIT}")
    take(game, "Do it")
    assert "Ask" not in [each.label for each in game.prompt.options]


def test_a_new_name_reaches_the_menu_and_survives_undo():
    game = play(rolled("Ask {odo}", 'approach = "plea", against = "odo"'), WAIT)
    asides.rename(game, "odo", "Jo")
    take(game, "Ask Jo")
    game.undo()
    assert option(game, "Ask Jo")


def test_words_earn_a_stunt_once_and_more_if_they_name_a_feature():
    attempt = rolled("Try", 'approach = "force"')
    game = play(attempt, attempt, attempt, system="grid")
    with pytest.raises(RefusedError, match="4 words"):
        take(game, "Describe", "I jump")
    take(game, "Describe", "I leap from the stairs")
    assert game.world.stunt == 1
    take(game, "Try")
    with pytest.raises(RefusedError, match="used that line"):
        take(game, "Describe", "i LEAP from the stairs!")
    with pytest.raises(RefusedError, match="Bring in the rope"):
        take(game, "Describe", "I leap from the table")
    take(game, "Describe", "I swing across on the rope")
    assert game.world.stunt == 2


FIGHT = """[scenes.hall.fights.brawl]
foes = "odo"
won = { text = "He yields." }
fled = { text = "You run." }
lost = { text = "You wake.", clock = 1 }"""


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_yielding_is_always_a_way_out_of_a_fight(system):
    game = play(sure('fight = "brawl"'), WAIT, system=system, more=FIGHT)
    take(game, "Do it")
    while "yield" not in [option.key for option in game.prompt.options]:
        game.answer(game.prompt.default)
    game.answer("yield")
    assert (game.world.fight, game.world.clock) == (None, 1)
    assert game.world.people["odo"].standing is Standing.ENEMY


def test_a_loop_whose_choices_are_used_up_ends_the_story():
    game = play(sure('next = "hall"'), more="")
    take(game, "Do it")
    assert game.world.result


def test_a_bands_roll_is_one_pick_for_the_best_and_anyone_else_can_be_sent():
    game = play(rolled("Try", 'approach = "force"'), system="advantage")
    best, others = menu(game.prompt)[:2]
    assert (best.label, best.opens, others.label) == ("Try", None, "Send someone else…")
    rest = [row.shown.odds.chance for row in menu(game.prompt, others.opens)]
    assert len(rest) == 2
    assert best.shown.odds.chance >= max(rest)


def test_what_a_thing_has_to_tell_is_told_once_however_often_it_is_gained():
    more = '[things.alarm]\nkind = "trouble"\nname = "the alarm"\ntext = "A bell rings."'
    game = play(sure('gain = "alarm"'), sure('lose = "alarm"'), sure('gain = "alarm"'), more=more)
    for _ in range(3):
        take(game, "Do it")
    assert games.told(game).count("A bell rings.") == 1
    assert "alarm" in game.world.things
