import pytest

from engine.base.vocabulary import Kind, Style, Threat
from engine.state.people import Profile
from engine.systems.v6.fortune import FORTUNE
from engine.systems.v6.heroes import make_sheet
from engine.systems.v6.system import SYSTEM
from engine.systems.v6.traits import ATTRIBUTES, COMMON_SKILLS
from tests.tables import person


@pytest.fixture
def someone():
    """Makes an average person, but for the attributes and skills that are named."""

    def make(
        id,
        *,
        fortune=0,
        weapon=Style.BLADE,
        protection=0,
        threat=Threat.DEADLY,
        kind=Kind.HUMAN,
        villain=False,
        nameless=False,
        **ratings,
    ):
        attributes = [ratings.pop(name, 2) for name in ATTRIBUTES]
        training = {name: level - (name in COMMON_SKILLS) for name, level in ratings.items()}
        return person(
            SYSTEM,
            id,
            make_sheet(attributes, (), training, (weapon,), protection),
            hero=id == "jane",
            nameless=nameless,
            profile=Profile(threat, weapon, kind, villain),
            counters={FORTUNE: fortune},
        )

    return make
