import pytest

from content.problems import ContentError
from tests.engine.gm.hall import WAIT, play


@pytest.mark.parametrize("seed", range(3))
def test_kin_share_a_surname(seed):
    more = 'people.niece.family = "aunt"\n[people.aunt]\nfamily = "odo"'
    people = play(WAIT, more=more, seed=seed).world.people
    assert {people[id].name.split()[-1] for id in ("odo", "aunt", "hall.niece")} == {"Fenn"}


def test_a_surname_comes_from_someone_earlier():
    with pytest.raises(ContentError, match="no earlier person 'uncle'"):
        play(WAIT, more='[people.aunt]\nfamily = "uncle"\n[people.uncle]')
