"""Attacks, the loser's table, ranks and tactics."""

import pytest
from attrs import evolve

from engine.base.vocabulary import Approach, Cover, Crowd, Ground, Kind, Light, Opening, Style
from engine.gm.fights import turns
from engine.gm.script import Script
from engine.play.moves import best
from engine.prose.blows import tell_death
from engine.state.fight import Aim, AimKind, Field, Intent, Plan, Upshot
from engine.state.fight_events import IntentShown
from engine.state.people import Profile, State
from engine.systems.advantage.attacks import defence, offence
from engine.systems.advantage.system import SYSTEM
from engine.systems.advantage.traits import WOUNDS, letters
from engine.systems.advantage.wounds import STUNNED
from engine.systems.seam.checks import Check
from tests import tables
from tests.tables import ScriptedTable

COMBAT = SYSTEM.combat
WIN, LOSE = "666 111", "111 666"


@pytest.fixture
def kit(someone):
    return someone("kit", hero=True)


@pytest.fixture
def thug(someone):
    return someone("thug")


def fight(ours, theirs, faces="", answers=(), **options):
    world = tables.fight(SYSTEM, ours, theirs, **options)
    return ScriptedTable(map(int, faces.replace(" ", "")), answers, world)


def moves(table, actor):
    return {move.option.key: move for move in COMBAT.moves(table.world, table.now(actor))}


def play(table, actor, key):
    return moves(table, actor)[key].act(table)


def favourite(table, actor):
    return best(list(moves(table, actor).values())).option.key


@pytest.mark.parametrize("kind", [Kind.HUMAN, Kind.SKELETON])
def test_an_npc_who_loses_runs_away_without_rolling(kit, someone, kind):
    foe = someone("foe", profile=Profile(kind=kind))
    table = fight([kit], [foe], WIN)
    assert play(table, kit, "attack:foe")
    assert (table.world.fighter(foe).away, table.now(foe).health) == (True, 3)


def test_an_npc_who_attacks_and_loses_runs_too(kit, thug):
    table = fight([kit], [thug], LOSE)
    COMBAT.foe_turn(table, thug)
    assert not table.world.fighting(thug)


def test_a_companion_is_an_npc(kit, thug, someone):
    odo = someone("odo")
    table = fight([kit, odo], [thug], LOSE)
    play(table, odo, "attack:thug")
    assert table.world.fighter(odo).away


@pytest.mark.parametrize(
    ("face", "health", "wounds", "stunned", "state"),
    [
        (1, 3, 0, 0, State.UP),
        (2, 2, 1, 0, State.UP),
        (3, 1, 1, 0, State.UP),
        (4, 3, 0, 1, State.UP),
        (5, 3, 0, 0, State.DOWN),
        (6, 0, 0, 0, State.DEAD),
    ],
)
def test_the_losers_table(kit, thug, face, health, wounds, stunned, state):
    table = fight([kit], [thug], f"{LOSE} {face}")
    assert play(table, kit, "attack:thug") is False
    kit = table.now(kit)
    assert (kit.health, kit.count(WOUNDS), kit.state) == (health, wounds, state)
    assert table.world.fighter(kit).mark(STUNNED) == stunned


def test_a_tie_does_nothing(kit, thug):
    table = fight([kit], [thug], "333 333")
    assert play(table, kit, "attack:thug") is False
    assert table.world == table.start


def test_the_stunned_lose_one_turn_but_still_defend(kit, thug):
    table = fight([kit], [thug], f"{LOSE} 4 {LOSE}")
    play(table, kit, "attack:thug")
    COMBAT.foe_turn(table, thug)
    assert not table.world.fighting(thug)
    assert [COMBAT.begin_turn(table, kit) for _ in range(2)] == [False, True]


def test_sides_alternate_from_the_strongest_down(kit, thug, someone):
    table = fight([kit, someone("ace", "B", hero=True)], [thug])
    orders = []
    for _ in range(3):
        COMBAT.end_round(table)
        orders.append(table.world.battle.order)
        for id in orders[-1]:
            COMBAT.begin_turn(table, table.world.people[id])
    assert orders == [("ace", "thug"), ("kit", "thug"), ("ace", "thug")]


def under_way(ours, theirs, faces="", answers=(), opening=Opening.SHORT):
    """A table at the first turn of a fight, and a way to play a turn that says whose is next."""
    world, script = tables.world(SYSTEM, ours, theirs), Script(None, SYSTEM)
    table = ScriptedTable(map(int, faces.replace(" ", "")), answers, world)
    turns.begin(script, table, Field(opening), theirs, [])

    def turn():
        turns.turn(script, table)
        return table.world.battle.acting

    return table, turn


def test_sides_alternate_though_the_next_foe_is_routed(kit, thug, someone):
    table, turn = under_way([kit], [thug, someone("lout")], WIN, ["attack:thug"])
    assert table.world.battle.order == ("kit", "thug")
    assert (turn(), table.world.battle.round) == ("lout", 1)


@pytest.mark.parametrize("fate", [4, 5, 6])
def test_sides_alternate_though_the_next_hero_is_put_out(kit, thug, someone, fate):
    band = [kit, someone("ace", hero=True)]
    table, turn = under_way(band, [thug], f"11 666 111 {fate}", opening=Opening.AMBUSHED)
    assert table.world.battle.order == ("thug", "kit")
    assert (turn(), table.world.battle.round) == ("ace", 1)


def test_the_player_picks_who_acts_among_those_who_are_due(kit, thug, someone):
    band = [kit, someone("ace", hero=True), someone("bet", hero=True)]
    table, turn = under_way(band, [thug], "333 333" * 2, ["hand:bet", "attack:thug"])
    assert [turn() for _ in range(3)] == ["bet", "thug", "kit"]
    assert [key for key in moves(table, kit) if key.startswith("hand:")] == ["hand:ace"]


@pytest.mark.parametrize(("round", "disadvantages"), [(1, 1), (2, 0)])
def test_ambushers_go_first_and_shake_their_victims_for_a_round(kit, thug, round, disadvantages):
    table = fight([kit], [thug], field=Field(Opening.AMBUSHED), round=round)
    COMBAT.begin(table)
    assert table.world.battle.order == ("thug", "kit")
    assert [defence(table.world, p).disadvantages for p in (kit, thug)] == [disadvantages, 0]


@pytest.mark.parametrize(
    ("weapon", "place", "field", "hand"),
    [
        ("sidearm", 1, Field(), "E F"),
        ("sidearm", 0, Field(), "F"),
        ("blade", 0, Field(), "E F"),
        ("blade", 1, Field(), "F"),
        ("sidearm", 1, Field(cover=Cover.LIGHT), "E F, 1 disadvantage"),
        ("sidearm", 1, Field(cover=Cover.FULL), "E F, 2 disadvantages"),
        ("blade", 0, Field(ground=Ground.UNEVEN), "E F"),
        ("blade", 1, Field(ground=Ground.UNEVEN), "F, 1 disadvantage"),
        ("blade", 0, Field(ground=Ground.ROUGH), "E F, 1 disadvantage"),
        ("blade", 0, Field(light=Light.DARK), "E F, 1 disadvantage"),
        ("blade", 0, Field(crowd=Crowd.OURS), "E E F"),
        ("blade", 0, Field(crowd=Crowd.THEIRS), "E F"),
    ],
)
def test_weapons_and_the_field_shape_an_attack(someone, thug, weapon, place, field, hand):
    kit = someone("kit", hero=True, quirks={"Weapon": weapon})
    table = fight([kit], [thug], places={"kit": place}, field=field)
    assert offence(table.world, kit, thug).words == hand


def test_the_front_rank_screens_against_all_but_shots(kit, thug, someone):
    archer = someone("archer", profile=Profile(style=Style.LONGARM))
    ace = someone("ace", hero=True)
    table = fight([kit, ace], [thug, archer], places={"archer": 1, "ace": 1})
    assert "attack:archer" not in moves(table, kit)
    assert "attack:ace" not in moves(table, thug)
    assert "attack:ace" in moves(table, archer)


def test_a_charge_brings_both_to_the_front(kit, thug):
    table = fight([kit], [thug], "333 333", places={"kit": 1, "thug": 1})
    play(table, kit, "attack:thug")
    assert [table.world.fighter(p).place for p in (kit, thug)] == [0, 0]


def test_backing_up_lends_a_foe_an_e_for_one_roll(kit, thug, someone):
    lout = someone("lout")
    table = fight([kit], [thug, lout], "111 333 333")
    play(table, lout, "back:thug")
    assert "back:thug" not in moves(table, lout)
    play(table, thug, "attack:kit")
    table.finish()
    assert defence(table.world, thug).letters == "F"


def test_stepping_in_meets_the_attack_that_was_meant_for_a_friend(kit, thug, someone):
    ace = someone("ace", hero=True)
    table = fight([kit, ace], [thug], "333 111 444")
    table.record(IntentShown("thug", Intent(Plan.ATTACK, "going for", "ace")))
    assert moves(table, kit)["meet"].option.label == "Step in for Ace"
    play(table, kit, "meet")
    assert COMBAT.foe_turn(table, thug).option.key == "attack:kit"
    assert not table.world.fighting(thug)


def test_a_letter_is_lent_once_a_round_and_comes_home_after_the_fight(kit, thug, someone):
    ace = someone("ace", "BE", hero=True)
    table = fight([kit, ace], [thug])
    loan = moves(table, kit)["lend:B/kit"]
    loan.act(table)
    assert [defence(table.world, p).letters for p in (kit, ace)] == ["BF", "E"]
    assert moves(table, kit)["attack:thug"].option.odds.percent in loan.option.note
    assert not [key for key in moves(table, kit) if key.startswith("lend:")]
    assert SYSTEM.sheets.summary(evolve(table.world, fight=None), table.now(ace)) == "B E"


def test_whoever_has_grabbed_the_prize_is_put_forward_to_get_clear(kit, thug, someone):
    aim = Aim(AimKind.GRAB, "Snatch the key", 4, who="kit")
    world = tables.fight(SYSTEM, [kit, someone("ace", "B", hero=True)], [thug])
    table = ScriptedTable(world=evolve(world, fight=evolve(world.battle, aim=aim)))
    COMBAT.begin_turn(table, kit)
    COMBAT.end_round(table)
    assert table.world.battle.order == ("kit", "thug")


def test_a_foe_who_shows_that_they_will_back_someone_does_so(kit, thug, someone):
    ace, boss = someone("ace", "B", hero=True), someone("boss", "B")
    table = fight([ace], [thug, boss])
    intent = COMBAT.intent(table.world, thug, Intent(Plan.ATTACK, "going for", "ace"))
    assert intent == Intent(Plan.OTHER, "backing up", "boss")
    table.record(IntentShown("thug", intent))
    table.set_counter(ace, WOUNDS, 3)
    assert COMBAT.foe_turn(table, thug).option.key == "back:boss"


def test_one_check_gets_the_whole_band_away(kit, thug, someone):
    table = fight([kit, someone("ace", hero=True)], [thug], "443 444 11111")
    assert play(table, kit, "flee") is False
    assert play(table, kit, "flee")
    assert not table.world.side(ours=True)


def test_foes_close_in_at_long_range(kit, thug):
    table = fight([kit], [thug], places={"kit": 1, "thug": 1}, field=Field(Opening.LONG))
    assert favourite(table, thug) == "advance"


def test_foes_keep_range_unless_it_is_cramped(thug, someone):
    kit, archer = someone("kit", "C", hero=True), someone("a", profile=Profile(style=Style.LONGARM))
    assert favourite(fight([kit], [thug, archer]), archer) == "retire"
    assert "retire" not in moves(fight([kit], [thug, archer], field=Field(cramped=True)), archer)


def test_foes_pick_on_the_weakest_and_back_their_champion(kit, thug, someone):
    ace, boss = someone("ace", "B", hero=True), someone("boss", "B")
    assert favourite(fight([ace, kit], [boss]), boss) == "attack:kit"
    assert favourite(fight([ace], [thug, boss]), thug) == "back:boss"


@pytest.mark.parametrize(("kind", "key"), [(Kind.HUMAN, "flee"), (Kind.ZOMBIE, "attack:ace")])
def test_a_deserted_foe_runs_unless_fearless(thug, someone, kind, key):
    ace, last = someone("ace", "B", hero=True), someone("last", profile=Profile(kind=kind))
    table = fight([ace], [thug, last])
    table.withdraw(thug)
    assert favourite(table, last) == key


def test_the_default_is_to_leave_a_hopeless_fight(kit, thug, someone):
    assert favourite(fight([kit], [someone("count", "ABE")]), kit) == "flee"
    assert favourite(fight([kit], [thug]), kit) == "attack:thug"


def test_one_hero_takes_a_letter_from_a_foe_whom_they_routed(kit, someone):
    ace, foes = someone("ace", hero=True), [someone("one", "BF"), someone("two", "D")]
    table = fight([kit, ace], foes, "666 11111 666 11111", ["take:ace"])
    play(table, kit, "attack:one")
    play(table, ace, "attack:two")
    COMBAT.finish(table, Upshot.WON)
    assert table.prompts[0].default == "take:kit"
    assert [letters(table.now(p).sheet) for p in (kit, ace, *foes)] == ["F", "DF", "BF", ""]
    assert table.now(ace).sheet.traits[-1].source == "taken from Two"


def test_nothing_is_taken_from_a_fight_that_was_not_won(kit, thug):
    table = fight([kit], [thug], WIN)
    play(table, kit, "attack:thug")
    COMBAT.finish(table, Upshot.FLED)
    assert table.now(kit).sheet == kit.sheet


@pytest.mark.parametrize(("band", "foes", "extra"), [(2, 2, 0), (3, 2, 1), (6, 2, 2), (6, 1, 0)])
def test_a_large_band_meets_larger_groups(kit, band, foes, extra):
    world = tables.world(SYSTEM, [evolve(kit, id=str(number)) for number in range(band)])
    assert COMBAT.reinforcements(world, foes) == extra


def test_foes_listen_better_once_one_of_them_has_run(kit, thug, someone):
    table, plea = fight([kit], [thug, someone("lout")]), Check(Approach.PLEA)
    assert "1 disadvantage" in SYSTEM.checks.odds(table.world, kit, plea).basis
    table.withdraw(thug)
    assert "disadvantage" not in SYSTEM.checks.odds(table.world, kit, plea).basis


@pytest.mark.parametrize(("dead", "heir"), [("kit", True), ("lou", False)])
def test_the_player_is_told_who_they_are_once_the_lead_has_died(someone, dead, heir):
    band = [someone(id, hero=True) for id in ("kit", "lou")]
    table = tables.ScriptedTable(world=tables.world(SYSTEM, band))
    table.set_health(table.world.people[dead], 0, State.DEAD)
    tell_death(table, table.world.people[dead])
    assert table.events[-1].words.startswith("You go on as Lou") == heir
