"""What a player can see of a fight."""

import json

import pytest

from content.practice import practice_fight
from engine import systems
from engine.base.vocabulary import Opening
from engine.state.fight import AimKind, Field
from tests import games
from tests.tui.driving import drive, screen, sit, still, until
from tui.views.fights import intent_words, one_word


def brawl(system, foes, party=None):
    loaded = practice_fight("gothic", ["footpad"] * foes, Field(Opening.SHORT, 2), AimKind.HOLD)
    return until(sit(system=system, loaded=loaded, party=party), lambda game: game.world.fight)


@pytest.mark.parametrize("system", games.SYSTEMS)
def test_six_against_six_shows_the_aim_and_every_intent_on_a_small_screen(system):
    still()
    open_game = brawl(system, 6, systems.load(system).sheets.ready * 2)
    world = open_game.game.world

    async def play(pilot):
        lines = (await screen(pilot)).split("\n")
        assert any("Hold the gate · round 1/" in line for line in lines)
        for foe in world.side(ours=False):
            shown = next(line for line in lines if one_word(world, foe) in line.partition("┃")[2])
            assert intent_words(world, foe) in shown

    drive(play, open_game)


@pytest.mark.parametrize("setting", [False, True])
def test_the_full_working_is_one_key_away_or_on_by_a_setting(setting):
    still(working=setting, hints=False)
    open_game = brawl("v6", 3)
    attack = next(o for o in open_game.game.prompt.options if o.key.endswith("foe0.0") and o.odds)

    async def play(pilot):
        open_game.game.answer(attack.key)
        pilot.app.screen.update()
        first, second = await screen(pilot), await screen(pilot, "x")
        assert ("dodge, " in first, "dodge, " in second) == (setting, not setting)

    drive(play, open_game)


def test_plain_mode_reports_the_aim_and_each_intent():
    open_game = brawl("v6", 2)
    open_game.close()
    out = games.lonehand("resume", "--plain").out
    assert "Aim: Hold the gate. Round 1 of" in out
    assert "forcing a way past." in out


def test_simulate_plays_the_set_of_practice_fights():
    ran = games.lonehand("simulate", "practice", "--games", 12, "--bot", "attacker", "--json")
    figures = json.loads(ran.out)
    assert (figures["fights"], figures["stuck"]) == (12, 0)
    assert figures["won"] == figures["endings"]["won"]
