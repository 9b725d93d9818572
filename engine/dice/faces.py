"""Reads the faces of real dice as people type them."""

import re
from collections.abc import Sequence

from engine.base.errors import RefusedError
from engine.base.text import counted
from engine.dice.dice import faces_of


def numbers(typed: str) -> list[int]:
    """The numbers in a list such as "1 2 4" or "1,2,4"."""
    words = re.findall(r"[^\s,;]+", typed)
    for word in words:
        if not word.isdecimal() or len(word) > 100:
            raise RefusedError(f"{word[:20]!r} is not a number on a die.")
    return [int(word) for word in words]


def checked(faces: Sequence[int], sides: int) -> tuple[int, ...]:
    """The faces, if such a die has them. A d100's 100 is its 00, and a d10's 0 is its 10."""
    same = {100: {100: 0}, 10: {0: 10}}.get(sides, {})
    read = tuple(same.get(face, face) for face in faces)
    for face in read:
        if face not in faces_of(sides):
            raise RefusedError(f"A d{sides} cannot show {face}.")
    return read


def typed_faces(typed: str, count: int, sides: int) -> tuple[int, ...]:
    """The faces of one throw. Those of small dice may be run together: "124"."""
    faces = numbers(re.sub(r"(?<=\d)(?=\d)", " ", typed) if sides < 10 else typed)
    if len(faces) != count:
        raise RefusedError(f"That is {counted(len(faces), 'die', 'dice')}; this roll has {count}.")
    return checked(faces, sides)
