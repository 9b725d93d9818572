"""A table whose dice and answers are given beforehand, for worked examples."""

from collections import deque
from collections.abc import Iterable

from engine.errors import RefusedError
from engine.events import Event
from engine.evolve import evolve
from engine.faces import checked
from engine.prompts import Answer, Prompt
from engine.streams import Stream
from engine.table import Roller, Table, faces_of
from engine.text import counted
from engine.world import World


class ScriptedTable(Table):
    """Throws the given faces, or the seed's if none are given, and takes defaults once out of
    answers."""

    def __init__(
        self,
        faces: Iterable[int] | None = None,
        answers: Iterable[str | Answer] = (),
        world: World | None = None,
        seed: int = 0,
    ) -> None:
        super().__init__(world or World())
        self.faces = None if faces is None else deque(faces)
        self.answers = deque(Answer(a) if isinstance(a, str) else a for a in answers)
        self.events: list[Event] = []
        self.prompts: list[Prompt] = []
        self._dice = Stream(seed, "dice")
        self._flavour = Stream(seed, "flavour")

    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        if self.faces is None:
            return tuple(self._dice.pick(faces_of(sides)) for _ in range(count))
        if len(self.faces) < count:
            raise RefusedError(
                f"Too few dice: the next throw is {f'{count}d{sides} {why}'.strip()}, "
                f"with {counted(len(self.faces), 'face')} left."
            )
        return checked([self.faces.popleft() for _ in range(count)], sides)

    def record(self, event: Event) -> None:
        self.events.append(event)
        self.world = evolve(self.world, event)

    def choose(self, prompt: Prompt) -> Answer:
        self.prompts.append(prompt)
        answer = self.answers.popleft() if self.answers else Answer(prompt.default)
        prompt.option(answer.key)
        return answer

    def flavour(self) -> Stream:
        return self._flavour

    def finish(self) -> None:
        """Refuse a script that has faces left over."""
        if self.faces:
            left = ", ".join(map(str, self.faces))
            raise RefusedError(f"Too many dice: the roll is over with {left} unused.")
