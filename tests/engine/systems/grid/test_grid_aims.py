"""Intent, aims and scenery among groups."""

from fractions import Fraction

import pytest

from engine.base.vocabulary import Approach, Crowd, Light
from engine.state.fight import AimKind, Intent, Plan
from engine.state.fight_events import IntentShown
from engine.systems.grid import abilities as a
from engine.systems.grid.system import SYSTEM
from engine.systems.seam.checks import Check
from engine.systems.seam.feats import Feat
from engine.systems.seam.tactics import EXPOSED
from tests.engine.systems.grid.grid_tables import Played, battle, moves, play, someone

COMBAT = SYSTEM.combat
ANN, BO, RAT = map(someone, ("ann", "bo", "rat"))


def dash(world):
    return COMBAT.venture(SYSTEM.checks, world, ANN, Feat(AimKind.REACH, Check(Approach.AGILITY)))


def intending(world, foe, intent, faces=""):
    table = Played(world, faces)
    table.record(IntentShown(foe.id, COMBAT.intent(world, foe, intent)))
    return table


@pytest.mark.parametrize(("faces", "hp", "through"), [("31 51", 11, True), ("33 51", 10, False)])
def test_free_attacks_can_interrupt_a_dash(faces, hp, through):
    table = Played(battle([ANN, RAT]), faces)
    assert dash(table.world).roll(table).success is through
    assert (table.hp("ann"), table.at("ann") != table.at("rat")) == (hp, through)


def test_the_odds_of_a_dash_allow_for_its_free_attacks():
    assert dash(battle([ANN, RAT])).odds.chance == Fraction(5 * 5 + 4 * 1, 81)


def test_a_dash_is_hard_until_a_friend_pins_the_foes():
    assert dash(battle([ANN, BO], [RAT])).odds.basis.endswith("needs 2")
    assert dash(battle([ANN], [BO, RAT])).odds.basis.endswith("needs 1")


def test_a_crowd_must_be_crossed_first():
    assert dash(battle([], [ANN], [RAT], crowd=Crowd.THEIRS)) is None
    assert dash(battle([ANN], [RAT], crowd=Crowd.THEIRS))


def test_a_foe_who_is_off_balance_makes_no_free_attack():
    table = intending(battle([ANN, RAT]), RAT, Intent(Plan.WAIT, "off balance"))
    assert not dash(table.world).anyway


def test_a_foe_keeps_to_the_target_shown():
    world = battle([ANN, someone("bo", hp=1), RAT])
    table = intending(world, RAT, Intent(Plan.ATTACK, "going for", "ann"), "11")
    assert COMBAT.foe_turn(table, RAT).option.key == "strike/ann"


def test_a_shooter_shows_that_they_will_back_off_and_does():
    sniper = someone("dog", Longarm=3)
    table = intending(battle([ANN, RAT, sniper]), sniper, Intent(Plan.ATTACK, "", "ann"), "11")
    assert table.world.fighter(sniper).intent.words == "backing off to shoot"
    assert COMBAT.foe_turn(table, sniper).option.key == "move/new"


def test_a_thrown_foe_shows_it_and_loses_only_one_turn():
    world = battle([someone("ann", a.THROW, Grappling=1), RAT])
    table = play(world, "throw/rat", "555 111111")
    assert table.world.fighter(RAT).intent.plan is Plan.WAIT
    assert [COMBAT.begin_turn(table, RAT) for _ in range(2)] == [False, True]


def test_a_guard_adds_armour_until_the_next_turn():
    table = play(battle([ANN, RAT]), "hold")
    assert moves(table.world, "rat")["strike/ann"].option.odds.basis.endswith("armour 4")
    COMBAT.begin_turn(table, ANN)
    assert moves(table.world, "rat")["strike/ann"].option.odds.basis.endswith("armour 3")


def test_an_opening_adds_dice_and_darkness_takes_them_from_a_shot():
    table = Played(battle([someone("ann", Sidearm=2)], [RAT], light=Light.DARK))
    table.mark(RAT, EXPOSED)
    assert "+ an opening 2 - darkness 2" in moves(table.world)["shoot/rat"].option.odds.basis
