import pytest
from attrs import evolve

from engine.base.event_bases import Entry
from engine.base.vocabulary import Approach, Harm, Healing, Kind, Means, Tier
from engine.dice.rolls import Rolled
from engine.state.people import State
from engine.systems.seam.checks import Check, Outcome, Shift
from engine.systems.v6.fortune import FORTUNE
from engine.systems.v6.system import SYSTEM
from engine.systems.v6.traits import SKILLS
from tests.tables import ScriptedTable, world

CHECKS = SYSTEM.checks
LEAP = Check(Approach.AGILITY)
WIDE_LEAP = Check(Approach.AGILITY, Tier.DESPERATE)


def seat(hero, faces=(), answers=(), others=()):
    return ScriptedTable(faces, answers, world(SYSTEM, [hero], others))


def odds(hero, check):
    return CHECKS.odds(world(SYSTEM, [hero]), hero, check)


def test_jane_clears_the_pit_with_room_to_spare(someone):
    jane = someone("jane", Nimbleness=4, Athletics=4)
    table = seat(jane, [1, 2, 4, 4])
    assert CHECKS.attempt(table, jane, LEAP) == Outcome(True, spare=True)
    assert table.events[0].words == (
        "Nimbleness 4 + Athletics 4, Difficult (1): "
        "1, 2, 4 bumped to 6, 4 bumped to 6 = 2 successes\nGreat success, with 1 to spare"
    )


def test_skill_points_refill_for_every_roll(someone):
    jane = someone("jane", Athletics=2)
    table = seat(jane, [4, 1, 4, 1])
    assert [CHECKS.attempt(table, jane, LEAP) for _ in range(2)] == [Outcome(True)] * 2


@pytest.mark.parametrize(
    ("need", "name"), enumerate(["Difficult", "Extreme", "Arduous", "Tremendous", "Heroic"], 1)
)
def test_each_difficulty_is_named_and_needs_one_more_success(someone, need, name):
    jane = someone("jane", Nimbleness=5)
    check = evolve(LEAP, shifts=(Shift("wind", 1 - 2 * need),))
    for sixes in (need - 1, need):
        table = seat(jane, [6] * sixes + [1] * (5 - sixes))
        assert CHECKS.attempt(table, jane, check).success == (sixes == need)
        assert f"{name} ({need})" in table.events[0].words


@pytest.mark.parametrize(
    ("ours", "theirs", "faces", "wins"),
    [
        ((2, 1), (2, 3), [6, 6, 6, 1], True),
        ((2, 3), (2, 1), [6, 1, 6, 6], False),
        ((2, 2), (3, 1), [6, 1, 6, 1, 1], True),
        ((3, 1), (2, 2), [6, 1, 1, 6, 1], False),
        ((3, 1), (2, 1), [6, 1, 1, 6, 1], True),
        ((2, 1), (2, 1), [6, 1, 6, 1], False),
    ],
)
def test_contests_go_to_successes_then_skill_then_attribute(someone, ours, theirs, faces, wins):
    jane = someone("jane", Muscle=ours[0], Athletics=ours[1])
    odo = someone("odo", Muscle=theirs[0], Athletics=theirs[1])
    table = seat(jane, faces, others=[odo])
    assert CHECKS.attempt(table, jane, Check(Approach.FORCE, against=odo)).success == wins
    table.finish()


@pytest.mark.parametrize(("fortune", "wins", "left"), [(3, False, 2), (1, True, 1)])
def test_a_villain_buys_a_tied_contest_but_keeps_a_last_point(someone, fortune, wins, left):
    jane, odo = someone("jane", Athletics=2), someone("odo", fortune=fortune, villain=True)
    table = seat(jane, [6, 1, 6, 1], others=[odo])
    assert CHECKS.attempt(table, jane, Check(Approach.FORCE, against=odo)).success == wins
    assert table.now(odo).count(FORTUNE) == left


def test_the_odds_allow_for_a_villains_fortune_but_not_the_heros(someone):
    def chance(ours, theirs):
        rival = someone("odo", fortune=theirs, villain=True)
        jane = someone("jane", Athletics=2, fortune=ours)
        return odds(jane, Check(Approach.FORCE, against=rival)).chance

    assert chance(0, 3) < chance(0, 0) == chance(5, 0)


@pytest.mark.parametrize(
    ("fortune", "answers", "success", "left", "asked"),
    [(3, ["buy"], True, 1, 1), (3, [], False, 3, 1), (1, [], False, 1, 0)],
)
def test_fortune_buys_successes_only_by_choice(someone, fortune, answers, success, left, asked):
    jane = someone("jane", fortune=fortune)
    table = seat(jane, [1, 1], answers)
    assert CHECKS.attempt(table, jane, WIDE_LEAP) == Outcome(success, bought=success)
    assert (table.now(jane).count(FORTUNE), len(table.prompts)) == (left, asked)
    assert [e.good for e in table.events if isinstance(e, Rolled) and e.verdict] == [success]


@pytest.mark.parametrize(
    ("ours", "theirs", "success", "left"),
    [
        (3, 3, True, (1, 2)),
        (2, 3, False, (2, 1)),
        (1, 3, False, (1, 2)),
        (1, 1, True, (0, 1)),
        (0, 3, False, (0, 3)),
    ],
)
@pytest.mark.parametrize("where", ["present", "departed"])
def test_a_villain_of_the_scene_outbids_you_if_they_can(
    someone, ours, theirs, success, left, where
):
    jane, odo = someone("jane", fortune=ours), someone("odo", fortune=theirs, villain=True)
    start = world(SYSTEM, [jane], [odo])
    start = evolve(start, scene=evolve(start.scene, **{where: ("odo",)}))
    table = ScriptedTable([1, 1], ["buy"] * success, start)
    assert CHECKS.attempt(table, jane, LEAP).success == success
    assert tuple(table.now(person).count(FORTUNE) for person in (jane, odo)) == left


def test_fortune_from_flair_is_ready_for_the_very_next_roll(someone):
    jane = someone("jane")
    table = seat(jane, [1, 1], ["buy"])
    CHECKS.reward_flair(table, 1)
    assert CHECKS.attempt(table, jane, LEAP).success
    assert CHECKS.flair(table.world, 1) is None


def test_flair_pays_in_every_other_scene_and_not_past_the_cap(someone):
    start = world(SYSTEM, [someone("jane")])
    scenes = [evolve(start, scene=evolve(start.scene, visit=visit)) for visit in range(1, 5)]
    assert [bool(CHECKS.flair(scene, 1)) for scene in scenes] == [True, False, True, False]
    assert CHECKS.flair(world(SYSTEM, [someone("jane", fortune=5)]), 1) is None


def test_a_plot_tweak_costs_two(someone):
    table = seat(someone("jane", fortune=3))
    assert CHECKS.tweak_price(table.world).amount == -2
    CHECKS.pay_for_tweak(table)
    assert table.world.lead.count(FORTUNE) == 1
    assert CHECKS.tweak_price(table.world) is None


@pytest.mark.parametrize(("answers", "health"), [([], 6), (["lessen"], 9)])
def test_fortune_halves_a_wound(someone, answers, health):
    jane = someone("jane", fortune=1)
    table = seat(jane, answers=answers)
    CHECKS.harm(table, jane, Harm.SERIOUS)
    assert table.now(jane).health == health


def test_the_fallen_wake_with_a_quarter_of_their_health(someone):
    jane = evolve(someone("jane"), health=3)
    table = seat(jane)
    CHECKS.harm(table, jane, Harm.MINOR)
    assert table.now(jane).state is State.DOWN
    CHECKS.wake(table, table.now(jane))
    assert (table.now(jane).state, table.now(jane).health) == (State.UP, 3)


@pytest.mark.parametrize(("healing", "health"), [(Healing.MINOR, 7), (Healing.FULL, 12)])
def test_a_rest_restores_six_health_and_a_long_one_all_of_it(someone, healing, health):
    jane = evolve(someone("jane"), health=1)
    table = seat(jane)
    CHECKS.heal(table, jane, healing)
    assert table.now(jane).health == health


def test_poison_is_a_step_harder_until_healed(someone):
    jane = someone("jane", Athletics=2)
    table = seat(jane)
    CHECKS.poison(table, jane)
    assert odds(table.now(jane), LEAP) == odds(jane, evolve(LEAP, shifts=(Shift("wind", -1),)))
    CHECKS.heal(table, jane, Healing.MINOR)
    assert odds(table.now(jane), LEAP) == odds(jane, LEAP)


@pytest.mark.parametrize(("faces", "health"), [([6, 6], 10), ([1, 1], 6)])
def test_first_aid_is_tried_once_on_fresh_wounds(someone, faces, health):
    jane = someone("jane")
    table = seat(jane, faces)
    assert not CHECKS.scene_moves(table.world, False)
    CHECKS.harm(table, jane, Harm.SERIOUS)
    (aid,) = CHECKS.scene_moves(table.world, False)
    aid.act(table)
    assert table.now(jane).health == health
    assert not CHECKS.scene_moves(table.world, False)


@pytest.mark.parametrize("skill", [s for s in SKILLS if s not in ("Melee", "Shoot")])
def test_every_skill_but_the_weapons_can_improve_a_check(someone, skill):
    novice, master = someone("jane"), someone("jane", **{skill: 5})
    checks = [Check(what, using=using) for what in Approach for using in (None, *Means)]
    assert any(odds(master, check).chance > odds(novice, check).chance for check in checks)


def test_beasts_are_handled_with_zoofinity(someone):
    check = Check(Approach.PLEA, against=someone("hound", kind=Kind.BEAST))
    assert odds(someone("jane", Zoofinity=3), check).basis.startswith("Appeal 2 + Zoofinity 3")


@pytest.mark.parametrize(
    ("tier", "steps", "roll"),
    [
        (Tier.EASY, 0, " + 1 help, Difficult (1)"),
        (Tier.FAIR, 0, ", Difficult (1)"),
        (Tier.FAIR, 3, " + 1 help, Difficult (1)"),
        (Tier.FAIR, 9, " + 2 help, Difficult (1)"),
        (Tier.FAIR, -2, " - 1 hindrance, Difficult (1)"),
        (Tier.FAIR, -3, " - 1 hindrance, Extreme (2)"),
        (Tier.HARD, 0, " + 1 help, Extreme (2)"),
        (Tier.DESPERATE, 0, ", Extreme (2)"),
        (Tier.DESPERATE, -20, " - 1 hindrance, Heroic (5)"),
    ],
)
def test_a_step_is_a_bump_point_until_none_is_left_to_lose(someone, tier, steps, roll):
    check = Check(Approach.AGILITY, tier, shifts=(Shift("wind", steps),))
    assert odds(someone("jane"), check).basis == f"Nimbleness 2 + Athletics 1{roll}"


@pytest.mark.parametrize("hero", SYSTEM.sheets.ready, ids=lambda hero: hero.trade)
def test_a_ready_hero_has_a_fair_chance_at_anything_short_of_desperate(someone, hero):
    jane = evolve(someone("jane"), sheet=hero.sheet)
    assert min(odds(jane, Check(what, Tier.HARD)).chance for what in Approach) > 0.15


@pytest.mark.parametrize(
    ("rival", "faces", "outcome", "verdict"),
    [
        (False, [4, 1], Outcome(False, near=True), "Near miss, one bump short"),
        (False, [3, 3], Outcome(False), "Failure, 1 short"),
        (True, [6, 4, 6, 1], Outcome(False, near=True), "Near miss, 1 to 1"),
        (True, [4, 1, 6, 1], Outcome(False), "Failure, 0 to 1"),
        (True, [6, 5, 1, 1], Outcome(True, spare=True), "Great success, 2 to 0"),
        (True, [6, 1, 1, 1], Outcome(True), "Success, 1 to 0"),
    ],
)
def test_near_misses_and_great_successes_are_named(someone, rival, faces, outcome, verdict):
    jane, odo = someone("jane"), someone("odo")
    table = seat(jane, faces, others=[odo])
    assert CHECKS.attempt(table, jane, evolve(LEAP, against=odo if rival else None)) == outcome
    assert table.events[-1].verdict.startswith(verdict)


@pytest.mark.parametrize(
    ("contest", "faces", "verdict"),
    [(False, [1, 1], "Failure, 2 short"), (True, [1, 1, 1, 1], "Failure, 0 to 1")],
)
def test_the_verdict_counts_a_villains_bid(someone, contest, faces, verdict):
    jane, odo = someone("jane", fortune=1), someone("odo", fortune=3, villain=True)
    start = world(SYSTEM, [jane], [odo])
    table = ScriptedTable(faces, world=evolve(start, scene=evolve(start.scene, present=("odo",))))
    CHECKS.attempt(table, jane, evolve(LEAP, against=odo if contest else None))
    words = [event.words for event in table.events if isinstance(event, Entry)]
    assert "Odo: 1 Fortune buys 1 success against you, so you are 2 short (2 left)" in words
    assert words[-1] == verdict


def test_a_bus_is_driven_with_drive_however_athletic_the_driver(someone):
    jane = someone("jane", Athletics=5, Boat=5, Drive=1)
    assert odds(jane, evolve(LEAP, using=Means.VEHICLE)).basis.startswith("Nimbleness 2 + Drive 1")
    assert "Athletics" in odds(someone("jane", Boat=5), LEAP).basis


def test_a_roll_that_the_dice_cannot_make_says_that_it_needs_fortune(someone):
    jane, chasm = someone("jane", Nimbleness=1), WIDE_LEAP
    assert (odds(jane, chasm).chance, odds(jane, chasm).event) == (0, "without Fortune")
    assert not odds(jane, LEAP).event
