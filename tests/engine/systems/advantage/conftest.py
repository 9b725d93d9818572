from collections import Counter

import pytest

from engine.state.people import Sheet, Trait
from engine.systems.advantage.system import SYSTEM
from tests import tables


@pytest.fixture
def someone():
    """Makes a person with these letters, and perhaps a knack, flaw or weapon."""

    def make(id, letters="F", hero=False, quirks=(), **fields):
        traits = [Trait("Advantage", name, copies) for name, copies in Counter(letters).items()]
        traits += [Trait("Quirk", name, detail=detail) for name, detail in dict(quirks).items()]
        return tables.person(SYSTEM, id, Sheet(tuple(traits)), hero=hero, **fields)

    return make
