"""What each hero of a band takes home."""

import pytest
from attrs import evolve

from engine import systems
from engine.base.vocabulary import Result
from engine.gm.master import GameMaster
from engine.heroes.growth import seasoned
from engine.heroes.homecoming import homecoming, setup_for
from engine.heroes.roster import Away, Deed, Finish, Roster, Veteran
from engine.play.game import Game
from engine.state.events import HealthChanged
from engine.state.fold import fold
from engine.state.people import State
from tests.games import script

SCAR, KEEPSAKE = "a chipped front tooth", "a stone with a hole through it"


@pytest.mark.parametrize(("state", "things"), [(State.UP, []), (State.DEAD, [KEEPSAKE])])
def test_a_scar_never_changes_hands_and_a_keepsake_only_on_a_death(state, things):
    system = systems.load("v6")
    deeds = (
        Deed("One", "", Result.DEFEAT, scar=SCAR),
        Deed("Two", "", Result.TRIUMPH, keepsake=KEEPSAKE),
    )
    band = [
        Veteran(id, "v6", evolve(hero, roster_id=id), deeds=past, away=Away("root", "", ""))
        for id, hero, past in zip("ab", system.sheets.ready, ((), deeds), strict=False)
    ]
    world = Game(GameMaster(script("gothic", "v6"), setup_for(system.sheets, 1, band))).world
    assert {SCAR, KEEPSAKE} <= {thing.name for thing in world.things.values()}
    world = evolve(fold(world, [HealthChanged(world.party[1], 1, state)]), result=Result.PRICE)
    first, _ = homecoming(system, Roster().plus(*band), Finish("root", "", world))
    assert [thing.name for thing in first.things] == things


def test_a_companion_grows_only_until_they_are_their_leaders_equal():
    system = systems.load("grid")
    hero, mate = (each.sheet for each in system.sheets.party(system.sheets.quick_start))
    assert seasoned(system, mate, hero) != mate
    assert seasoned(system, hero, mate) == hero
