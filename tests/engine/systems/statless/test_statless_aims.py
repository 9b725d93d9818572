"""Intent, aims and scenery on the strip."""

import pytest

from engine.base.vocabulary import Approach, Light
from engine.state.fight import Aim, AimKind, Intent, Plan
from engine.state.fight_events import AimChanged, IntentShown
from engine.systems.seam.checks import Check
from engine.systems.seam.feats import Feat
from engine.systems.seam.tactics import EXPOSED, IN_COVER
from engine.systems.statless import strip
from engine.systems.statless.system import SYSTEM

combat = SYSTEM.combat


@pytest.fixture
def pair(someone):
    return someone("dorian", Athletics=12, Unarmed=8), someone("thug", Unarmed=6)


def venture(table, actor, kind=AimKind.REACH, runner=None):
    feat = Feat(kind, Check(Approach.AGILITY, against=runner))
    return combat.venture(SYSTEM.checks, table.world, actor, feat)


@pytest.mark.parametrize(
    ("metres", "plan", "percent"),
    [(1, Plan.ATTACK, "60%"), (1, Plan.WAIT, "85%"), (2, Plan.ATTACK, "85%")],
)
def test_a_dash_is_easier_when_nobody_has_you_in_reach(brawl, pair, metres, plan, percent):
    dorian, thug = pair
    table = brawl([dorian], [thug], [metres])
    table.record(IntentShown(thug.id, Intent(plan, "")))
    assert venture(table, dorian).odds.percent == percent


@pytest.mark.parametrize(("face", "place"), [(59, 16), (60, 12)])
def test_a_dash_is_a_hustle_whether_or_not_it_gets_anywhere(brawl, pair, face, place):
    dorian, thug = pair
    table = brawl([dorian], [thug], [1], [face])
    venture(table, dorian).roll(table)
    assert strip.stance(table.world, dorian) == strip.Step(place, strip.HUSTLE)


def test_a_runner_comes_past_and_is_caught_at_the_pace_that_it_takes(brawl, pair):
    dorian, thug = pair
    table = brawl([dorian], [thug], [10])
    table.record(AimChanged(Aim(AimKind.STOP, "Stop him", 3, who=thug.id)))
    assert venture(table, dorian, AimKind.STOP, thug) is None
    combat.begin_turn(table, thug)
    assert "- sprint 50" in venture(table, dorian, AimKind.STOP, thug).odds.basis


@pytest.mark.parametrize(("metres", "plan"), [(7, Plan.PRESS), (8, Plan.ATTACK)])
def test_only_a_foe_within_a_sprint_can_force_a_way_past(brawl, pair, metres, plan):
    dorian, thug = pair
    table = brawl([dorian], [thug], [metres])
    assert combat.intent(table.world, thug, Intent(Plan.PRESS, "")).plan is plan


def test_a_foe_with_a_poor_shot_shows_that_they_will_aim_and_does(brawl, pair, someone):
    sniper = someone("thug", Longarm=8, weapons=["Longarm"])
    table = brawl([pair[0]], [sniper], [30], light=Light.DIM)
    intent = combat.intent(table.world, sniper, Intent(Plan.ATTACK, "", "dorian"))
    table.record(IntentShown(sniper.id, intent))
    assert (intent.words, combat.foe_turn(table, sniper).option.key) == ("taking aim at", "aim")


def test_an_opening_helps_a_blow_and_moving_leaves_cover(brawl, pair):
    dorian, thug = pair
    table = brawl([dorian], [thug], [3])
    table.mark(thug, EXPOSED)
    table.mark(dorian, IN_COVER)
    strike = combat.moves(table.world, dorian)[0]
    assert "+ an opening 20" in strike.option.odds.basis
    strip.move(table, dorian, strip.charge(table.world, dorian, thug))
    assert not table.world.fighter(dorian).mark(IN_COVER)
