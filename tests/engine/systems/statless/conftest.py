import pytest

from engine.base.vocabulary import Kind, Threat
from engine.state.fight import Field
from engine.state.people import Profile
from engine.systems.statless.heroes import sheet_of
from engine.systems.statless.system import SYSTEM
from tests.tables import ScriptedTable, fight, person


@pytest.fixture
def someone():
    """Makes a person with the skills that are named. Dorian is the hero."""

    def make(id, *, weapons=(), traits=(), threat=Threat.DEADLY, kind=Kind.HUMAN, **skills):
        levels = {name.replace("_", " "): level for name, level in skills.items()}
        return person(
            SYSTEM,
            id,
            sheet_of(levels, weapons, traits),
            hero=id == "dorian",
            nameless=id.startswith("thug"),
            profile=Profile(threat, kind=kind),
        )

    return make


@pytest.fixture
def brawl():
    """Makes a table at the start of a fight. The party is at 12 m, and `at` is from there."""

    def make(ours, theirs, at, faces=(), round=1, **field):
        places = dict.fromkeys((p.id for p in ours), 12)
        places |= {p.id: 12 + metres for p, metres in zip(theirs, at, strict=True)}
        world = fight(SYSTEM, ours, theirs, places, Field(**field), round)
        return ScriptedTable(faces, world=world)

    return make
