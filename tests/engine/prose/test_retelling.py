"""Telling the player's sentence back."""

import pytest

from engine.prose.retelling import retold, tried
from engine.state.people import Person


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("I tie my scarf round myself", "You tie your scarf round yourself."),
        (
            "i say that I am sorry, and I was wrong!",
            "You say that you are sorry, and you were wrong!",
        ),
        ("We hide our boat so that nobody sees us.", "You hide your boat so that nobody sees you."),
        ("Bet and I dig", "Bet and you dig."),
        ("I go down the mine with a lamp of mine", "You go down the mine with a lamp of yours."),
        ("I shout “I want you, so I do”", "You shout “I want you, so I do”."),
        ("I say 'give me my hat' and take Odo’s", "You say 'give me my hat' and take Odo's."),
        ("I ring the US embassy. I wait.", "You ring the US embassy. You wait."),
        ("I’m off", ""),
        ("I say that I’ll go, as I’m late", "You say that you'll go, as you're late."),
    ],
)
def test_the_first_person_becomes_the_second_outside_quotes(typed, told):
    assert retold(typed) == told


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "tie it up",
        "Bet climbs",
        "I try to jump",
        "I tell him you are late",
        "I wonder, is it locked?",
        "I shoot him dead",
        "戸を開ける",
    ],
)
def test_what_might_read_badly_or_claim_too_much_is_not_retold(typed):
    assert retold(typed) == ""


def test_a_deed_of_one_of_the_party_is_told_as_it_stands():
    assert (
        retold("While I wait, Bet climbs", [Person("bet", "Bet Tull", "Bet")])
        == "While you wait, Bet climbs."
    )


@pytest.mark.parametrize(
    ("told", "attempt"),
    [
        ("You feed the dog.", "You try to feed the dog."),
        ("You have Bet sign.", "You try to have Bet sign."),
        ("You tied it.", "You tied it. That is the idea, at least."),
        ("You took it.", "You took it. That is the idea, at least."),
        ("You are a tree.", "You are a tree. That is the idea, at least."),
        ("You and Bet run.", "You and Bet run. That is the idea, at least."),
        ("Bet climbs.", "Bet climbs. That is the idea, at least."),
        ("", ""),
    ],
)
def test_a_deed_that_may_not_come_off_is_only_tried(told, attempt):
    assert tried(told) == attempt
