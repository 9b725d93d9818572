"""Which aims a sentence brings into view, and which it highlights."""

import pytest

from engine.play.menus import menu
from tests.engine.gm.hall import (
    WAIT,
    labels,
    option,
    play,
    rolled,
    sure,
)
from tests.engine.gm.trying import DOOR, SEARCH, chances, idea
from tests.games import told


def test_words_move_the_highlight_and_never_the_odds():
    barge, creep = (idea(words, "Get past this") for words in ("I smash it", "I sneak round"))
    shared = chances(barge).keys() & chances(creep).keys()
    assert len(shared) >= 4
    assert all(chances(barge)[way] == chances(creep)[way] for way in shared)
    assert barge.prompt.default != creep.prompt.default


def test_a_hidden_choice_is_an_aim_that_its_cue_highlights():
    beat = f"""{DOOR}, {sure('gain = "key"', 'hidden = true, cues = ["mat"],')}"""
    assert "Do it" not in labels(play(beat, WAIT))
    game = idea("I climb the chimney", beat=beat)
    assert option(game, "Do it").key != game.prompt.default
    game = idea("I lift the mat", beat=beat)
    game.answer(game.prompt.default)
    assert "So be it." in told(game) and "key" in game.world.things


def test_an_idea_can_come_to_a_choice_on_the_menu_that_leads_elsewhere():
    ring = rolled("Ring the bell", 'approach = "craft"', 'next = "won"')
    game = idea("I throw a stone at the bell", beat=f"{DOOR}, {SEARCH}, {ring}")
    assert not option(game, "Ring the bell").under and "Search the desk" in labels(game)


def test_an_idea_that_echoes_a_choice_can_be_played_as_that_choice():
    assert "Search the desk" in labels(idea("I tip out the desk"))


@pytest.mark.parametrize(
    ("sentence", "aim"), [("I steal a door knob", "Get "), ("I jam the door bell", "Buy time")]
)
def test_a_telling_verb_outweighs_a_word_shared_with_the_menu(sentence, aim):
    prompt = idea(sentence, beat=DOOR).prompt
    assert (label := prompt.option(prompt.default).label).startswith(aim) and "past" not in label


def test_what_someone_wants_leads_to_their_good_side():
    assert not option(idea("I bring him peace"), "Get on Odo's good side").under


def test_one_roll_among_many_aims_does_not_speak_for_their_submenu():
    ring = rolled("Ring the bell", 'approach = "craft"', 'next = "won"')
    prompt = idea("I ask Odo for time to prepare", beat=f"{DOOR}, {SEARCH}, {ring}").prompt
    assert any(each.odds and each.under for each in prompt.options)
    assert {row.shown for row in menu(prompt) if row.opens} == {None}


def foreseen(label, cues):
    return sure("clock = 0", f"hidden = true, stay = true, cues = {cues},").replace("Do it", label)


@pytest.mark.parametrize(
    ("sentence", "aim"),
    [
        ("I stop Odo marrying her", "Halt Odo's wedding"),
        ("I pour Odo's ale away", "Sober Odo up"),
        ("Odo is stopped before he marries", "Halt Odo's wedding"),
        ("I try sobering him", "Sober Odo up"),
    ],
)
def test_a_foreseen_aim_is_known_by_the_words_that_are_its_alone(sentence, aim):
    aims = [foreseen("Sober {odo} up", ["ale"]), foreseen("Halt {odo}'s wedding", ["marry"])]
    prompt = idea(sentence, beat=", ".join([DOOR, *aims])).prompt
    assert prompt.option(prompt.default).label == aim


def test_the_way_on_is_in_view_however_many_aims_are_likelier():
    aims = [foreseen(f"Ring bell {number}", ["peal"]) for number in range(8)]
    prompt = idea("I peal and ring the bells", beat=", ".join([DOOR, *aims])).prompt
    assert "Get past this" in [row.label for row in menu(prompt)]
    assert prompt.option(prompt.default).label.startswith("Ring bell")


def test_the_less_likely_aims_are_sorted_into_submenus():
    game = idea("I have a plan")
    assert option(game, "Get a hold over Odo").under == ("Something from someone…",)
    assert option(game, "Find out, and write").under == ("To find something out…",)
