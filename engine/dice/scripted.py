"""Dice whose faces are given beforehand, for worked examples."""

from collections.abc import Callable, Iterable

from engine.base.errors import RefusedError
from engine.base.event_bases import Event
from engine.base.streams import Stream
from engine.base.text import counted
from engine.dice.dice import Dice, Roller, faces_of
from engine.dice.faces import checked


class ScriptedDice(Dice):
    """Throws the given faces, or the seed's if none are given, and takes every default."""

    def __init__(self, faces: Iterable[int] | None = None, seed: int = 0) -> None:
        self.faces = None if faces is None else list(faces)
        self.events: list[Event] = []
        self._chance = Stream(seed, "dice")

    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        if self.faces is None:
            return tuple(self._chance.pick(faces_of(sides)) for _ in range(count))
        thrown = checked(self.faces[:count], sides)
        if len(thrown) < count:
            raise RefusedError(
                f"Too few dice: the next throw is {f'{count}d{sides} {why}'.strip()}, "
                f"with {counted(len(self.faces), 'face')} left."
            )
        del self.faces[:count]
        return thrown

    def show(self, event: Callable[[], Event]) -> None:
        self.events.append(event())

    def finish(self) -> None:
        """Refuse a script that has faces left over."""
        if self.faces:
            left = ", ".join(map(str, self.faces))
            raise RefusedError(f"Too many dice: the roll is over with {left} unused.")
