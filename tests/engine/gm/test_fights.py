"""Intent, aims, scenery and turns, under a rule system in which one die decides everything."""

import re
from pathlib import Path

import pytest

from content.loader import load_adventure
from content.problems import ContentError
from engine.base.streams import Stream
from engine.base.vocabulary import Light, ThingKind
from engine.bots.tactician import Tactician
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from engine.play.live import LiveTable
from engine.state.fight import Plan
from engine.state.fight_events import IntentShown
from engine.state.world import Holding
from engine.systems.seam.tactics import EXPOSED, FURIOUS
from tests import games
from tests.engine.systems.coin.system import SYSTEM

HIT, MISS = 6, 1
FRAME = """
title = "T"
setting = "gothic"
goal = "G"
route = ["sluice", "done"]
clock = { name = "Tide", size = 9, ending = "done" }
endings.done = { title = "End", result = "price", text = "The end." }
people.odo = { name = "Odo", villain = true }
people.bet = { name = "Bet" }
foes.drowned = { name = "drowned man", threat = "weak" }
foes.dog = { name = "dog", threat = "weak", kind = "beast" }
foes.sniper = { name = "sniper", threat = "weak", style = "longarm" }
things.key = { kind = "item", name = "the key" }
[scenes.sluice]
title = "S"
beats = [{ text = "Here.", choices = [{ label = "Go", then = { text = "", fight = "it" } }] }]
[scenes.sluice.fights.it]
won = { text = "All down.", gain = "key" }
fled = { text = "Fled." }
lost = { text = "Lost." }
"""


def aim(kind, more=""):
    return f'aim = {{ kind = "{kind}", label = "Do it", text = "Achieved."{more} }}\n'


def piece(kind):
    return f'scenery = {{ kind = "{kind}", name = "the thing", text = "Crash." }}\n'


@pytest.fixture
def load(tmp_path):
    def load(foes, keys=""):
        path = tmp_path / "fight.toml"
        path.write_text(f"{FRAME}foes = {foes.split()}\n{keys}", encoding="utf-8")
        return load_adventure(path).adventure

    return load


class Bout:
    """A fight in which the test says how the heroes' dice fall, and how the foes' do."""

    def __init__(self, adventure, heroes, things):
        self.ours = self.theirs = MISS
        self.script = Script(adventure, SYSTEM)
        setup = Setup(1, SYSTEM.sheets.quick_start * heroes, things=things)
        self.game = Game(GameMaster(self.script, setup))

    def do(self, key, ours=HIT, theirs=MISS, typed=""):
        self.ours, self.theirs = ours, theirs
        self.game.answer(key, typed)

    def attack(self, foe=0, ours=MISS, theirs=MISS):
        self.do(self.foes[foe].id, ours, theirs)

    def chance(self, key):
        return self.game.prompt.option(key).odds.chance

    @property
    def world(self):
        return self.game.world

    @property
    def foes(self):
        return self.world.side(ours=False)

    @property
    def plans(self):
        return [self.world.fighter(foe).intent.plan for foe in self.foes]

    @property
    def keys(self):
        return [option.key for option in self.game.prompt.options]

    @property
    def told(self):
        return games.told(self.game)


@pytest.fixture
def begin(load, monkeypatch):
    def begin(foes, keys="", heroes=1, things=()):
        bout = Bout(load(foes, keys), heroes, things)

        def roll(table, by, count, sides=6, **_):
            return (bout.ours if by.player else bout.theirs,) * count

        monkeypatch.setattr(LiveTable, "roll", roll)
        bout.do(bout.game.prompt.default)
        return bout

    return begin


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
    page = (Path(__file__).parents[3] / "docs" / "fights.md").read_text(encoding="utf-8")
    _, *blocks = re.findall(r"```toml\n(.*?)```", page, re.S)
    assert len(blocks) == 7
    for block in blocks:
        load("odo drowned", re.sub(r"(?m)^foes = .*", "", block))
