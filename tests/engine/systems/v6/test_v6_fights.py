import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Cover, Crowd, Kind, Light, Opening, Style, Threat
from engine.play.moves import best
from engine.state.fight import AimKind, Field
from engine.state.people import State
from engine.systems.seam.checks import Check
from engine.systems.seam.feats import Feat
from engine.systems.seam.tactics import EXPOSED
from engine.systems.v6.fortune import FORTUNE
from engine.systems.v6.system import SYSTEM
from tests.tables import ScriptedTable, fight

COMBAT = SYSTEM.combat
FAR_OFF = {"odo": 1}


def seat(ours, theirs, faces=(), answers=(), **setting):
    return ScriptedTable(faces, answers, fight(SYSTEM, ours, theirs, **setting))


def moves(table, actor):
    return {move.option.key: move for move in COMBAT.moves(table.world, table.now(actor))}


def play(table, actor, key):
    return moves(table, actor)[key].act(table)


def tactic(table, actor):
    return best(list(moves(table, actor).values())).option.key


def test_turns_go_by_falling_nimbleness(someone):
    foes = [someone(id, Nimbleness=n) for id, n in (("slug", 1), ("odo", 3), ("cat", 5))]
    table = seat([someone("jane", Nimbleness=3)], foes)
    COMBAT.begin(table)
    assert table.world.battle.order == ("cat", "jane", "odo", "slug")


def test_damage_is_weapon_times_successes_left_less_protection(someone):
    jane, odo = someone("jane", Nimbleness=3), someone("odo", protection=1)
    table = seat([jane], [odo], [6, 6, 5, 6, 1])
    assert play(table, jane, "blade:odo")
    assert table.now(odo).health == 12 - (4 * 2 - 1)
    assert table.events[1].verdict == "Hit: 2 left × 4 - 1 protection = 7 damage"


def test_each_weapon_has_its_roll(someone):
    jane = someone("jane", weapon=Style.SIDEARM, Muscle=3, Shoot=4, Brawl=2)
    options = moves(seat([jane], [someone("odo")]), jane)
    assert options["sidearm:odo"].option.odds.basis.startswith("Nimbleness 2 + Shoot 4")
    assert options["unarmed:odo"].option.odds.basis.startswith("Muscle 3 + Brawl 2")


def test_dodges_each_round_equal_notice(someone):
    jane, odo = someone("jane", Notice=2), someone("odo")
    dodged = [6, 1, 6, 1]
    table = seat([jane], [odo], [*dodged, *dodged, 6, 1, *dodged])
    assert [play(table, odo, "blade:jane") for _ in range(3)] == [False, False, True]
    COMBAT.end_round(table)
    assert not play(table, odo, "blade:jane")
    table.finish()


def test_the_ambushed_cannot_dodge_in_the_first_round(someone):
    jane = someone("jane")
    table = seat([jane], [someone("odo")], field=Field(Opening.AMBUSH, 6))
    COMBAT.begin(table)
    assert moves(table, jane)["blade:odo"].option.odds.basis.endswith("no dodge")
    COMBAT.end_round(table)
    assert moves(table, jane)["blade:odo"].option.odds.basis.endswith("dodges with 2 + 1")


@pytest.mark.parametrize(("faces", "health"), [([6, 1, 1, 1], 12), ([6, 6, 1, 1], 8)])
def test_shooting_from_afar_is_extreme(someone, faces, health):
    jane, odo = someone("jane", weapon=Style.SIDEARM), someone("odo")
    table = seat([jane], [odo], faces, places=FAR_OFF)
    play(table, jane, "sidearm:odo")
    assert table.now(odo).health == health


@pytest.mark.parametrize(
    ("weapon", "field", "target"),
    [
        (Style.LONGARM, Field(), "1 help, Extreme"),
        (Style.SIDEARM, Field(cover=Cover.FULL), "Shoot 3 - 3 hindrance, Extreme"),
        (
            Style.SIDEARM,
            Field(cover=Cover.FULL, light=Light.BLACK),
            "Shoot 3 - 3 hindrance, Arduous",
        ),
        (Style.SIDEARM, Field(crowd=Crowd.OURS), "1 help, Extreme"),
    ],
)
def test_the_field_and_the_weapon_shift_a_far_shot(someone, weapon, field, target):
    jane = someone("jane", weapon=weapon, Shoot=3)
    table = seat([jane], [someone("odo")], places=FAR_OFF, field=field)
    assert target in moves(table, jane)[f"{weapon}:odo"].option.odds.basis


def test_closing_takes_an_action(someone):
    jane, odo = someone("jane"), someone("odo")
    table = seat([jane], [odo], places=FAR_OFF)
    assert "blade:odo" not in moves(table, jane)
    assert tactic(table, odo) == "close:jane"
    assert not COMBAT.foe_turn(table, odo).free
    assert tactic(table, jane) == "blade:odo"


@pytest.mark.parametrize(("faces", "place"), [([6, 1, 1, 1], 1), ([1, 1, 6, 1], 0)])
def test_falling_back_with_nobody_to_hold_the_foe_is_a_contest(someone, faces, place):
    jane = someone("jane")
    table = seat([jane], [someone("odo")], faces)
    play(table, jane, "fall-back")
    assert table.world.fighter(jane).place == place


def test_a_front_rank_screens_a_shooter_who_keeps_the_range(someone):
    jane, odo = someone("jane"), someone("odo", weapon=Style.LONGARM, Nimbleness=3, Shoot=2)
    table = seat([jane], [someone("thug"), evolve(odo, health=9)])
    assert COMBAT.foe_turn(table, table.now(odo)).option.key == "fall-back"
    assert not [key for key in moves(table, jane) if key.endswith(":odo")]
    assert tactic(table, odo) == "longarm:jane"


def test_foes_gang_up_on_whoever_is_out_of_dodges(someone):
    jane, bet, odo = someone("jane"), someone("bet"), someone("odo")
    table = seat([jane, bet], [odo, someone("thug")], [1, 1, 1, 1])
    play(table, table.world.people["thug"], "blade:bet")
    assert tactic(table, odo) == "blade:bet"


def test_fortune_turns_a_miss_into_a_hit(someone):
    jane, odo = someone("jane", fortune=2), someone("odo")
    table = seat([jane], [odo], [1, 1, 6, 1], ["buy2"])
    assert not play(table, jane, "blade:odo"), "A bought hit is no luck of the dice."
    assert (table.now(odo).health, table.now(jane).count(FORTUNE)) == (8, 0)


@pytest.mark.parametrize(("faces", "health"), [([6, 6, 1, 1], 8), ([6, 1, 1, 1], 12)])
def test_fortune_halves_a_hit_or_completes_a_dodge(someone, faces, health):
    jane, odo = someone("jane", fortune=1), someone("odo")
    table = seat([jane], [odo], faces, ["lessen"])
    play(table, odo, "blade:jane")
    assert (table.now(jane).health, table.now(jane).count(FORTUNE)) == (health, 0)


def test_a_second_action_costs_two_and_comes_once_a_round(someone):
    jane = someone("jane", fortune=5)
    table = seat([jane], [someone("odo")])
    assert tactic(table, jane) != "again"
    play(table, jane, "again")
    assert table.now(jane).count(FORTUNE) == 3
    assert "again" not in moves(table, jane)
    assert [COMBAT.goes_again(table, jane) for _ in range(2)] == [True, False]


def test_a_villain_buys_a_success_rather_than_miss_by_one(someone):
    jane, odo = someone("jane"), someone("odo", villain=True, fortune=2)
    table = seat([jane], [odo], [6, 1, 6, 1])
    assert play(table, odo, "blade:jane")
    assert table.now(odo).count(FORTUNE) == 1


def test_a_villain_halves_a_heavy_hit(someone):
    jane, odo = someone("jane"), someone("odo", villain=True, fortune=1)
    table = seat([jane], [odo], [6, 6, 1, 1])
    play(table, jane, "blade:odo")
    assert (table.now(odo).health, table.now(odo).count(FORTUNE)) == (8, 0)


def test_a_hit_on_a_villain_stays_a_hit(someone):
    jane, odo = someone("jane"), evolve(someone("odo", villain=True, fortune=3), health=4)
    table = seat([jane], [odo], [6, 1, 1, 1])
    assert play(table, jane, "blade:odo")
    assert (table.now(odo).health, table.now(odo).count(FORTUNE)) == (2, 2)


@pytest.mark.parametrize(("fortune", "offers"), [(0, 1), (1, 0)])
def test_a_finishing_success_is_offered_only_if_the_villain_cannot_survive_it(
    someone, fortune, offers
):
    jane = someone("jane", fortune=1)
    table = seat([jane], [evolve(someone("odo", fortune=fortune), health=8)], [6, 1, 1, 1])
    play(table, jane, "blade:odo")
    assert len(table.prompts) == offers


def test_a_villain_buys_a_second_action_to_close_and_strike(someone):
    odo = someone("odo", villain=True, fortune=3)
    assert tactic(seat([someone("jane")], [odo], places=FAR_OFF), odo) == "again"


def turned(jane, odo):
    """A table at the first turn after a villain's fight has changed."""
    world = fight(SYSTEM, [jane], [odo])
    table = ScriptedTable(world=evolve(world, fight=evolve(world.battle, turned=True)))
    COMBAT.begin_turn(table, jane)
    return table


@pytest.mark.parametrize(
    ("weapon", "light", "exposed"), [(Style.SIDEARM, Light.DARK, 0), (Style.BLADE, Light.BRIGHT, 1)]
)
def test_a_hurt_villain_rallies_and_tweaks_the_plot(someone, weapon, light, exposed):
    jane = someone("jane", weapon=weapon)
    table = turned(jane, evolve(someone("odo", villain=True), health=6))
    assert table.world.battle.field.light is light
    assert table.world.fighter(jane).mark(EXPOSED) == exposed


def test_an_unhurt_villain_rallies_once_and_acts_twice(someone):
    odo = someone("odo", villain=True, fortune=1)
    table = turned(someone("jane"), odo)
    assert [COMBAT.goes_again(table, odo) for _ in range(2)] == [True, False]
    COMBAT.begin_turn(table, odo)
    assert (COMBAT.goes_again(table, odo), table.now(odo).count(FORTUNE)) == (False, 1)


@pytest.mark.parametrize(("hurt", "name"), enumerate(["Tremendous", "Arduous", "Extreme"]))
def test_a_dash_needs_one_more_success_for_each_unhurt_foe(someone, hurt, name):
    jane = someone("jane")
    gang = [evolve(someone(f"thug{n}"), health=11 if n < hurt else 12) for n in range(3)]
    feat = Feat(AimKind.REACH, Check(Approach.AGILITY))
    assert name in COMBAT.venture(SYSTEM.checks, seat([jane], gang).world, jane, feat).odds.basis


def test_a_guard_dodges_everything_until_your_turn_and_exposes_whoever_misses(someone):
    jane, odo = someone("jane"), someone("odo")
    table = seat([jane], [odo], [6, 1, 3, 1] * 2)
    play(table, jane, "guard")
    assert [play(table, odo, "blade:jane") for _ in range(2)] == [False, False]
    COMBAT.begin_turn(table, jane)
    assert moves(table, odo)["blade:jane"].option.odds.basis.endswith("no dodge")
    assert "+ 2 help" in moves(table, jane)["blade:odo"].option.odds.basis


@pytest.mark.parametrize(("foes", "name"), [(2, "Arduous"), (3, "Tremendous"), (4, "Heroic")])
def test_taking_on_several_at_once_needs_a_success_for_each_and_one_more(someone, foes, name):
    jane, gang = someone("jane", Nimbleness=5), [someone(f"thug{n}") for n in range(foes)]
    table = seat([jane], gang, [6] * (foes + 1) + [1] * (4 - foes))
    assert name in moves(table, jane)["sweep"].option.odds.basis
    assert play(table, jane, "sweep")
    assert [table.now(foe).health for foe in gang] == [8] * foes
    assert "sweep" not in moves(seat([someone("jane")], gang), jane)


@pytest.mark.parametrize(
    ("id", "nameless", "health", "state"),
    [
        ("jane", False, 9, State.UP),
        ("jane", False, 8, State.DOWN),
        ("jane", False, 4, State.DEAD),
        ("odo", True, 4, State.DEAD),
        ("odo", False, 4, State.DOWN),
    ],
)
def test_down_at_zero_and_dead_at_minus_full_health(someone, id, nameless, health, state):
    victim = evolve(someone(id, nameless=nameless), health=health, max_health=4)
    killer = someone("bet")
    sides = ([victim], [killer]) if victim.hero else ([killer], [victim])
    table = seat(*sides, [6, 6, 1, 1])
    play(table, killer, f"blade:{id}")
    assert table.now(victim).state is state


@pytest.mark.parametrize(
    ("foe", "runs"),
    [
        ({"threat": Threat.ORDINARY}, True),
        ({"threat": Threat.TOUGH}, False),
        ({"threat": Threat.ORDINARY, "kind": Kind.ZOMBIE}, False),
        ({"threat": Threat.ORDINARY, "villain": True}, False),
    ],
)
def test_lesser_foes_run_at_half_health(someone, foe, runs):
    jane, odo = someone("jane"), someone("odo", **foe)
    table = seat([jane], [odo], [6, 6, 1, 1])
    play(table, jane, "blade:odo")
    assert table.world.fighter(odo).away == runs


def test_the_last_of_a_beaten_gang_runs(someone):
    gang = [someone(id, threat=Threat.WEAK) for id in ("odo", "thug", "lout")]
    table = seat([someone("jane")], gang)
    table.withdraw(gang[1])
    assert tactic(table, gang[0]) != "run"
    table.withdraw(gang[2])
    assert tactic(table, gang[0]) == "run"


@pytest.mark.parametrize(
    ("key", "faces", "left"),
    [("flee", [6, 1, 1, 1], 0), ("flee", [1, 1, 6, 1], 2), ("tweak-exit", [], 0)],
)
def test_a_getaway_takes_the_whole_party(someone, key, faces, left):
    jane = someone("jane", fortune=2)
    table = seat([jane, someone("bet")], [someone("odo")], faces)
    play(table, jane, key)
    assert len(table.world.side(ours=True)) == left


@pytest.mark.parametrize(("faces", "left"), [([6] * 5, 0), ([6, 6, 6, 6, 1], 4)])
def test_facing_down_four_is_heroic_and_tried_once(someone, faces, left):
    jane = someone("jane", Tenacity=5)
    table = seat([jane], [someone(f"thug{n}", threat=Threat.WEAK) for n in range(4)], faces)
    assert moves(table, jane)["face-down"].option.odds.basis.endswith("Heroic (5)")
    play(table, jane, "face-down")
    assert len(table.world.side(ours=False)) == left
    assert "face-down" not in moves(table, jane)


@pytest.mark.parametrize(("companions", "more"), [(1, 0), (2, 1), (4, 2)])
def test_every_second_companion_draws_another_foe(someone, companions, more):
    party = [someone("jane"), *(someone(f"friend{n}") for n in range(companions))]
    assert COMBAT.reinforcements(seat(party, []).world, 1) == more
