from fractions import Fraction
from math import comb

import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Hazard, Healing, Kind
from engine.dice.odds import Odds
from engine.state.people import State
from engine.systems.grid import abilities as a
from engine.systems.grid import pools
from engine.systems.grid.system import SYSTEM
from engine.systems.seam.checks import POISON, Check
from engine.systems.seam.sheets import EDGE
from tests.engine.systems.grid.grid_tables import Played, battle, moves, play, scene, someone

ANN, BO, RAT, DOG = map(someone, ("ann", "bo", "rat", "dog"))
BRUTE = someone("rat", Blade=3)


def basis(world, key):
    return moves(world)[key].option.odds.basis


def check_basis(ann, what):
    return SYSTEM.checks.odds(scene(ann), ann, Check(what)).basis


def slowly(world, key):
    table = Played(world)
    offered = {move.option.key: move for move in SYSTEM.checks.scene_moves(world, trade=False)}
    offered[key].act(table)
    assert not SYSTEM.checks.scene_moves(table.world, trade=False)
    return table


def test_every_ability_has_a_test_here_and_a_fair_price():
    assert len(a.ABILITIES) >= 24
    assert {ability.speed for ability in a.ABILITIES.values()} == set(a.Speed)
    for name, ability in a.ABILITIES.items():
        assert f"test_{name.lower().replace(' ', '_')}" in globals()
        assert 2000 <= ability.cost <= 8000


def test_abilities_cannot_be_used_in_armour_that_is_too_heavy():
    assert "charge/rat" not in moves(battle([someone("ann", a.CHARGE, armour=5)], [RAT]))


def test_crusher():
    world = battle([someone("ann", a.CRUSHER, Sidearm=1), RAT], [DOG])
    assert play(world, "strike/rat", "3333").hp("rat") == 8
    assert "Crusher" not in basis(world, "shoot/dog")


def test_flanker():
    ann = someone("ann", a.FLANKER)
    assert play(battle([ann, BO, RAT]), "strike/rat", "333").hp("rat") == 9
    assert play(battle([ann, RAT], [BO]), "strike/rat", "33").hp("rat") == 10


def test_opportunist():
    world = battle([ANN, someone("rat", a.OPPORTUNIST)])
    assert play(world, "move/new", "3333").hp("ann") == 8
    assert play(world, "strike/ann", "33", who="rat").hp("ann") == 10


def test_at_bay():
    ann = someone("ann", a.AT_BAY)
    assert play(battle([ann, RAT], [DOG]), "strike/rat", "33333").hp("rat") == 7
    assert play(battle([ann, RAT]), "strike/rat", "33").hp("rat") == 10


def test_leech():
    world = battle([someone("ann", a.LEECH, Blade=4, hp=5), RAT])
    assert play(world, "strike/rat", "333333").hp("ann") == 7


def test_charge():
    world = battle([someone("ann", a.CHARGE), RAT], [DOG])
    through, stopped = play(world, "charge/dog", "31 35"), play(world, "charge/dog", "33 35")
    assert (through.at("ann"), through.hp("dog")) == (2, 10)
    assert (stopped.at("ann"), stopped.hp("dog"), stopped.hp("ann")) == (1, 12, 10)


def test_cleave():
    world = battle([someone("ann", a.CLEAVE), someone("rat", hp=2), DOG])
    assert play(world, "strike/rat", "33 1 44").hp("dog") == 10
    assert play(world, "strike/rat", "31").hp("dog") == 12


def test_sweep():
    world = battle([someone("ann", a.SWEEP, Blade=3), BO, RAT, someone("dog", armour=5)])
    table = play(world, "sweep/rat", "345")
    assert [table.hp(id) for id in ("bo", "rat", "dog")] == [12, 9, 11]


def test_throw():
    world = battle([someone("ann", a.THROW, Grappling=1), RAT])
    assert not play(world, "throw/rat", "511 511111").result
    table = play(world, "throw/rat", "551 511111")
    assert [SYSTEM.combat.begin_turn(table, RAT) for _ in range(2)] == [False, True]
    assert "throw/rat" not in moves(table.world)


def test_dead_eye():
    world = battle([someone("ann", a.DEAD_EYE, Sidearm=1)], [RAT])
    assert play(world, "shoot/rat", "55555").hp("rat") == 7


def test_sure_shot():
    world = battle([someone("ann", a.SURE_SHOT, Sidearm=1)], [RAT, BO])
    assert play(world, "shoot/rat", "334").hp("rat") == 9


def test_first_blood():
    ann = someone("ann", a.FIRST_BLOOD)
    assert play(battle([ann, RAT], round=1), "strike/rat", "33333").hp("rat") == 7
    assert play(battle([ann, RAT], round=2), "strike/rat", "33").hp("rat") == 10


def test_evasion():
    world = battle([someone("ann", a.EVASION), RAT])
    assert play(world, "strike/ann", "34", who="rat").hp("ann") == 11


def test_untouchable():
    world = battle([someone("ann", a.EVASION, a.UNTOUCHABLE), RAT])
    assert play(world, "strike/ann", "45", who="rat").hp("ann") == 11


def test_parry():
    world = battle([someone("ann", a.PARRY), BRUTE])
    assert play(world, "strike/ann", "33333", ["wait"], who="rat").hp("ann") == 7
    assert not play(world, "strike/ann", "33311", who="rat").prompts
    assert play(world, "move/new", "33333").hp("ann") == 7
    parried = play(world, "strike/ann", "33333", who="rat")
    assert parried.hp("ann") == 9
    assert play(parried.world, "strike/ann", "33333", who="rat").hp("ann") == 4


def test_foes_react_without_asking():
    table = play(battle([someone("ann", Blade=2), someone("rat", a.PARRY)]), "strike/rat", "3333")
    assert (table.hp("rat"), table.prompts) == (10, [])


def test_riposte():
    world = battle([someone("ann", a.PARRY, a.RIPOSTE), BRUTE])
    assert play(world, "strike/ann", "33333 66", who="rat").hp("rat") == 10


def test_dive():
    world = battle([someone("ann", a.DIVE)], [someone("rat", Sidearm=2)])
    assert play(world, "shoot/ann", "5555", who="rat").hp("ann") == 10


def test_bodyguard():
    world = battle([someone("ann", hp=2), someone("bo", a.BODYGUARD), RAT])
    table = play(world, "strike/ann", "33", who="rat")
    assert (table.hp("ann"), table.hp("bo")) == (2, 10)
    assert play(world, "strike/ann", "33 1", ["wait"], who="rat").hp("ann") == 0


def test_last_stand():
    table = play(
        battle([someone("ann", a.LAST_STAND, hp=3), BRUTE]), "strike/ann", "33333", who="rat"
    )
    assert table.hp("ann") == 1
    assert play(table.world, "strike/ann", "33333 1", who="rat").world.lead.state is State.DOWN


@pytest.mark.parametrize(
    "foes",
    [
        [someone("rat", hp=2)],
        [someone("rat", a.LAST_STAND, hp=2)],
        [someone("rat", a.PARRY, hp=3)],
        [someone("rat", hp=2), someone("dog", a.BODYGUARD, hp=4)],
        [someone("rat", a.PARRY, hp=2), someone("dog", a.BODYGUARD, hp=3)],
    ],
)
def test_the_chance_to_fell_allows_for_reactions(foes):
    world = battle([someone("ann", Strength=5), *foes])
    chance = Fraction(0)
    for damage in range(6):
        table = Played(world, "3" * damage + "1" * (5 - damage) + "1")
        moves(world)["strike/rat"].act(table)
        chance += (table.hp("rat") == 0) * Fraction(comb(5, damage) * 2**damage, 3**5)
    shown = moves(world)["strike/rat"].option.note.partition(", ")[2]
    assert shown == (f"{Odds(chance).percent} to fell" if chance else "")


def test_second_wind():
    table = play(battle([someone("ann", a.SECOND_WIND, hp=2), RAT]), "second-wind")
    assert table.hp("ann") == 8
    assert "second-wind" not in moves(table.world)


def test_quick():
    table = Played(battle([someone("ann", a.QUICK), RAT], round=0), "111111155 511111")
    SYSTEM.combat.begin(table)
    assert table.world.battle.order == ("ann", "rat")


def test_fleet():
    assert play(battle([someone("ann", a.FLEET)], [RAT]), "flee", "111111555 555111").result


def test_tumble():
    table = play(battle([someone("ann", a.TUMBLE), RAT], [DOG]), "tumble/2")
    assert (table.hp("ann"), table.at("ann")) == (12, 2)
    assert "poised" not in basis(play(table.world, "strike/dog", "3333").world, "strike/dog")


def test_ward():
    world = battle([someone("ann", a.WARD, Magic=2), someone("bo", armour=5), BRUTE])
    warded = play(world, "ward/bo", "33111").world
    assert pools.armour(warded, warded.people["bo"]) == 6
    assert play(warded, "strike/bo", "55556", who="rat").hp("bo") == 11


@pytest.mark.parametrize(("faces", "cast"), [("33111", True), ("33311", False)])
def test_an_unrolled_spell_fails_on_more_damage_than_magic(faces, cast):
    table = play(battle([someone("ann", a.WARD, Magic=2), BRUTE]), "ward/ann", faces)
    assert (table.result, pools.armour(table.world, table.world.lead)) == (cast, 5 if cast else 3)


def test_mend():
    table = play(battle([someone("ann", a.MEND, Magic=2), someone("bo", hp=1)], [RAT]), "mend/bo")
    assert table.hp("bo") == 7
    assert "mend/bo" not in moves(table.world)


def test_dread():
    world = battle(
        [someone("ann", a.DREAD, Magic=1)], [BRUTE, BO, someone("dog", kind=Kind.ZOMBIE)]
    )
    table = play(world, "dread/rat", "551 511111")
    assert "Soul 6" in table.text
    assert play(table.world, "strike/bo", "33", who="rat").hp("bo") == 10
    assert "dread/dog" not in moves(world)


def test_blast():
    table = play(battle([someone("ann", a.BLAST, Magic=3)], [RAT, DOG, BO]), "blast/rat", "135")
    assert [table.hp(id) for id in ("rat", "dog", "bo")] == [10, 10, 10]


def test_still_mind():
    table = play(battle([someone("ann", a.STILL_MIND, Magic=1), RAT], [DOG]), "cast/dog", "555")
    assert (table.hp("ann"), table.hp("dog")) == (12, 9)


def test_taunt():
    table = play(battle([someone("ann", a.TAUNT, Tactics=1), RAT]), "taunt/rat", "551 511111")
    assert play(table.world, "strike/rat", "22").hp("rat") == 10


def test_dabbler():
    ann = someone("ann", a.DABBLER, Labour=2)
    assert check_basis(ann, Approach.LORE) == "Intelligence 2 + Dabbler 1 - difficulty 1, needs 1"
    assert check_basis(ann, Approach.FORCE) == "Strength 2 + Labour 2 - difficulty 1, needs 1"


def test_size_up():
    (edge,) = slowly(scene(someone("ann", a.SIZE_UP)), "Size Up/ann").world.lead.sheet.of(EDGE)
    assert (edge.brief, edge.detail) == (True, "")


def test_short_cut():
    assert slowly(scene(someone("ann", a.SHORT_CUT), clock=3), "Short Cut/ann").world.clock == 2


def test_iron_will():
    ann = someone("ann", a.IRON_WILL)
    helped = [hazard for hazard in Hazard if "Iron Will 2" in check_basis(ann, hazard)]
    assert helped == [Hazard.FEAR, Hazard.PROVOCATION]


def test_iron_gut():
    table = Played(scene(someone("ann", a.IRON_GUT)))
    SYSTEM.checks.poison(table, table.world.lead)
    assert not table.world.lead.count(POISON)


def test_an_ability_reads_on_a_menu_as_any_other_line_does():
    world = scene(someone("ann", a.FIRST_AID, hp=2))
    (move,) = SYSTEM.checks.scene_moves(world, trade=False)
    assert move.option.label == f"First aid ({world.lead.short})"


def test_first_aid():
    table = slowly(scene(someone("ann", a.FIRST_AID, hp=9), someone("bo", hp=2)), "First Aid/ann")
    assert (table.hp("ann"), table.hp("bo")) == (9, 8)
    SYSTEM.checks.heal(table, table.world.lead, Healing.MINOR)
    assert SYSTEM.checks.scene_moves(table.world, trade=False)


def test_antidote():
    world = scene(someone("ann", a.ANTIDOTE), evolve(BO, counters={POISON: 1}))
    assert not slowly(world, "Antidote/ann").world.people["bo"].count(POISON)
