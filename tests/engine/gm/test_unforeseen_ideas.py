"""Ideas that no aim of the beat foresaw: in the player's own words, too soon, or ruled out."""

import pytest

from engine.base.vocabulary import Attitude
from engine.play.menus import menu
from tests.engine.gm.hall import FRAME, WAIT, from_toml, labels, option, play, rolled, sure, take
from tests.engine.gm.trying import (
    DOOR,
    chances,
    highlighted,
    idea,
    settled,
    stories,
    with_a_doll,
    won,
)
from tests.games import SYSTEMS, told

ON = sure("clock = 0")


def test_just_what_was_said_is_the_first_submenu():
    rows = menu(idea("I tie a bell to the cat").prompt)
    assert next(row.label for row in rows if row.opens).startswith("Just what you said")


def test_its_aims_keep_their_places_whichever_is_highlighted():
    def listed(sentence):
        options = idea(sentence).prompt.options
        return [each.label for each in options if "Just what you said" in "".join(each.under)]

    assert listed("I steal a hat") == listed("I stall him") and "Get the key" not in listed("I")


def test_a_choice_that_only_failure_leads_to_is_not_promised_for_later():
    door = rolled("Force the door", 'approach = "force"', 'next = "won"')
    game = play(door, rolled("Bury him", 'approach = "force"'))
    take(game, "Something else", "I bury him")
    assert "Later: Bury him" not in labels(game)


def test_what_is_only_for_the_story_is_told():
    assert "You look at your shoes." in told(idea("I look at my shoes", "Nothing: it is only"))


@pytest.mark.parametrize(
    ("sentence", "way"),
    [("I tell him to run", "By argument"), ("I say a lie", "By a lie"), ("I knit", "By tools")],
)
def test_the_highlighted_way_goes_by_what_is_done_and_not_by_what_is_said(sentence, way):
    assert highlighted(idea(sentence, "Gain an advantage")).startswith(way)


@pytest.mark.parametrize(
    ("aim", "won", "failed"),
    [
        ("Set something up", "That much is seen to", ""),
        ("Make an impression", "It is not lost on Odo.", "It is lost on Odo."),
    ],
)
def test_an_outcome_with_no_deed_written_is_told_in_the_players_words(aim, won, failed):
    tries = stories("I swing my {odo} bell", aim, "a clapper")
    deed = "swing your {odo} bell."
    tellings = {f"You {deed} {won}", f"You try to {deed} {failed}"}
    ends = [telling for story in tries for telling in tellings if telling in story]
    assert len(ends) == len(tries) and {*ends} == tellings


@pytest.mark.parametrize(("sentence", "done"), [("I hide Odo", False), ("I hide a file", True)])
def test_a_plan_cannot_move_the_storys_people(sentence, done):
    story = "".join(stories(sentence, "Set something up", "a hiding place"))
    assert ("You hide" in story, "Odo is too bound up" in story) == (done, not done)


def test_a_friend_who_is_sent_away_comes_back():
    def comes_back(seed):
        mate = play(DOOR, WAIT, system="grid", seed=seed).world.members[1].short
        game = idea(f"I send {mate} to the mill", "Gain an advantage", system="grid", seed=seed)
        return f". {mate} is soon back with you." in told(settled(game))

    assert any(map(comes_back, range(10)))


def test_a_question_that_a_later_beat_answers_is_not_shrugged_off():
    asks = 'asks = [{ who = "odo", about = "the flood", text = "I opened the sluice." }]'
    game = from_toml(f"{FRAME}beats = [{{ choices = [{ON}] }}, {{ {asks}, choices = [{WAIT}] }}]")
    for sentence, reply in (
        ("who inherits", "cannot tell"),
        ("of the flood and sluice", "goes home"),
    ):
        take(game, "Something else", f"I ask Odo {sentence}")
        take(game, "Put your question")
        assert reply in told(game, -3)


def test_a_foreseen_aim_tells_its_own_deed():
    beat = f"""{DOOR}, {sure("clock = 0", 'hidden = true, cues = "bell",')}"""
    story = told(idea("I ring the bell", "Do it", beat=beat))
    assert "So be it." in story and "You ring" not in story


def too_soon(sentence, later):
    game = play(ON, f"{WAIT}, {later}")
    take(game, "Something else", sentence)
    return game


@pytest.mark.parametrize("keys", ["", ', hidden = true, cues = "grave"'])
def test_an_idea_that_comes_too_soon_heads_the_menu_when_its_moment_comes(keys):
    game = too_soon("I bury him in a grave", rolled("Bury him", f'approach = "force"{keys}'))
    take(game, "Later: Bury him")
    assert "Hold that thought" in told(game) and labels(game)[0] == "Do it"
    take(game, "Do it")
    assert labels(game)[:2] == ["Bury him", "Wait"] and highlighted(game) == "Bury him"


@pytest.mark.parametrize(
    ("sentence", "label", "keys"),
    [
        ("I take Odo's hat", "Take {odo} to the gallows", ""),
        ("I paint the gallows", "Hang him on the gallows", ""),
        ("I bury him", "Bury him", ', when = "secret"'),
        ("I bury him", "Bury him", ", hidden = true"),
        ("I save the scraps", "Save the scraps from the fire", ""),
    ],
)
def test_a_chance_word_does_not_give_a_later_choice_away(sentence, label, keys):
    game = too_soon(sentence, rolled(label, f'approach = "force"{keys}'))
    assert not any(each.startswith("Later") for each in labels(game))


def test_an_answer_that_names_a_deed_is_offered_to_whoever_would_do_it():
    more = 'answers = [{ label = "Rouse the town", cues = "alarm", text = "They would panic." }]'
    game = idea("I raise the alarm", more=more)
    game.answer(game.prompt.default)
    assert "They would panic." in told(game) and "Force the door" in labels(game)


def test_a_thing_of_the_players_own_can_be_given_away():
    game = with_a_doll(DOOR, WAIT)
    take(game, "Something else", "I give Odo the doll")
    assert highlighted(game) == "Give Odo your doll"
    game.answer(game.prompt.default)
    assert not game.world.things and game.world.people["odo"].attitude is Attitude.WARM


def test_a_thing_of_the_adventure_cannot_be_given_away():
    game = play(sure('gain = "key"'), DOOR, WAIT)
    take(game, "Do it")
    take(game, "Something else", "I give Odo the key")
    assert not any(label.startswith("Give") for label in labels(game))


def test_the_ending_recalls_a_thing_that_was_kept():
    game = with_a_doll(WAIT)
    take(game, "Wait")
    assert "You had your doll with you to the end." in told(game)


def test_the_ending_recalls_a_promise_that_was_never_called_on():
    game = won("I ask Odo to come later", "Get Odo to help you", beat=f"{DOOR}, {ON}")
    take(game, "Do it")
    take(game, "Wait")
    assert "You never did call on Odo's promise." in told(game)


def test_a_way_that_is_nothing_like_a_foreseen_aims_own_is_far_fetched():
    sorry = rolled("Say sorry", 'approach = "plea", hidden = true, cues = "regret"')
    game = idea("I regret it", "Say sorry", beat=f"{DOOR}, {sorry}")
    assert "far-fetched" in option(game, "By stealth").note
    assert "improvising" in option(game, "By argument").note
    assert option(game, "By a threat").under and not option(game, "By argument").under


WAT = """[scenes.hall.people.carter]
name = "Wat"
attitude = "neutral"
agrees = "“Ar,” says {carter}."
refuses = "{carter} spits."
"""
HAGGLE = rolled("Haggle", 'approach = "favour", against = "carter"')
CHAT = rolled("Chat", 'approach = "favour", against = "carter", stay = true')


def replies(sentence, aim, way):
    def tried(seed):
        beat = HAGGLE if aim == "Get past this" else f"{DOOR}, {CHAT}"
        game = idea(sentence, aim, beat=beat, more=WAT, seed=seed, system="advantage")
        take(game, way)
        while game.prompt.title != "What do you do?":
            game.answer(game.prompt.default)
        return told(game)

    lines = ("“Ar,” says Wat.", "Wat spits.", "Wat gives way.")
    return {line for story in map(tried, range(12)) for line in lines if line in story}


@pytest.mark.parametrize(
    ("sentence", "aim", "way", "heard"),
    [
        ("I beg Wat to stall", "Buy time", "By a plea", {"“Ar,” says Wat.", "Wat spits."}),
        ("I see to it", "Get Wat to help you", "By a plea", {"“Ar,” says Wat.", "Wat spits."}),
        ("I see to it", "Get Wat to help you", "By a threat", {"Wat gives way."}),
        ("I beg Wat to move", "Get past this", "By a plea", {"“Ar,” says Wat."}),
        ("I beg the crowd to stop Wat", "Buy time", "By a plea", set()),
        ("I beg Wat's mother to stall", "Buy time", "By a plea", set()),
        ("I get Wat drunk", "Buy time", "By stealth", set()),
    ],
)
def test_whoever_is_asked_replies_in_their_own_voice(sentence, aim, way, heard):
    assert replies(sentence, aim, way) == heard


def test_someone_who_cannot_come_along_says_so_for_nothing():
    game = idea("I ask Odo to come along as a guide")
    assert highlighted(game) == "Get Odo to come with you"
    game.answer(game.prompt.default)
    assert "Odo will not." in told(game) and not game.world.clock


def promised(system, between="clock = 0", door=DOOR):
    """A game in the next scene, with Odo's promise to call on."""
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{door}] }}]'
    beat = f"""{DOOR}, {sure(f'next = "yard", {between}')}"""
    options = {"beat": beat, "more": yard, "system": system}
    game = won("I ask Odo to come later", "Get Odo to help you", **options)
    take(game, "Do it")
    return game


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_plan_always_pays_in_odds_or_in_time(system):
    game = promised(system)
    before = chances(game)["Force the door"]
    take(game, "Call on a plan")
    assert "You call on Odo's promise." in told(game)
    assert (chances(game)["Force the door"] > before) != ("a head start" in game.world.things)


def test_a_plan_wins_time_where_the_rules_count_no_more_help():
    door = rolled("Force the door", 'approach = "force", helped = "key"')
    game = promised("grid", 'clock = 1, gain = "key"', door)
    take(game, "Call on a plan")
    assert game.world.clock == 0


def test_an_enemy_keeps_no_promise():
    game = promised("statless", 'enemy = "odo"')
    assert not any(label.startswith("Call on") for label in labels(game))


def test_whoever_bars_the_way_does_not_promise_to_stand_aside():
    assert "Get Wat to move" not in labels(idea("I beg Wat to move", beat=HAGGLE, more=WAT))


@pytest.mark.parametrize("sentence", ["I ask Odo for the key", "I pay Odo for a bed"])
def test_what_is_at_stake_or_is_no_thing_cannot_be_had_for_the_asking(sentence):
    assert not any(label.endswith("from Odo") for label in labels(idea(sentence)))


@pytest.mark.parametrize(
    ("sentence", "aim", "held"),
    [
        ("I ask Odo for a {odo} candle", "Get a {odo} candle", "a {odo} candle"),
        ("I ask Odo to ring my aunt", "Get Odo to ring", "Odo's promise to ring your aunt"),
    ],
)
def test_what_is_granted_is_held_under_the_players_own_words(sentence, aim, held):
    assert [thing.name for thing in won(sentence, aim).world.things.values()] == [held]


def test_a_thing_of_the_players_own_helps_with_a_later_menu_once_and_is_kept():
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{DOOR}] }}]'
    game = with_a_doll(sure('next = "yard"'), more=yard)
    take(game, "Do it")
    before = chances(game)["Force the door"]
    take(game, "Make use of your doll")
    assert chances(game)["Force the door"] > before and game.world.things
    assert "Make use of your doll" not in labels(game)


def test_a_name_alone_does_not_bring_up_what_is_ruled_out():
    more = 'answers = [{ label = "Kill {odo}", text = "No." }]'
    assert "Kill Odo" not in labels(idea("I hug Odo", more=more))


@pytest.mark.parametrize("system", ["grid", "advantage"])
def test_an_advantage_that_a_friend_wins_helps_whoever_rolls_next(system):
    def helped(seed):
        mate = play(DOOR, WAIT, system=system, seed=seed).world.members[1].short
        game = settled(idea(f"{mate} juggles", "Gain an advantage", system=system, seed=seed))
        heroes = (each for each in game.world.members if each.hero)
        return {any(trait.brief for trait in each.sheet.traits) for each in heroes}

    tries = [*map(helped, range(10))]
    assert {True} in tries and {True, False} not in tries


@pytest.mark.parametrize(("aim", "claimed"), [("Get past this", False), ("Get Odo to sign", True)])
def test_what_someone_is_made_to_do_is_told_only_if_they_were_asked(aim, claimed):
    assert ("You have Odo sign." in "".join(stories("I have Odo sign", aim))) == claimed


def test_a_thing_of_the_adventure_is_not_told_as_gone_while_it_is_held():
    def tried(seed):
        game = play(sure('gain = "key"'), DOOR, WAIT, seed=seed)
        take(game, "Do it")
        take(game, "Something else", "I send the key to the mayor")
        take(game, "Gain an advantage")
        return told(settled(game))

    kept = [story for story in map(tried, range(8)) if "you keep the key." in story]
    assert kept and not any("You send" in story for story in kept)


def test_a_thing_that_the_way_on_really_costs_is_not_told_as_kept():
    toll = rolled("Pay", 'approach = "favour"', 'lose = "key"', 'lose = "key"')

    def tried(seed):
        game = play(sure('gain = "key"'), f"{toll}, {toll}", WAIT, seed=seed)
        take(game, "Do it")
        take(game, "Something else", "I hand over the key")
        take(game, "Get past this")
        return told(settled(game))

    stories = "".join(map(tried, range(8)))
    assert "You hand over the key." in stories and "you keep" not in stories


def test_a_thing_that_was_asked_for_is_still_of_use_when_its_giver_turns_enemy():
    yard = f'[scenes.yard]\ntitle = "Yard"\nnext = "won"\nbeats = [{{ choices = [{DOOR}] }}]'
    quarrel = sure('next = "yard", enemy = "odo"')
    game = won("I ask Odo for a candle", "Get a candle", beat=f"{DOOR}, {quarrel}", more=yard)
    take(game, "Do it")
    assert "Make use of a candle" in labels(game)
