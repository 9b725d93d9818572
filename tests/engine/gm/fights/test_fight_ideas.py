"""The player's own ideas in a fight, and the last resort."""

import pytest

from engine.base.vocabulary import ThingKind
from engine.play.menus import menu
from engine.state.world import Holding
from tests.engine.gm.fights.bouts import HIT, MISS


def test_an_idea_is_told_as_typed_and_each_way_works_once(begin):
    bout = begin("drowned")
    throw = f"throw:{bout.foes[0].id}"
    bout.do("idea", typed="I kick the bucket at him")
    bout.do("back")
    assert bout.world.battle.round == 1
    bout.do("idea", typed="I point behind him")
    bout.do(f"{throw}:deceit", theirs=HIT)
    assert "I point behind him" in bout.told
    assert (bout.world.battle.round, bout.world.lead.health) == (2, 3)
    bout.do("idea", typed="I point again")
    assert f"{throw}:deceit" not in bout.keys
    assert f"{throw}:force" in bout.keys


@pytest.mark.parametrize(
    ("words", "goal"),
    [("I slip away", "escape:"), ("I lure them all off", "throw:all:"), ("I surrender", "yield")],
)
def test_an_idea_can_be_after_more_than_one_foe_and_its_words_move_the_highlight(
    begin, words, goal
):
    bout = begin("drowned drowned")
    bout.do("idea", typed=words)
    assert bout.game.prompt.default.startswith(goal)


@pytest.mark.parametrize(
    ("words", "key", "price"),
    [("I tell them to go home", "dismiss:", 0), ("I bribe them", "buy:favour", 3)],
)
def test_an_idea_can_end_a_fight_with_its_prize_and_without_its_prose(begin, words, key, price):
    bout = begin("drowned drowned")
    money = bout.world.money
    bout.do("idea", typed=words)
    assert bout.game.prompt.default.startswith(key)
    bout.do(bout.game.prompt.default)
    assert "key" in bout.world.things and "All down." not in bout.told
    assert bout.world.money == money - price


@pytest.mark.parametrize("words", ["I snare the ram", "I draw them away", "I fight on"])
def test_giving_up_is_highlighted_only_for_words_that_mean_it(begin, words):
    bout = begin("drowned drowned")
    bout.do("idea", typed=words)
    assert not bout.game.prompt.default.startswith("escape")


def test_a_fight_s_prize_can_be_snatched_at_long_odds(begin):
    bout = begin("drowned drowned")
    bout.do("idea", typed="I snatch it and go")
    odds = {option.key: option.chance for option in bout.game.prompt.options}
    assert bout.game.prompt.default.startswith("outwit:")
    assert odds["outwit:force"] < odds["throw:all:force"]
    bout.do("outwit:force")
    assert "key" in bout.world.things and "All down." not in bout.told


def test_a_thing_that_an_idea_names_can_be_brought_into_a_fight_once(begin):
    bout = begin("drowned drowned", things=(Holding("net", "a net", ThingKind.ITEM),))
    bout.do("idea", typed="I throw the net")
    throw = f"throw:{bout.foes[0].id}:force"
    before = bout.game.prompt.option(throw).chance
    bout.do("brought:net")
    assert bout.game.prompt.option(throw).chance > before
    bout.do(throw)
    bout.do("idea", typed="I throw the net")
    assert "brought:net" not in bout.keys


def test_foes_are_asked_to_give_up_once_and_a_villain_never(begin):
    def truces(bout):
        bout.do("idea", typed="I call a truce")
        return {key.split(":")[0] for key in bout.keys} & {"dismiss", "buy", "lay", "halt"}

    assert not truces(begin("odo drowned"))
    bout = begin("dog")
    assert truces(bout) == {"dismiss"}
    bout.do("dismiss:menace", ours=MISS)
    assert not truces(bout)


def test_only_a_foe_who_has_had_a_fright_can_be_driven_away(begin):
    bout = begin("drowned drowned")
    hurt, whole = (f"rout:{foe.id}:menace" for foe in bout.foes)
    bout.attack(0, HIT)
    bout.do("idea", typed="I roar")
    assert whole not in bout.keys
    bout.do(hurt)
    assert len(bout.foes) == 1


def test_any_foe_but_a_villain_can_be_put_out_of_the_fight(begin):
    bout = begin("odo drowned")
    villain, other = (f"remove:{foe.id}:force" for foe in bout.foes)
    bout.do("idea", typed="I shove him in the race")
    assert villain not in bout.keys
    bout.do(other)
    assert [foe.id for foe in bout.foes] == ["odo"]


def test_someone_about_to_fall_has_a_last_resort_once(begin):
    bout = begin("drowned drowned")
    assert "last-resort" not in bout.keys
    bout.attack(theirs=HIT)
    bout.do("last-resort", theirs=HIT)
    assert bout.world.lead.health == 1
    assert "last-resort" not in bout.keys


@pytest.mark.parametrize(("key", "price"), [("pay:{}:favour", 2), ("coax:{}:plea", 0)])
def test_one_of_several_people_can_be_paid_or_talked_into_going(begin, key, price):
    bout = begin("drowned drowned")
    first, second = bout.foes
    money = bout.world.money
    bout.do("idea", typed="I tell the lad that he is not paid enough")
    bout.do(key.format(first.id))
    assert "thinks it over, and goes." in bout.told
    assert bout.world.side(ours=False) == [bout.world.people[second.id]]
    assert bout.world.money == money - price


def test_an_idea_that_works_is_told_back_and_the_unlikely_goals_are_folded_away(begin):
    bout = begin("drowned drowned drowned")
    bout.do("idea", typed="I slip away with my hat")
    rows = [row.label for row in menu(bout.game.prompt)]
    assert rows[0] == "Give up the fight, and escape…"
    assert rows[6:] == ["Another aim…", "Think again"]
    bout.do(bout.game.prompt.default)
    assert "You slip away with your hat." in bout.told


@pytest.mark.parametrize(
    ("way", "telling"),
    [("deceit", ("You try to point.", "is not taken in.")), ("force", ("You try to", "coming."))],
)
def test_an_idea_that_fails_is_told_with_how_the_foe_takes_it(begin, way, telling):
    bout = begin("drowned")
    bout.do("idea", typed="I point")
    bout.do(f"throw:{bout.foes[0].id}:{way}", ours=MISS)
    assert all(words in bout.told for words in telling)


@pytest.mark.parametrize(
    ("goal", "ending"), [("throw", "spare for you."), ("hurt", "worst of it.")]
)
def test_an_idea_that_works_names_the_foe(begin, goal, ending):
    bout = begin("drowned")
    (foe,) = bout.foes
    bout.do("idea", typed="I whistle")
    assert bout.game.prompt.default.startswith("throw:")
    bout.do(f"{goal}:{foe.id}:force")
    assert foe.short.lower() in next(s for s in bout.told.split("\n") if s.endswith(ending)).lower()
