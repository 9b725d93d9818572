"""Intent, aims, scenery and turns."""

import re
from pathlib import Path

import pytest

from content.problems import ContentError
from engine.base.streams import Stream
from engine.base.vocabulary import Light
from engine.bots.tactician import Tactician
from engine.state.fight import Plan
from engine.state.fight_events import IntentShown
from engine.systems.seam.tactics import EXPOSED, FURIOUS
from tests.engine.gm.fights.bouts import HIT, MISS, aim, piece
from tests.engine.systems.coin.system import SYSTEM


def test_foes_of_a_kind_are_told_apart_by_a_word(begin):
    bout = begin("drowned drowned drowned dog dog sniper")
    tags = [bout.world.fighter(foe).tag for foe in bout.foes]
    assert len(set(tags)) == 6
    assert [foe.short for foe in bout.foes[-2:]] == [f"the {tags[4]} dog", "the sniper"]


@pytest.mark.parametrize("more", [1, 2])
def test_those_who_turn_up_are_announced_and_named(begin, monkeypatch, more):
    monkeypatch.setattr(type(SYSTEM.combat), "reinforcements", lambda *_: more)
    assert f"than you had thought.\nA fight with {more + 1} drowned men" in begin("drowned").told


def test_people_spread_out_and_keep_to_what_they_showed(begin):
    bout = begin("drowned drowned", heroes=2)
    named = [bout.world.fighter(foe).intent.target for foe in bout.foes]
    assert sorted(named) == sorted(bout.world.party)
    bout.attack()
    bout.attack(theirs=HIT)
    assert [hero.health for hero in bout.world.members] == [2, 2]


def test_a_foe_who_loses_a_turn_gives_up_what_they_showed(begin, monkeypatch):
    bout = begin("drowned")
    monkeypatch.setattr(type(SYSTEM.combat), "begin_turn", lambda _, table, actor: actor.hero)
    bout.attack()
    shown = [e.intent for e in bout.game.timeline.steps[-1].events if isinstance(e, IntentShown)]
    assert [intent and intent.plan for intent in shown] == [None, Plan.ATTACK]


def test_beasts_pick_on_the_most_hurt(begin):
    bout = begin("dog dog", heroes=2)
    bout.attack()
    bout.attack(theirs=HIT)
    weakest = min(bout.world.members, key=lambda hero: hero.health)
    assert weakest.health == 1
    assert {bout.world.fighter(foe).intent.target for foe in bout.foes} == {weakest.id}


def test_a_hold_is_won_by_lasting_and_takes_the_effects_of_won(begin):
    bout = begin("drowned drowned", aim("hold"))
    for _ in range(3):
        assert sorted(bout.plans) == [Plan.ATTACK, Plan.PRESS]
        bout.do("go-for-aim")
    assert "Achieved." in bout.told
    assert "All down." not in bout.told
    assert "key" in bout.world.things


@pytest.mark.parametrize(
    ("keys", "rounds", "outcome"),
    [
        (aim("hold"), 2, "Lost."),
        (aim("protect", ', who = "bet"') + 'missed = { text = "Missed." }', 2, "Missed."),
        (aim("reach"), 4, "Fled."),
        (aim("grab", ", rounds = 2"), 2, "Fled."),
        (aim("stop", ', who = "drowned"'), 3, "Fled."),
    ],
)
def test_an_aim_that_is_ignored_is_missed(begin, keys, rounds, outcome):
    bout = begin("drowned drowned", keys)
    for _ in range(rounds):
        bout.attack()
    assert outcome in bout.told
    assert "key" not in bout.world.things


def test_a_wound_turns_a_foe_from_the_aim_on_to_whoever_dealt_it(begin):
    bout = begin("drowned drowned", aim("hold"))
    bout.attack(bout.plans.index(Plan.PRESS), HIT, theirs=HIT)
    assert (bout.world.battle.aim.count, bout.world.lead.health) == (0, 1)


def test_shielding_a_ward_draws_the_blow(begin):
    bout = begin("drowned", aim("protect", ', who = "the boy"'))
    assert bout.world.fighter(bout.foes[0]).intent.words == "going for the boy"
    bout.do("go-for-aim", theirs=2)
    assert (bout.world.battle.aim.count, bout.world.lead.health) == (0, 2)


def test_a_foe_who_bars_the_way_makes_the_aim_harder_for_that_round(begin):
    bout = begin("drowned", aim("reach"))
    assert bout.plans == [Plan.BLOCK]
    barred = bout.chance("go-for-aim")
    bout.attack()
    assert bout.chance("go-for-aim") - barred == 0.5
    bout.do("go-for-aim")
    bout.do("go-for-aim")
    assert "Achieved." in bout.told


def test_a_wound_knocks_a_grabbed_thing_loose(begin):
    bout = begin("drowned", aim("grab"))
    bout.attack()
    bout.do("go-for-aim", theirs=HIT)
    assert "knocked out of your hands" in bout.told
    assert bout.world.battle.aim.count == 0
    bout.do("go-for-aim")
    assert bout.game.prompt.option("go-for-aim").label == "Get clear with it"
    bout.do("go-for-aim")
    assert "Achieved." in bout.told


def test_a_thing_is_not_offered_for_the_snatching_too_late_to_get_clear(begin):
    bout = begin("drowned", aim("grab", ", rounds = 2"))
    assert "go-for-aim" in [option.key for option in bout.game.prompt.options]
    bout.attack()
    assert bout.world.battle.round == 2
    assert "go-for-aim" not in [option.key for option in bout.game.prompt.options]


def test_the_runner_never_attacks_and_felling_them_is_enough(begin):
    bout = begin("drowned dog", aim("stop", ', who = "dog"'))
    assert (bout.foes[0].short, bout.plans[0]) == ("the dog", Plan.RUN)
    for _ in range(3):
        bout.attack(0, HIT)
    assert "Achieved." in bout.told
    assert "Dog, needs" not in bout.told


def test_throwing_the_runner_off_gains_a_round(begin):
    bout = begin("drowned", aim("stop", ', who = "drowned"') + piece("lamp"))
    bout.do("scenery:the thing")
    assert bout.world.battle.aim.rounds == 4


def test_beating_everyone_first_tells_won(begin):
    bout = begin("drowned", aim("reach"))
    for _ in range(3):
        bout.attack(0, HIT)
    assert "All down." in bout.told


def test_a_toppled_stack_hurts_two_costs_them_a_turn_and_is_used_up(begin):
    bout = begin("drowned drowned drowned", piece("topple"))
    bout.do("scenery:the thing", ours=MISS)
    assert "Crash." not in bout.told
    bout.do("scenery:the thing", theirs=HIT)
    assert [foe.health for foe in bout.foes] == [2, 2, 3]
    assert bout.world.lead.health == 2
    assert "scenery:the thing" not in bout.keys


def test_an_opening_lasts_for_one_attack(begin):
    bout = begin("drowned drowned", piece("lamp"))
    plain = bout.chance(bout.foes[0].id)
    bout.do("scenery:the thing", theirs=HIT)
    assert (bout.world.battle.field.light, bout.world.lead.health) == (Light.DARK, 3)
    assert bout.chance(bout.foes[0].id) > plain
    bout.attack()
    assert [bout.world.fighter(foe).mark(EXPOSED) for foe in bout.foes] == [0, 1]


def test_cover_spoils_the_shot_that_was_coming_and_hinders_the_next(begin):
    bout = begin("sniper", piece("cover"))
    bout.do("scenery:the thing", theirs=HIT)
    bout.attack(theirs=HIT)
    assert bout.world.lead.health == 3


def test_narrows_let_one_foe_through_until_the_holder_is_wounded(begin):
    bout = begin("drowned drowned drowned", piece("narrows"))
    bout.do("scenery:the thing")
    assert bout.plans == [Plan.ATTACK, Plan.WAIT, Plan.WAIT]
    bout.attack(theirs=HIT)
    assert (bout.plans, bout.world.lead.health) == ([Plan.ATTACK] * 3, 2)


def test_a_villain_with_no_written_turn_grows_furious_when_half_beaten(begin):
    bout = begin("odo")
    bout.attack(0, HIT)
    assert not bout.world.battle.turned
    bout.attack(0, HIT)
    assert bout.world.fighter(bout.foes[0]).mark(FURIOUS)


def test_a_written_turn_comes_once_by_the_third_round(begin):
    bout = begin("drowned", 'turn = { text = "More!", foes = "drowned", light = "dim" }')
    for _ in range(4):
        bout.attack()
    assert bout.told.count("More!") == 1
    assert bout.told.index("Round 3") < bout.told.index("More!") < bout.told.index("Round 4")
    assert len({foe.short for foe in bout.foes}) == len(bout.plans) == 2
    assert bout.world.battle.field.light is Light.DIM


def test_the_tactician_sees_that_only_the_aim_can_win_in_time(begin):
    bout = begin("drowned", aim("reach", ", rounds = 3"))
    bout.attack()
    steps = len(bout.game.timeline.steps)
    tactician = Tactician(lambda world: bout.script)
    assert tactician(bout.game.prompt, bout.world, Stream(1)).key == "go-for-aim"
    assert len(bout.game.timeline.steps) == steps


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        (aim("stop"), "runner is one of the foes"),
        (aim("protect"), "nobody to protect"),
        (aim("hold", ', who = "bet"'), "has no who"),
        (aim("hold", ", rounds = 0"), "Use 2 to 10"),
        (aim("hodl"), "hold"),
        (aim("protect", ', who = "{nobody}"'), "no slot 'nobody'"),
        ('missed = { text = "" }', "no aim to miss"),
        (aim("hold") + 'missed = { text = "", gain = "hat" }', "no thing 'hat'"),
        ('scenery = [{ kind = "lamp", name = "a" }, { kind = "cover", name = "a" }]', "its own"),
        ('turn = { text = "", foes = "odo" }', "no kind of foe 'odo'"),
    ],
)
def test_a_faulty_fight_is_refused(load, keys, fault):
    with pytest.raises(ContentError, match=fault):
        load("drowned", keys)


def test_the_examples_on_the_page_about_fights_load(load):
    page = (Path(__file__).parents[4] / "docs" / "fights.md").read_text(encoding="utf-8")
    _, *blocks = re.findall(r"```toml\n(.*?)```", page, re.S)
    assert len(blocks) == 7
    for block in blocks:
        load("odo drowned", re.sub(r"(?m)^foes = .*", "", block))
