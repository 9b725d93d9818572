"""Ideas that put a question, or search for something."""

import pytest

from engine.gm.rulings.listening import Purpose, purpose_of
from tests.engine.gm.hall import (
    labels,
    option,
    rolled,
    take,
)
from tests.engine.gm.trying import DOOR, idea
from tests.games import told

NO_LEADS = 'looks = [{ at = "the key", when = "key", text = "Brass." }]'


RUG = 'looks = [{ at = "the rug", text = "Ants have eaten its fringe." }]'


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
