"""Whom an ending puts out of the story."""

import pytest
from attrs import evolve

from content.problems import ContentError
from engine.heroes.keeping import known_after
from engine.state.people import State
from tests.engine.gm.hall import play, sure, take
from tests.games import told

FLOOD = '[endings.flood]\ntitle = "Flood"\nresult = "price"\ntext = "The river rises."\n'
BEFRIEND = sure('ally = "odo", next = "flood"')


def ended(keys):
    game = play(BEFRIEND, more=FLOOD + keys)
    take(game, "Do it")
    return game


@pytest.mark.parametrize(
    ("keys", "gone"),
    [
        ('leave = "odo"', True),
        ('also = [{ when = "ally odo", text = "He drowns.", leave = "odo" }]', True),
        ('also = [{ when = "key", text = "He drowns.", leave = "odo" }]', False),
        ('[[epilogue]]\ntext = "He drowns."\nleave = "odo"', True),
    ],
)
def test_whoever_an_ending_removes_is_not_met_again(keys, gone):
    world = ended(keys).world
    old = evolve(world.people["odo"], state=State.UNMET)
    assert [person.name for person in known_after(world, "game", [])] == (
        [] if gone else ["Odo Fenn"]
    )
    assert known_after(world, "game", [old])[0].lost is gone


def test_the_epilogue_knows_who_is_gone_and_the_endings_own_passages_do_not():
    keys = """leave = "odo"
also = [{ when = "ally odo", text = "He waves as he goes under." }]
[[epilogue]]
when = "ally odo"
text = "He writes."
[[epilogue]]
when = "gone odo"
text = "He is buried."
"""
    story = told(ended(keys))
    assert "He waves" in story and "He is buried." in story and "He writes." not in story


@pytest.mark.parametrize(
    "keys",
    [
        'leave = "oda"',
        'also = [{ text = "So.", leave = "oda" }]',
        '[[epilogue]]\ntext = "So."\nleave = "oda"',
    ],
)
def test_only_one_of_the_adventures_people_can_leave(keys):
    with pytest.raises(ContentError, match="There is no person 'oda'"):
        ended(keys)
