"""Dice notation means what the manual says, or is refused."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d, d6, d10, d20

from engine.base.errors import RefusedError
from engine.base.streams import Stream
from engine.dice.notation import read


class Faces(Stream):
    """Gives the faces that it is told to, and asks for more when they run out."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def pick(self, options):
        if not self.faces:
            raise LookupError(options)
        return self.faces.pop(0)


def odds(text):
    [throw] = read(text)
    found, paths = Counter(), [((), Fraction(1))]
    while paths:
        faces, chance = paths.pop()
        try:
            found[throw.dice.throw(Faces(*faces)).total] += chance
        except LookupError as more:
            paths += [((*faces, face), chance / len(more.args[0])) for face in more.args[0]]
    return found


def exact(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("texts", "die"),
    [
        (["3d6+2", "2 + 3D6"], 3 @ d6 + 2),
        (["2d6−1", "2d6 – 1", "-1+2d6"], 2 @ d6 - 1),
        (["1d6*10", "1d6x10", "1d6 × 10", "10 x d6"], d6 * 10),
        (["(2d6+6)*5"], (2 @ d6 + 6) * 5),
        (["1+d6*2-d4-1"], d6 * 2 - d(4)),
        (["d6/2"], d6 // 2),
        (["d%", "d00", "d100"], d(100)),
        (["d66"], d6 * 10 + d6),
        (["d666"], d6 * 100 + d6 * 10 + d6),
        (["4d6kh3", "4d6k3", "4d6dl1", "4d6dl"], d6.highest(4, 3)),
        (["4d6dh1", "4d6kl3"], d6.lowest(4, 3)),
        (["2d20kh", "2d20k1", "d20 adv", "d20 with advantage"], d20.highest(2)),
        (["2d20kl1", "d20 dis", "d20dis", "d20 disadvantage"], d20.lowest(2)),
        (["d20+3 adv", "d20+3 ADV sneak past"], d20.highest(2) + 3),
        (["3d10>7", "3d10 >= 8", "3d10≥8", "3d10<4"], 3 @ (d10 > 7)),
        (["4d6=6", "4d6==6"], 4 @ (d6 == 6)),
        (["d100<=45"], 1 @ (d(100) <= 45)),
        (["(3d6>=5)+1"], 3 @ (d6 >= 5) + 1),
        (["4dF"], 4 @ Die([-1, 0, 1])),
        (["d20 climb, then jump", "d20 distract him", "d20 xp", "d20 # adv +3"], d20),
    ],
)
def test_the_odds_are_those_of_an_independent_calculator(texts, die):
    for text in texts:
        assert odds(text) == exact(die), text


@settings(max_examples=30)
@given(st.integers(2, 4), st.integers(2, 5), st.data())
def test_any_keep_and_count_has_the_right_odds(count, sides, data):
    keep, target = data.draw(st.integers(1, count)), data.draw(st.integers(1, sides))
    kept = d(sides).pool(count).highest(keep)
    assert odds(f"{count}d{sides}kh{keep}") == exact(kept.sum())
    passing = kept.expand().map(lambda faces: sum(face >= target for face in faces), star=False)
    assert odds(f"{count}d{sides}kh{keep}>={target}") == exact(passing)


@pytest.mark.parametrize(
    ("text", "faces", "shown", "total"),
    [
        ("2d6!", (6, 2, 6, 1), "(6!, 2, 6!, 1)", 15),
        ("2d6r1", (1, 1, 4, 2), "(1 rerolled, 1 rerolled, 4, 2)", 6),
        ("3d6kh2+1", (5, 1, 3), "(5, 1 dropped, 3) + 1", 9),
        ("2d10>7", (7, 8), "(7, 8 passes)", 1),
        ("d20+3 adv", (4, 17), "(17) + 3 [(4) + 3 dropped]", 20),
    ],
)
def test_every_die_is_shown(text, faces, shown, total):
    assert read(text)[0].dice.throw(Faces(*faces)) == (shown, total)


def test_a_comma_parts_two_throws():
    assert [throw.text for throw in read("d20 hit, or not, 2d10")] == ["d20 hit, or not", "2d10"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("fish", "not dice"),
        ("12", "no dice"),
        ("3d", "how many sides"),
        ("3d6+", "at its end"),
        ("(3d6", "closing bracket"),
        ("3d6q", "at 'q'"),
        ("2d6 3", "at '3'"),
        ("1.5d6", "no dice"),
        ("4d6 kh3", "at 'kh3'"),
        ("4d6 drop lowest", "at 'drop lowest'"),
        ("d20 d6", "at 'd6'"),
        ("d20 climb +3", "at '+3'"),
        ("d20 climb adv", "at 'adv'"),
        ("d20+d4 adv", "which dice"),
        ("d20+3>=15", "at '>=15'"),
        ("d100<=45+10", "brackets"),
        ("2d6>=7", "none could"),
        ("d6x1,000", "comma"),
        ("2d6kh3", "out of 2"),
        ("d6/0", "divided by 0"),
        ("1d0", "at least 1 side"),
        ("999999999d6", "1,000 dice"),
        ("600d6, 600d6", "1,000 dice"),
        ("d99999999", "1,000,000"),
        ("d1!", "never stop"),
        ("d2r1!", "never stop"),
        ("1000d6" + "kh1" * 31, "at 'kh1"),
        ("(" * 500, "100 characters"),
    ],
)
def test_a_refusal_gives_the_place_or_the_limit(text, said):
    with pytest.raises(RefusedError) as refusal:
        read(text)
    assert said in str(refusal.value)


PIECES = [
    *[
        "d6",
        "2d2",
        "1",
        "0",
        "66",
        "d",
        "%",
        "F",
        "kh",
        "dl",
        "k",
        "r",
        "!",
        "+",
        "-",
        "x",
        "/",
        "(",
        ")",
        ">",
        "<=",
        "=",
        ",",
        "#",
        "adv",
        "é",
        "٣",
        "²",
    ],
    " ",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
def test_anything_is_thrown_or_refused(text):
    for typed in (text, f"3d6{text}"):
        try:
            throws = read(typed)
        except RefusedError:
            continue
        for throw in throws:
            assert read(throw.text) == [throw]
            assert isinstance(throw.dice.throw(Stream(1)).total, int)
