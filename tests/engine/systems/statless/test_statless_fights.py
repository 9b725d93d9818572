"""Movement, melee, shots and tactics, with scripted dice."""

import pytest
from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import Cover, Crowd, Ground, Kind, Light, Opening, Style, Threat
from engine.gm.fights import turns
from engine.gm.script import Script
from engine.play.menus import menu
from engine.play.moves import best
from engine.state.fight import Field
from engine.state.fight_events import RoundBegan, TurnPassed
from engine.state.people import State
from engine.story.setting import Role
from engine.systems.statless.system import SYSTEM
from tests.tables import ScriptedTable, person, world

combat = SYSTEM.combat


def moves(table, actor):
    return {move.option.key: move for move in combat.moves(table.world, table.now(actor))}


def play(table, actor, key):
    return moves(table, actor)[key].act(table)


def basis(table, actor, key):
    return moves(table, actor)[key].option.odds.basis


def choice(table, actor):
    return best(combat.moves(table.world, table.now(actor))).option.key


@pytest.fixture
def dorian(someone):
    return someone("dorian", Unarmed=8, Sidearm=4, Athletics=8, weapons=["Sidearm"])


@pytest.fixture
def thug(someone):
    return someone("thug", Small_Blade=6, weapons=["Knife"])


@pytest.fixture
def gunner(someone):
    return someone("dorian", Sidearm=10, weapons=["Sidearm"])


def test_dorian_knocks_out_the_thug_in_two_turns(brawl, dorian, someone):
    thug = someone("odo", Small_Blade=6, weapons=["Knife"])
    table = brawl([dorian], [thug], [1], [55, 78, 4, 22, 99, 3])
    assert play(table, dorian, "strike:odo")
    assert table.now(thug).health == 100 - 37
    table.record(RoundBegan(2))
    assert play(table, dorian, "strike:odo")
    assert (table.now(thug).health, table.now(thug).state) == (63 - 90, State.DOWN)


def test_the_defender_can_land_the_blow(brawl, dorian, thug):
    table = brawl([dorian], [thug], [1], [80, 50, 2, 3])
    assert play(table, dorian, "strike:thug") is False
    assert table.now(dorian).health == 100 - (30 - 10 + 5)


def test_a_pair_have_one_exchange_a_round(brawl, dorian, thug):
    table = brawl([dorian], [thug], [1], [95, 85])
    play(table, dorian, "strike:thug")
    assert "strike:dorian" not in moves(table, thug)
    assert choice(table, thug) == "fight-on"
    table.record(RoundBegan(2))
    assert "strike:dorian" in moves(table, thug)


def foe_first(table):
    table.world = evolve(table.world, fight=evolve(table.world.fight, order=("thug", "dorian")))
    combat.foe_turn(table, table.world.people["thug"])
    table.record(TurnPassed(1))


def test_the_lowest_initiative_strikes_first(brawl, dorian, thug):
    table = brawl([dorian], [thug], [1], [50, 80, 2, 3])
    foe_first(table)
    assert table.now(dorian).health == 75
    assert "strike:thug" not in moves(table, dorian)


@pytest.mark.parametrize(
    ("action", "total"), [("hustle-back", 65), ("shoot:thug", 65), ("fight-on", 90), ("hold", 115)]
)
def test_a_penalty_taken_after_an_exchange_carries_to_your_next_turn(
    brawl, dorian, thug, action, total
):
    table = brawl([dorian], [thug], [1], [95, 95, 99])
    foe_first(table)
    play(table, dorian, action)
    table.record(RoundBegan(2))
    assert basis(table, thug, "strike:dorian").endswith(f"against {total}")
    combat.begin_turn(table, dorian)
    assert basis(table, thug, "strike:dorian").endswith("against 90")


def test_a_charge_names_its_target_as_a_sentence_would(brawl, dorian, thug):
    mate = evolve(thug, short="the first mate")
    option = moves(brawl([dorian], [mate], [7]), dorian)["strike:thug"].option
    assert option.brief == "Sprint at the first mate"


@pytest.mark.parametrize(
    ("metres", "label", "total"),
    [
        (1, "Strike", 90),
        (3, "Walk in and strike", 80),
        (4, "Hustle in and strike", 65),
        (5, "Hustle in and strike", 65),
        (7, "Sprint in and strike", 40),
    ],
)
def test_each_pace_has_its_reach_and_penalty(brawl, dorian, thug, metres, label, total):
    option = moves(brawl([dorian], [thug], [metres]), dorian)["strike:thug"].option
    assert option.label == label
    assert option.odds.basis.endswith(f"= {total}, against 80")


def test_a_sprint_covers_six_metres_and_no_more(brawl, dorian, thug):
    table = brawl([dorian], [thug], [8])
    assert "strike:thug" not in moves(table, dorian)
    play(table, dorian, "sprint-closer")
    assert table.world.fighter(dorian).place == 18


def test_a_pace_hinders_defence_in_that_round_only(brawl, dorian, thug):
    table = brawl([dorian], [thug], [6])
    play(table, dorian, "hustle-closer")
    assert basis(table, thug, "strike:dorian").endswith("against 65")
    table.record(RoundBegan(2))
    assert basis(table, thug, "strike:dorian").endswith("against 90")


def test_size_adds_to_the_wielder(brawl, someone, thug):
    hero = someone("dorian", Heavy_Arms=8, weapons=["Heavy"])
    assert basis(brawl([hero], [thug], [1]), hero, "strike:thug").endswith("10 = 100, against 80")


@pytest.mark.parametrize(("ground", "cost"), list(zip(Ground, (0, 10, 25, 50), strict=True)))
def test_bad_ground_hinders_both(brawl, dorian, thug, ground, cost):
    table = brawl([dorian], [thug], [1], ground=ground)
    assert basis(table, dorian, "strike:thug").endswith(f"= {90 - cost}, against {80 - cost}")


@pytest.mark.parametrize(
    ("count", "field", "total"),
    [
        (2, {}, 90),
        (4, {}, 110),
        (6, {}, 110),
        (4, {"cramped": True}, 90),
        (1, {"crowd": Crowd.THEIRS}, 90),
    ],
)
def test_numbers_tell_in_a_melee(brawl, dorian, thug, count, field, total):
    gang = [evolve(thug, id=f"thug{n}") for n in range(count)]
    table = brawl([dorian], gang, [1] * count, **field)
    assert basis(table, dorian, "strike:thug0").endswith(f"= 90, against {total}")


@pytest.mark.parametrize(
    ("metres", "field", "terms"),
    [
        (4, {}, "= 60"),
        (5, {}, "- range 10 = 50"),
        (21, {}, "- range 30 = 30"),
        (4, {"light": Light.DIM}, "- darkness 10 = 50"),
        (4, {"light": Light.BLACK}, "- darkness 50 = 10"),
        (1, {}, "- melee 25 = 35"),
    ],
)
def test_a_shot_has_accuracy_range_and_darkness(brawl, gunner, thug, metres, field, terms):
    table = brawl([gunner], [thug], [metres], **field)
    assert basis(table, gunner, "shoot:thug") == f"Sidearm 50 + accuracy 10 {terms}"


def test_a_shot_does_its_margin_and_dice_and_leaves_you_open(brawl, gunner, thug):
    table = brawl([gunner], [thug], [3], [40, 2, 5])
    assert play(table, gunner, "shoot:thug")
    assert table.now(thug).health == 73
    assert basis(table, thug, "strike:dorian").endswith("against 25")


def test_cover_hinders_shots_until_it_is_left(brawl, gunner, thug):
    table = brawl([gunner], [thug], [10], cover=Cover.HEAVY)
    play(table, thug, "take-cover")
    assert basis(table, gunner, "shoot:thug").endswith("- cover 25 - moving target 10 = 15")
    combat.begin_turn(table, thug)
    play(table, thug, "hustle-closer")
    assert basis(table, gunner, "shoot:thug").endswith("- range 10 - moving target 25 = 25")


def test_someone_in_the_way_is_light_cover(brawl, gunner, thug):
    table = brawl([gunner], [thug, evolve(thug, id="thug2")], [3, 4])
    assert basis(table, gunner, "shoot:thug").endswith("accuracy 10 = 60")
    assert basis(table, gunner, "shoot:thug2").endswith("- cover 10 = 50")


def test_a_guard_wards_off_a_blow_and_lands_none(brawl, dorian, thug):
    table = brawl([dorian], [thug], [1], [79, 0])
    play(table, dorian, "hold")
    play(table, thug, "strike:dorian")
    assert (table.now(dorian).health, table.now(thug).health) == (100, 100)


def test_taking_aim_leaves_you_open_to_a_charge(brawl, dorian, thug):
    table = brawl([dorian], [thug], [3])
    play(table, dorian, "aim")
    assert basis(table, thug, "strike:dorian").endswith("against 65")


def test_you_can_move_with_regard_to_anyone_and_then_shoot_anyone(brawl, gunner, thug):
    table = brawl([gunner], [thug, evolve(thug, id="thug2")], [2, 9], [99])
    play(table, gunner, "hustle-to:thug2:shoot:thug")
    assert table.world.fighter(gunner).place == 16


def test_you_can_run_to_a_friend_and_give_first_aid(brawl, someone, thug):
    medic, bet = someone("dorian", First_Aid=12), evolve(someone("bet"), health=40)
    table = brawl([medic, bet], [thug], [12], [5])
    table.place(bet, 7)
    assert basis(table, medic, "aid:bet").endswith("- hustle 25 = 35")
    play(table, medic, "aid:bet")
    assert (table.world.fighter(medic).place, table.now(bet).health) == (8, 70)


def test_aim_helps_one_standing_shot(brawl, gunner, thug):
    table = brawl([gunner], [thug], [10], [99])
    play(table, gunner, "aim")
    assert basis(table, gunner, "walk-back:shoot:thug").endswith("- range 20 - walk 10 = 30")
    assert basis(table, gunner, "shoot:thug").endswith("+ aim 25 = 75")
    play(table, gunner, "shoot:thug")
    assert basis(table, gunner, "shoot:thug").endswith("= 50")


def test_traits_count_in_fights(brawl, someone, thug):
    hero = someone("dorian", weapons=["Sidearm"], traits=["Night Eyes", "Sure-Footed", "Fleet"])
    table = brawl([hero], [thug], [3], light=Light.DIM, ground=Ground.ROUGH)
    assert basis(table, hero, "shoot:thug").endswith("darkness 10 + Night Eyes 10 = 10")
    assert "ground 25 + Fleet 10 + Sure-Footed 10 =" in basis(table, hero, "strike:thug")


@pytest.mark.parametrize(("kind", "runs"), [(Kind.HUMAN, True), (Kind.ZOMBIE, False)])
def test_an_ordinary_foe_runs_at_50_damage_unless_fearless(brawl, gunner, someone, kind, runs):
    foe = someone("thug", threat=Threat.ORDINARY, kind=kind)
    table = brawl([gunner], [foe], [4], [12, 1, 1])
    play(table, gunner, "shoot:thug")
    assert table.world.fighter(foe).away is runs


def test_nerve_halves_when_a_friend_is_lost(brawl, dorian, someone):
    hurt, other = (someone(f"thug{n}", threat=Threat.ORDINARY) for n in (1, 2))
    table = brawl([dorian], [evolve(hurt, health=75), other], [4, 4])
    combat.begin_turn(table, table.now(hurt))
    assert table.world.fighting(hurt)
    table.withdraw(other)
    combat.begin_turn(table, table.now(hurt))
    assert not table.world.fighting(hurt)


@pytest.mark.parametrize(("id", "state"), [("thug", State.DEAD), ("odo", State.DOWN)])
def test_only_a_nameless_foe_dies(brawl, dorian, someone, id, state):
    table = brawl([dorian], [someone(id)], [1], [0, 99, 6])
    play(table, dorian, f"strike:{id}")
    assert table.world.people[id].state is state


@pytest.mark.parametrize(("faces", "away"), [([50, 1], True), ([50, 0], False)])
def test_fleeing_is_a_contest_with_a_head_start(brawl, dorian, thug, faces, away):
    table = brawl([dorian], [thug], [3], faces)
    assert play(table, dorian, "flee") is away
    assert table.world.fighter(dorian).away is away


def test_first_aid_in_a_fight_is_difficult_and_not_in_melee(brawl, someone, thug):
    medic = evolve(someone("dorian", First_Aid=8), health=40)
    assert "aid:dorian" not in moves(brawl([medic], [thug], [1]), medic)
    table = brawl([medic], [thug], [9], [10])
    play(table, medic, "aid:dorian")
    assert table.now(medic).health == 70
    assert "aid:dorian" not in moves(table, medic)


def test_the_ambushed_lose_the_first_round(brawl, dorian, thug):
    table = brawl([dorian], [thug], [0], [1, 2], opening=Opening.AMBUSHED, distance=6)
    combat.begin(table)
    assert not combat.begin_turn(table, dorian)
    assert basis(table, thug, "strike:dorian").endswith("- walk 10 = 70, against 65")
    combat.end_round(table)
    assert combat.begin_turn(table, dorian)


def test_a_brawler_closes_and_a_shooter_keeps_range(brawl, someone, thug):
    hero = someone("dorian", Unarmed=12)
    sniper = someone("thug", Longarm=10, weapons=["Longarm"])
    assert choice(brawl([hero], [thug], [30]), thug) == "sprint-closer"
    assert choice(brawl([hero], [thug], [3]), thug) == "strike:dorian"
    assert choice(brawl([hero], [sniper], [30]), sniper) in ("aim", "shoot:dorian")
    assert choice(brawl([hero], [sniper], [1]), sniper) == "walk-back:shoot:dorian"


def test_foes_gang_up(brawl, dorian, someone, thug):
    friend, second = someone("bet", Unarmed=8), evolve(thug, id="thug2")
    table = brawl([friend, dorian], [thug, second], [1, 3])
    table.place(friend, 18)
    assert choice(table, second) == "strike:dorian"


@pytest.mark.parametrize("seed", range(30))
def test_any_fight_ends_and_its_menus_fit(seed):
    pick = Stream(seed, "test").pick
    opening = pick(list(Opening))
    ladders = (pick(list(ladder)) for ladder in (Cover, Light, Ground, Crowd))
    field = Field(opening, turns.DISTANCES[opening], *ladders, pick((True, False)))
    role = Role(name="drowned churchwarden", style=pick(list(Style)), kind=pick(list(Kind)))
    party = [
        person(SYSTEM, f"hero{n}", pick(SYSTEM.sheets.ready).sheet, hero=not n)
        for n in range(pick((1, 3)))
    ]
    table, script = ScriptedTable(world=world(SYSTEM, party), seed=seed), Script(None, SYSTEM)
    upshot = turns.begin(script, table, field, [], [role] * pick((1, 3)))
    while not upshot:
        upshot = turns.turn(script, table)
    assert table.world.fight is None
    for prompt in table.prompts:
        keys = [option.key for option in prompt.options]
        assert len(keys) == len(set(keys))
        own = tuple(o for o in prompt.options if o.key not in ("idea", "last-resort"))
        assert len(menu(evolve(prompt, options=own))) <= 6
        assert all(len(o.label) <= 36 and len(o.brief) <= 36 for o in prompt.options)


@pytest.mark.parametrize(("metres", "cost"), [(4, "no penalty"), (11, "-20")])
def test_a_shot_says_what_its_range_costs(brawl, gunner, thug, metres, cost):
    option = moves(brawl([gunner], [thug], [metres]), gunner)["shoot:thug"].option
    assert option.note.startswith(f"{metres} m, {cost} for range")
