"""The table of a real game: logged answers first, then seeded dice, else a pause for the player."""

from collections import deque
from collections.abc import Iterable

from engine.base.errors import RefusedError
from engine.base.event_bases import Aside, Event
from engine.base.streams import Stream
from engine.dice.dice import Roller, faces_of
from engine.dice.faces import typed_faces
from engine.play.prompts import Answer, Option, Prompt, PromptKind
from engine.play.table import Table
from engine.state.events import Answered
from engine.state.fold import evolve
from engine.state.world import World


class Pause(Exception):  # noqa: N818 (control flow, not a fault)
    """Unwinds a rule that needs an answer which nobody has given."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class MismatchError(Exception):
    """The rules no longer do what the log says that they did."""


class LiveTable(Table):
    """Runs one command, matching the events that an earlier run of it left in the log."""

    def __init__(self, world: World, logged: Iterable[Event] = (), answer: Answer | None = None):
        super().__init__(world)
        self.logged = deque(logged)
        self.fresh: list[Event] = []
        self._answer = answer
        fight = world.fight
        self._moment = f"{world.scene.visit}.{world.fights}"
        if fight:
            self._moment += f".{fight.round}.{fight.turn}"
        self._key_streams()

    def _key_streams(self) -> None:
        self._dice = Stream(self.world.premise.seed, "dice", self._moment)
        self._flavour = Stream(self.world.premise.seed, "flavour", self._moment)

    def flavour(self) -> Stream:
        return self._flavour

    def record(self, event: Event) -> None:
        if not self.logged:
            self.fresh.append(event)
        elif self.logged.popleft() != event:
            raise MismatchError
        seed = self.world.premise.seed
        self.world = evolve(self.world, event)
        if self.world.premise.seed != seed:
            self._key_streams()

    def choose(self, prompt: Prompt) -> str:
        while self.logged and isinstance(self.logged[0], Aside):
            self.world = evolve(self.world, self.logged.popleft())
        answer = self._next_answer(prompt)
        option = prompt.option(answer.key)
        if option.asks and not answer.typed:
            raise RefusedError(f"That needs a few words. {option.asks}")
        self.typed = answer.typed if option.asks else ""
        # Dice follow from the option taken, so a bad roll cannot be spent on another one.
        self._moment += f"/{answer.key}#{self.world.scene.taken.get(answer.key, 0)}"
        self._key_streams()
        self.record(Answered(answer.key, option.label, self.typed))
        return answer.key

    def _next_answer(self, prompt: Prompt) -> Answer:
        if self.logged:
            logged = self.logged[0]
            if not isinstance(logged, Answered) or all(o.key != logged.key for o in prompt.options):
                raise MismatchError
            return Answer(logged.key, logged.typed)
        answer, self._answer = self._answer, None
        if answer is None:
            raise Pause(prompt)
        return answer

    def roll(
        self, by: Roller, count: int, sides: int = 6, *, why: str = "", splits: tuple[int, ...] = ()
    ) -> tuple[int, ...]:
        if by.player and count and self.world.physical_dice:
            request = f"roll {count}d{sides} {why}".strip()
            options = (
                Option("faces", "Your dice show", asks=f"{by.name}: {request}. What do they show?"),
                Option("roll", "Let the game roll these"),
            )
            self.choose(Prompt(PromptKind.DICE, f"{by.name}: {request}", options, "roll"))
            if self.typed:
                return typed_faces(self.typed, count, sides)
        faces = faces_of(sides)
        return tuple(self._dice.pick(faces) for _ in range(count))
