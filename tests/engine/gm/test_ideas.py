"""Something else: the player says what they do, then picks what for, and how."""

from contextlib import suppress
from random import Random

import pytest

from engine.base.errors import RefusedError
from engine.base.vocabulary import Attitude
from engine.gm.rulings.listening import Purpose, purpose_of
from engine.play.menus import menu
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

NO_LEADS = 'looks = [{ at = "the key", when = "key", text = "Brass." }]'
RUG = 'looks = [{ at = "the rug", text = "Ants have eaten its fringe." }]'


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


def test_words_move_the_highlight_and_never_the_odds():
    barge, creep = (idea(words, "Get past this") for words in ("I smash it", "I sneak round"))
    shared = chances(barge).keys() & chances(creep).keys()
    assert len(shared) >= 4
    assert all(chances(barge)[way] == chances(creep)[way] for way in shared)
    assert barge.prompt.default != creep.prompt.default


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


def test_a_hidden_choice_is_an_aim_that_its_cue_highlights():
    beat = f"""{DOOR}, {sure('gain = "key"', 'hidden = true, cues = ["mat"],')}"""
    assert "Do it" not in labels(play(beat, WAIT))
    game = idea("I climb the chimney", beat=beat)
    assert option(game, "Do it").key != game.prompt.default
    game = idea("I lift the mat", beat=beat)
    game.answer(game.prompt.default)
    assert "So be it." in told(game) and "key" in game.world.things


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


@pytest.mark.parametrize(
    ("sentence", "aim"),
    [
        ("I ask Odo to stand guard tonight", "Get Odo to stand guard tonight"),
        ("I ask Odo to push, now", "Get Odo to push"),
        ("I tell Odo to hold my hat so that I can run", "Get Odo to hold your hat"),
        ("I ask Odo to lend me a lamp to see by", "Get a lamp from Odo"),
        ("I ask Odo for help", "Get Odo to help you"),
        ("I ask Odo for a candle", "Get a candle from Odo"),
        ("I ask Odo what he means to do", "Put your question to Odo"),
    ],
)
def test_asking_for_something_is_not_a_question(sentence, aim):
    prompt = idea(sentence, beat=DOOR, more=NO_LEADS).prompt
    assert prompt.option(prompt.default).label.startswith(aim)


def test_an_idea_can_come_to_a_choice_on_the_menu_that_leads_elsewhere():
    ring = rolled("Ring the bell", 'approach = "craft"', 'next = "won"')
    game = idea("I throw a stone at the bell", beat=f"{DOOR}, {SEARCH}, {ring}")
    assert not option(game, "Ring the bell").under and "Search the desk" in labels(game)


def test_an_idea_that_echoes_a_choice_can_be_played_as_that_choice():
    assert "Search the desk" in labels(idea("I tip out the desk"))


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


@pytest.mark.parametrize(
    ("sentence", "aim"), [("I steal a door knob", "Get "), ("I jam the door bell", "Buy time")]
)
def test_a_telling_verb_outweighs_a_word_shared_with_the_menu(sentence, aim):
    prompt = idea(sentence, beat=DOOR).prompt
    assert (label := prompt.option(prompt.default).label).startswith(aim) and "past" not in label


def test_someone_with_nothing_to_tell_says_so_for_nothing():
    game = idea("I ask Odo who inherits", more=NO_LEADS)
    game.answer(game.prompt.default)
    assert "Odo cannot tell you" in told(game)
    assert "Force the door" in labels(game) and not game.world.clock
    take(game, "Something else", "I ask Odo who rang")
    assert "Put your question to Odo" in labels(game)


def test_an_author_can_give_someone_a_reason_for_not_answering():
    more = f'{NO_LEADS}\n[scenes.hall.people.carter]\nname = "Wat"\nshrug = "{{carter}} is deaf."'
    beat = rolled("Haggle", 'approach = "favour", against = "carter"')
    game = idea("I ask Wat who inherits", beat=beat, more=more)
    game.answer(game.prompt.default)
    assert "Wat is deaf." in told(game)


HEIR = 'answers = [{ label = "Learn who inherits", cues = ["heir"], text = "The cat.", %s }]'


@pytest.mark.parametrize("sentence", ["I ask Odo who inherits", "Who is the heir?"])
def test_a_written_answer_is_told_once_and_for_nothing_to_whoever_asks_for_it(sentence):
    game = idea(sentence, more=HEIR % 'who = "odo"')
    game.answer(game.prompt.default)
    assert "The cat." in told(game) and not game.world.clock
    take(game, "Something else", sentence)
    assert "Learn who inherits" not in labels(game)


@pytest.mark.parametrize(
    ("sentence", "keys"), [("I ring", 'who = "odo"'), ("Who inherits?", 'when = "key"')]
)
def test_an_answer_waits_for_a_question_and_its_conditions(sentence, keys):
    assert "Learn who inherits" not in labels(idea(sentence, more=HEIR % keys))


def test_a_scenes_answers_are_at_hand_for_a_question_in_other_words():
    game = idea("Where does the money go?", more=HEIR % 'who = "odo"')
    assert option(game, "Learn who inherits").key != game.prompt.default


def test_what_nobody_wrote_can_be_found_out_and_is_the_players_to_tell():
    sentence, aim = "I look for ants", "Find out, and write"

    def tried(seed):
        game = idea(sentence, seed=seed, system="advantage", more=NO_LEADS)
        assert game.prompt.option(game.prompt.default).label.startswith(aim)
        while not {"Leave it untold", "Something else…"} & {*labels(game)}:
            game.answer(game.prompt.default)
        return game

    tries = [tried(seed) for seed in range(30)]
    game = next(game for game in tries if "Leave it untold" in labels(game))
    take(game, "You learn", "that it all goes to the cat")
    assert "You learn: that it all goes to the cat" in told(game)
    assert "Force the door" in labels(game) and not game.world.clock
    assert any(each.world.clock and "Force the door" in labels(each) for each in tries)


@pytest.mark.parametrize(
    ("words", "aim"), [("ants on the fringe", "Look at the rug"), ("bats", "Find out, and write")]
)
def test_a_search_is_led_to_a_written_look_only_if_that_answers_it(words, aim):
    prompt = idea(f"I search for {words}", beat=DOOR, more=RUG).prompt
    assert prompt.option(prompt.default).label.startswith(aim)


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


@pytest.mark.parametrize(
    ("sentence", "asking"),
    [
        ("I put on a cap and say that I must inspect it", False),
        ("I press the bell twice to see who comes", True),
        ("Odo, did you ring?", True),
    ],
)
def test_a_word_of_finding_out_counts_only_where_it_says_what_is_wanted(sentence, asking):
    assert (purpose_of(sentence) is Purpose.LEARN) == asking
