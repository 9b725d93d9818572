import pytest

from engine.base.vocabulary import Crowd, Kind, Opening
from engine.state.fight import MELEE
from engine.state.people import State
from engine.systems.grid.system import SYSTEM
from tests.engine.systems.grid.grid_tables import Played, battle, default, moves, play, someone

ANN, BO, RAT, DOG = map(someone, ("ann", "bo", "rat", "dog"))
GUNNER = someone("ann", Sidearm=1)


def begun(people, faces, answers=(), **field):
    table = Played(battle(people, round=0, **field), faces, answers)
    SYSTEM.combat.begin(table)
    table.finish()
    return table


def shape(table):
    places = sorted({table.at(id) for id in table.world.battle.fighters})
    return sorted(" ".join(id for id in table.world.people if table.at(id) == n) for n in places)


@pytest.mark.parametrize(
    ("stats", "faces"),
    [
        pytest.param({"Wits": 1}, "111111 51111", id="most successes"),
        pytest.param({"Wisdom": 4, "Mobility": 1}, "511111 5111111", id="then Reflex"),
        pytest.param({"Mobility": 3, "Wits": 1}, "111111 111111", id="then Mobility"),
        pytest.param({"Wits": 3, "Wisdom": 1}, "111111 111111", id="then Wits"),
        pytest.param({}, "111111 111111 33 25", id="then a roll-off"),
    ],
)
def test_initiative_and_its_tie_breaks(stats, faces):
    assert begun([ANN, someone("rat", **stats)], faces).world.battle.order == ("rat", "ann")


def lined_up(opening, *answers, **field):
    """A fighter and a shooter on each side, the foes rolling the better initiative."""
    people = [ANN, someone("bo", Longarm=2), RAT, someone("dog", Longarm=2)]
    return begun(people, "111111 511111 555511 555111", answers, opening=opening, **field)


def test_at_short_range_everyone_starts_in_one_group():
    table = lined_up(Opening.SHORT)
    assert (shape(table), table.prompts) == (["ann bo rat dog"], [])


@pytest.mark.parametrize("opening", [Opening.LONG, Opening.MEDIUM])
def test_further_off_allies_group_as_they_please(opening):
    assert shape(lined_up(opening)) == ["ann", "bo", "dog", "rat"]
    assert shape(lined_up(opening, "together")) == ["ann bo", "dog", "rat"]


def test_ambushers_choose_the_groups_and_go_first():
    table = lined_up(Opening.AMBUSH, "isolate/dog")
    assert shape(table) == ["ann dog", "bo", "rat"]
    assert table.world.battle.order == ("bo", "ann", "rat", "dog")


def test_ambushers_can_place_each_fighter():
    table = lined_up(Opening.AMBUSH, "by-hand", "dog/new", "ann/rat", "bo/dog")
    assert shape(table) == ["ann rat", "bo dog"]


def test_foes_who_ambush_do_the_same():
    table = begun([ANN, RAT], "555555 111111", opening=Opening.AMBUSHED)
    assert (shape(table), table.world.battle.order) == (["ann rat"], ("rat", "ann"))


def test_long_range_forbids_closing_in_the_first_round():
    assert "move/2" not in moves(battle([ANN], [RAT], round=1, opening=Opening.LONG))
    assert "move/2" in moves(battle([ANN], [RAT], round=2, opening=Opening.LONG))
    assert "move/2" in moves(battle([ANN], [RAT], round=1, opening=Opening.MEDIUM))


def test_melee_stays_in_the_group_and_shots_and_magic_leave_it():
    world = battle([someone("ann", Sidearm=1, Magic=1), RAT], [DOG])
    attacks = [key for key in moves(world) if key.endswith(("rat", "dog"))]
    assert attacks == ["strike/rat", "shoot/dog", "cast/dog"]


@pytest.mark.parametrize(("armour", "damage"), [(2, 5), (3, 4), (4, 3), (5, 2)])
def test_each_die_that_reaches_the_armour_does_one_damage(armour, damage):
    world = battle([someone("ann", Strength=3, Blade=3), someone("rat", armour=armour)])
    assert play(world, "strike/rat", "123456").hp("rat") == 12 - damage


def test_a_stunt_adds_dice_to_the_partys_attack_alone():
    world = battle([ANN, RAT], stunt=2)
    assert play(world, "strike/ann", "33", who="rat").world.stunt == 2
    table = play(world, "strike/rat", "3333")
    assert (table.hp("rat"), table.world.stunt) == (8, 0)


@pytest.mark.parametrize(
    ("faces", "health", "hit"),
    [
        pytest.param("345", (9, 12, 12), True, id="a 5 keeps it true"),
        pytest.param("234 1", (10, 12, 12), True, id="to the target after all"),
        pytest.param("234 2", (12, 9, 12), False, id="to a friend in no armour"),
        pytest.param("234 3", (12, 12, 11), False, id="to a foe in more"),
    ],
)
def test_a_shot_with_no_five_or_six_strays(faces, health, hit):
    world = battle([GUNNER], [RAT, someone("bo", armour=2), someone("dog", armour=4)])
    table = play(world, "shoot/rat", faces)
    assert (tuple(map(table.hp, ("rat", "bo", "dog"))), table.result) == (health, hit)


@pytest.mark.parametrize(("faces", "health"), [("33 455", 9), ("33 445", 12)])
def test_free_attacks_interrupt_only_with_more_damage_than_successes(faces, health):
    table = play(battle([GUNNER, RAT], [DOG]), "shoot/dog", faces)
    assert (table.hp("ann"), table.hp("dog")) == (10, health)


def test_free_attacks_add_up():
    table = play(battle([GUNNER, RAT, someone("cat")], [DOG]), "shoot/dog", "31 31 445")
    assert (table.hp("ann"), table.hp("dog"), table.result) == (10, 12, False)


def test_only_those_using_melee_weapons_get_free_attacks():
    world = battle([ANN, someone("rat", Sidearm=2)])
    assert play(world, "move/new").hp("ann") == 12
    punched = play(world, "strike/ann", "11", who="rat").world
    assert play(punched, "move/new", "66").hp("ann") == 10


def test_foes_suffer_free_attacks_too():
    table = play(battle([ANN, someone("rat", Sidearm=1)], [BO]), "shoot/bo", "66 445", who="rat")
    assert (table.hp("rat"), table.hp("bo")) == (10, 12)


def test_free_attacks_hurt_a_plain_move_but_cannot_stop_it():
    table = play(battle([ANN, RAT], [DOG]), "move/2", "66")
    assert (table.hp("ann"), table.at("ann")) == (10, 2)


@pytest.mark.parametrize("key", ["move/2", "shoot/dog", "flee"])
def test_falling_stops_any_action(key):
    world = battle([someone("ann", Sidearm=1, hp=2), RAT, someone("cat")], [DOG])
    table = play(world, key, "66 1")
    assert (table.at("ann"), table.away("ann"), table.hp("dog")) == (1, False, 12)
    assert table.world.lead.state is State.DOWN


@pytest.mark.parametrize(("face", "state"), [("5", State.DOWN), ("6", State.DEAD)])
def test_the_death_roll(face, state):
    world = battle([someone("ann", hp=2), someone("rat", hp=1)])
    assert play(world, "strike/ann", f"66 {face}", who="rat").world.lead.state is state
    assert play(world, "strike/rat", f"66 {face}").world.people["rat"].state is state


def test_a_named_foe_makes_the_death_roll_too():
    table = play(battle([ANN, someone("vic", hp=1, named=True)]), "strike/vic", "66 6")
    assert table.world.people["vic"].state is State.DEAD


def test_a_tie_favours_the_runner_and_the_pursuers_regroup():
    table = play(battle([ANN], [BO], [RAT], [DOG]), "flee", "551111 551111 111111")
    assert table.result
    assert table.away("ann")
    assert table.at("rat") == table.at("dog") != table.at("bo")


def test_a_runner_who_is_caught_ends_in_a_new_group_with_the_pursuers():
    world = battle([ANN, BO], [RAT], [someone("dog", Sidearm=2)])
    table = play(world, "flee", "511111 551111")
    assert (table.result, shape(table)) == (False, ["ann rat", "bo", "dog"])


@pytest.mark.parametrize(("body", "away"), [("551111", True), ("511111", False)])
def test_every_enemy_in_the_group_strikes_at_a_runner(body, away):
    table = play(battle([ANN, someone("rat", Sidearm=2)]), "flee", f"33 {body}")
    assert (table.hp("ann"), table.away("ann")) == (10, away)


def test_the_player_chooses_whether_to_chase_and_whether_to_keep_on():
    world, faces = battle([ANN], [BO], [RAT], [DOG]), "555111 511111 111111"
    assert play(world, "flee", who="rat").away("rat")
    table = play(world, "flee", faces, ["chase/ann+bo", "return", "follow"], who="rat")
    assert [table.away(id) for id in ("rat", "ann", "bo")] == [True, False, True]
    assert not play(world, "flee", "111111 511111", ["chase/bo"], who="rat").away("rat")


def test_a_beast_keeps_chasing_out_of_the_fight():
    world = battle([ANN], [BO], [someone("dog", kind=Kind.BEAST), someone("rat", Sidearm=2)])
    assert play(world, "flee", "511111 111111").away("dog")


def test_enemy_extras_must_be_crossed_but_shots_pass_over():
    world = battle([], [GUNNER], [RAT], crowd=Crowd.THEIRS)
    assert "move/2" not in moves(world)
    assert "shoot/rat" in moves(world)
    assert "move/1" in moves(world, "rat")
    assert "move/2" in moves(play(world, f"move/{MELEE}").world)


def test_extras_break_when_a_round_ends_with_none_of_their_side_in_the_melee():
    table = Played(battle([ANN], [BO], [RAT], crowd=Crowd.BOTH))
    SYSTEM.combat.end_round(table)
    assert table.world.battle.field.crowd is Crowd.OURS
    assert "move/2" in moves(table.world, "bo")
    assert "move/1" not in moves(table.world, "rat")


def test_the_melee_ends_with_the_last_crowd():
    table = Played(battle([ANN], [RAT], crowd=Crowd.THEIRS))
    SYSTEM.combat.end_round(table)
    assert (table.world.battle.field.crowd, table.at("ann")) == (Crowd.NONE, 2)


def test_confined_quarters_limit_the_groups_and_empty_ones_vanish():
    assert "move/new" in moves(battle([ANN, BO], [RAT]))
    world = battle([ANN, BO], [RAT], cramped=True)
    assert "move/new" not in moves(world)
    assert "move/new" in moves(play(battle([ANN], [RAT], cramped=True), "move/2").world)
    table = lined_up(Opening.MEDIUM, cramped=True)
    assert (shape(table), table.prompts) == (["ann bo", "rat dog"], [])


def test_a_caught_runner_stays_put_when_there_is_no_room():
    world = battle([ANN, BO], [RAT, someone("dog", Sidearm=2)], cramped=True)
    assert shape(play(world, "flee", "111111 511111")) == ["ann bo rat", "dog"]


def test_foes_close_in_keep_range_and_gang_up():
    sniper = someone("dog", Longarm=3)
    assert default(battle([ANN], [RAT]), "rat") == "move/1"
    assert default(battle([ANN], [sniper]), "dog") == "shoot/ann"
    assert default(battle([ANN, RAT, sniper]), "dog") == "move/new"
    assert default(battle([ANN, someone("bo", hp=2), RAT]), "rat") == "strike/bo"


def test_hurt_foes_run_unless_they_are_fearless():
    assert default(battle([ANN], [someone("rat", hp=3)]), "rat") == "flee"
    assert default(battle([ANN], [someone("rat", hp=3, kind=Kind.ZOMBIE)]), "rat") == "move/1"


def test_a_companion_follows_a_hero_who_has_fled():
    fled = play(battle([ANN], [BO], [someone("rat", Sidearm=2)]), "flee").world
    assert default(fled, "bo") == "flee"
