"""Whoever an idea is put to reacts, and an idea that was only partly met can go on."""

import pytest

from tests.engine.gm.hall import FRAME, WAIT, from_toml, labels, option, play, rolled, sure, take
from tests.engine.gm.trying import DOOR, highlighted, idea, settled, stories, with_a_doll, won
from tests.games import told

CROWD = """shrug = "The dust has had it all."
[[scenes.hall.extras]]
name = "the monks"
cues = "brother choir"
shrug = "They point to their lips."
heeds = "The chant falters."
agrees = "Twelve hoods nod."
refuses = "It is against the Rule."
[[scenes.hall.extras]]
name = "the gargoyle"
heeds = "Its eye swivels."
refuses = "It is stone."
[[scenes.hall.extras]]
name = "the abbot"
when = "key"
"""
LINES = ("The chant falters.", "Twelve hoods nod.", "It is against the Rule.", "Its eye swivels.")


def heard(sentence, aim):
    story = "".join(stories(sentence, aim, "a plan", more=CROWD))
    return {line for line in LINES if line in story}


@pytest.mark.parametrize(
    ("sentence", "aim", "lines"),
    [
        ("I tell the monks that he lied", "Have your say, and make the monks", LINES[:1]),
        ("I juggle for a brother", "Make an impression on the monks", LINES[:1]),
        ("I beg the choir to sing louder", "Get the monks to sing louder", LINES[1:3]),
        ("I beg the choir to sing louder", "Buy time", LINES[1:3]),
        ("I throw a pie at the gargoyle", "Gain an advantage", LINES[3:]),
        ("I throw a pie at the gargoyle", "Nothing: it is only", LINES[3:]),
        ("I sing louder than the choir", "Gain an advantage", LINES[:1]),
        ("I sing louder than the choir", "Set something up", ()),
        ("I make the monks write it down", "Get hold of something", LINES[1:3]),
        ("I ask the monks what they saw", "Gain an advantage", LINES[:1]),
        ("I creep up to the monks", "Gain an advantage", ()),
        ("I tie a rope to the monks' bell", "Set something up", ()),
        ("I rig a bucket, to drop it at the monks", "Set something up", ()),
    ],
)
def test_an_extra_reacts_to_what_is_put_to_it_and_to_nothing_else(sentence, aim, lines):
    assert heard(sentence, aim) == {*lines}


@pytest.mark.parametrize(
    ("sentence", "aim", "reply"),
    [
        ("I ask the monks who died", "Put your question to the monks", "point to their lips"),
        ("I ask the gargoyle to move", "Get the gargoyle to do as you ask", "It is stone."),
        ("I examine the cobwebs", "Look into it", "The dust has had it all."),
    ],
)
def test_a_reply_that_cannot_go_otherwise_is_highlighted_and_free(sentence, aim, reply):
    game = idea(sentence, more=CROWD, beat=DOOR)
    assert highlighted(game) == aim
    take(game, aim)
    assert reply in told(game) and not game.world.clock and "Force the door" in labels(game)


def test_an_extra_is_there_only_on_its_conditions():
    assert not any("abbot" in label for label in labels(idea("I hail the abbot", more=CROWD)))


def test_a_beats_extra_stands_in_for_the_scenes():
    extra = 'extras = [{ name = "the monks", shrug = "They have gone in to supper." }]'
    game = from_toml(f"{FRAME}beats = [{{ {extra}, choices = [{WAIT}] }}]\n{CROWD}")
    take(game, "Something else", "I ask the monks why")
    take(game, "Put your question to the monks")
    assert "gone in to supper" in told(game)


def test_something_for_whoever_is_spoken_to_is_always_in_view():
    foreseen = (rolled(f"Throw pie {n}", 'approach = "force", hidden = true') for n in range(6))
    game = idea("I throw a pie at the gargoyle", beat=", ".join((DOOR, *foreseen)), more=CROWD)
    assert not option(game, "Make an impression on the gargoyle").under
    assert not option(game, "Get past this").under


@pytest.mark.parametrize(
    ("aim", "line"),
    [("Get on Wat's good side", "Wat blushes."), ("Make an impression on Wat", "Wat gapes.")],
)
def test_a_person_takes_things_in_their_own_way(aim, line):
    wat = '[scenes.hall.people.carter]\nname = "Wat"\nattitude = "neutral"\n'
    more = f'{wat}heeds = "{{carter}} gapes."\nthanks = "{{carter}} blushes."'
    chat = rolled("Chat", 'approach = "favour", against = "carter", stay = true')
    tries = stories("I hug Wat", aim, beat=f"{DOOR}, {chat}", more=more)
    assert f"You hug Wat. {line}" in "".join(tries)


BELL = rolled("Ring the bell", 'approach = "agility", hidden = true, cues = "chime"')


@pytest.mark.parametrize(
    ("sentence", "tellings"),
    [
        ("I ring the bell", {"\nYes.", "\nNo."}),
        ("I pawn my old service medals for a chime", {"\nYes.", "You try to pawn"}),
        ("I steal the big iron clapper from the tower", {"\nYes.", "You try to steal"}),
        ("I swing hard on the long rope, so that it falls", {"on the long rope. Yes."}),
        ("I swing hard on the long rope and burn the tower", {"\nYes."}),
        (
            "I wave my boot up the tower to chime it",
            {"You wave your boot up the tower to chime it. Yes.", "You try to wave your boot"},
        ),
        (
            "I promise the sexton beer for one loud chime",
            {"You promise the sexton beer for one loud chime. No.", "chime. Yes."},
        ),
    ],
)
def test_what_a_foreseen_aims_prose_would_miss_is_told_first_if_safe(sentence, tellings):
    story = "".join(stories(sentence, "Ring the bell", beat=f"{DOOR}, {BELL}"))
    assert all(telling in story for telling in tellings)


def test_a_foreseen_aim_highlights_its_authors_way_unless_the_sentence_is_plain():
    def ways(sentence):
        return labels(idea(sentence, "Ring the bell", beat=f"{DOOR}, {BELL}"))[:2]

    assert ways("I pull to chime it") == ["By speed and balance", "By force"]
    assert ways("I threaten to chime it") == ["By a threat", "By speed and balance"]


MORE = "Were you after anything more?"
HEIR = 'answers = [{ label = "Learn who inherits", cues = "money", text = "The cat." }]'


@pytest.mark.parametrize(
    ("sentence", "more"),
    [("I ask about the money", False), ("I ask where the miller hid the stolen tithe money", True)],
)
def test_a_reply_that_was_only_near_the_sentence_leaves_the_idea_open(sentence, more):
    game = idea(sentence, "Learn who inherits", more=HEIR)
    assert (game.prompt.title == MORE) == more
    if more:
        assert "Put your question to Odo" in labels(game)
        game.answer(game.prompt.default)
    assert "Force the door" in labels(game)


def test_a_question_after_a_deed_can_be_put_as_well():
    game = idea("I hug Odo and ask who inherits", "Get on Odo's good side", more=HEIR)
    while game.prompt.title != MORE:
        game.answer(game.prompt.default)
    take(game, "Learn who inherits")
    assert "The cat." in told(game) and game.prompt.title == "What do you do?"


@pytest.mark.parametrize("picks", [("Get on Odo's good side", "Never mind"), ("Do it",)])
def test_nothing_more_is_offered_after_backing_out_or_moving_on(picks):
    game = idea("I hug Odo and ask who inherits", *picks, beat=f"{DOOR}, {sure('clock = 0')}")
    assert game.prompt.title == "What do you do?"


def test_a_thing_of_the_players_own_is_gone_once_an_idea_has_traded_it():
    def kept(seed):
        game = with_a_doll(DOOR, WAIT, seed=seed)
        take(game, "Something else", "I trade my doll for a delay")
        take(game, "Gain an advantage")
        return ("You trade" in told(settled(game)), bool(game.world.things))

    assert {*map(kept, range(12))} == {(True, False), (False, True)}


@pytest.mark.parametrize(
    ("sentence", "aim", "lines"),
    [
        (
            "I ask the cabbies to park here",
            "Buy time",
            ("yes from the cabbies", "no from the"),
        ),
        ("I phone the bank and say he is dead", "Buy time", ("Somebody answers at last",)),
        ("I start up a song", "Gain an advantage", ("It is not lost on Odo.",)),
        ("I propose a vote on it", "Buy time", ("It is not lost on Odo.",)),
        ("I bluff to Odo", "Get past this", ("not lost on Odo.", "Odo is not taken in.")),
        ("I flash a signal to the town", "Buy time", ("No reply comes yet",)),
        ("I ask Odo to look away", "Get past this", ("Odo agrees.", "nowhere with Odo.")),
    ],
)
def test_whoever_is_asked_or_called_replies_with_nothing_written(sentence, aim, lines):
    story = "".join(stories(sentence, aim))
    assert all(line in story for line in lines)


def test_ringing_a_bell_is_no_telephone_call():
    assert "Somebody answers" not in "".join(stories("I ring the bell to warn them", "Buy time"))


@pytest.mark.parametrize(("sentence", "named"), [("I wave my doll", True), ("I wave", False)])
def test_bringing_in_a_thing_that_the_sentence_names_is_highlighted(sentence, named):
    game = with_a_doll(DOOR, WAIT)
    take(game, "Something else", sentence)
    take(game, "Get past this")
    assert (highlighted(game) == "Bring in your doll") == named


EGG = '[things.egg]\nkind = "item"\nname = "the china egg"\nuse = "It is cold in the hand."'


@pytest.mark.parametrize(
    ("sentence", "picks", "used"),
    [
        ("I roll the egg at it", ("Get past this",), True),
        ("I throw my egg at the bell", ("Ring the bell",), True),
        ("I roll the hen's egg at it", ("Get past this",), False),
        ("I improvise", ("Get past this",), False),
        ("I improvise", ("Get past this", "Bring in the china egg"), True),
    ],
)
def test_a_thing_that_is_named_or_brought_in_is_told_in_use(sentence, picks, used):
    game = play(sure('gain = "egg"'), f"{DOOR}, {BELL}", WAIT, more=EGG)
    take(game, "Do it")
    take(game, "Something else", sentence)
    for pick in picks:
        take(game, pick)
    assert ("It is cold in the hand." in told(settled(game))) == used


def test_a_bystander_does_not_answer_for_whoever_is_spoken_to():
    assert "lost on Odo" not in "".join(stories("I tell Ned that I know", "Gain an advantage"))


def test_an_answer_with_no_speaker_comes_from_whoever_was_asked():
    game = idea("I ask Odo about the money", "Learn who inherits", more=HEIR)
    assert "money. What you get out of Odo comes to this. The cat." in told(game)


def test_an_extra_with_a_persons_name_lends_them_its_lines_and_is_not_listed_twice():
    more = 'extras = [{ name = "{odo}", heeds = "Odo snores.", agrees = "Mm." }]'
    listed = labels(idea("I poke Odo", more=more))
    assert len(listed) == len({*listed})
    assert "Odo snores." in "".join(stories("I poke Odo", "Make an impression", more=more))


def test_a_search_does_not_get_the_same_reply_twice():
    game = idea("I examine the cobwebs", "Look into it", more=CROWD)
    take(game, "Something else", "I examine the dust")
    assert "Look into it" not in labels(game)


def test_a_bystander_turns_down_what_is_proposed_and_does_not_say_a_line_twice():
    assert "Odo will not." in "".join(stories("I propose a vote", "Gain an advantage"))
    game = won("I start up a song", "Gain an advantage")
    take(game, "Something else", "I start up a dance")
    take(game, "Nothing: it is only")
    assert told(game).count("It is not lost on Odo.") == 1


@pytest.mark.parametrize(
    ("sentence", "kind", "prose", "kept"),
    [
        ("I trade my egg for a look", 'kind = "search"', "Done.", False),
        ("I trade my egg for a look", 'kind = "search"', "He hands it back.", True),
        ("I leave the room with my egg", 'kind = "search"', "Done.", True),
        ("I trade my egg for a look", "", "Done.", True),
    ],
)
def test_a_foreseen_trade_takes_a_thing_from_the_deck_only(sentence, kind, prose, kept):
    egg = sure('gain = "egg"')
    nest = f'[scenes.nest]\ntitle = "Nest"\n{kind}\nbeats = [{{ choices = [{egg}] }}]'
    barter = (
        sure("clock = 0", "hidden = true,").replace("Do it", "Barter").replace("So be it.", prose)
    )
    game = play(egg, f"{DOOR}, {barter}", WAIT, more=f"{EGG}\n{nest}")
    for pick in ("Do it", "Something else", "Barter"):
        take(game, pick, sentence if pick == "Something else" else "")
    assert ("egg" in game.world.things) == kept


def test_making_something_is_no_request():
    more = 'extras = [{ name = "the shadow", agrees = "It nods." }]'
    assert not any("puppets" in label for label in labels(idea("I make shadow puppets", more=more)))


def test_an_answer_is_not_put_in_the_mouth_of_someone_who_was_only_followed():
    game = idea("I stay behind Odo, to get Odo and the money", "Learn who inherits", more=HEIR)
    assert "The cat." in told(game) and "get out of Odo" not in told(game)


@pytest.mark.parametrize(("sentence", "said"), [("I warn Odo", True), ("I glue Odo's hat", False)])
def test_only_words_fail_by_getting_nowhere_with_someone(sentence, said):
    assert ("nowhere with Odo" in "".join(stories(sentence, "Gain an advantage"))) == said
