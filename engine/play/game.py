"""A game as its player sees it: a prompt, an answer to it, and undo."""

from collections.abc import Callable

from engine.base.errors import RefusedError
from engine.base.event_bases import Aside, Event
from engine.base.text import one_line
from engine.play.live import LiveTable, MismatchError, Pause
from engine.play.prompts import Answer, Prompt
from engine.play.table import Table
from engine.state.events import Ruled
from engine.state.timeline import Position, Step, StepKind, Timeline
from engine.state.world import World

LONGEST_ANSWER = 2_000
RESTARTED = "The rules have changed since this was saved, so the last action starts again."

Command = Callable[[Table], None]
"""Plays the next short stretch of a game: one check, or one turn of a fight."""


class Game:
    """A game at its current prompt.

    Each step is handed to `save` before it counts, so if saving fails, nothing has happened.
    """

    def __init__(
        self,
        command: Command,
        timeline: Timeline | None = None,
        save: Callable[[Step, World], None] = lambda step, world: None,
    ) -> None:
        self.timeline = timeline or Timeline()
        self.prompt: Prompt | None = None
        """What the player is being asked, or `None` once the story is over."""
        self._command = command
        self._save = save
        if self.timeline.steps:
            self._find_prompt()
        else:
            self._commit(*self._run(StepKind.PLAY, Position()))

    @property
    def world(self) -> World:
        """The world as it stands."""
        return self.timeline.world

    def answer(self, key: str, typed: str = "") -> None:
        """Pick one of the prompt's options, and play on to the next prompt."""
        if self.prompt is None:
            raise RefusedError("The story is over.")
        if len(typed) > LONGEST_ANSWER:
            raise RefusedError(f"An answer can be at most {LONGEST_ANSWER:,} characters long.")
        answer = Answer(key, one_line(typed))
        self._commit(*self._run(StepKind.PLAY, self.timeline.position, answer))

    def aside(self, event: Aside) -> None:
        """Log something that leaves the prompt standing."""
        step, before = Step(StepKind.ASIDE, (event,)), self.world
        self._save(step, self.timeline.position.after(step).world)
        self.timeline.add(step)
        if self.world is not before:
            self._find_prompt()

    def undo(self) -> None:
        """Go back to the previous decision."""
        step = Step(StepKind.UNDO)
        self._save(step, self.timeline.before_last_decision().world)
        self.timeline.add(step)
        self._find_prompt()

    def _commit(self, step: Step, position: Position, prompt: Prompt | None) -> None:
        self._save(step, position.world)
        self.timeline.add(step, position)
        self.prompt = prompt

    def _find_prompt(self) -> None:
        """Run the unfinished command again, up to where it paused."""
        position = self.timeline.position
        if position.world.result:
            self.prompt = None
            return
        try:
            step, _, prompt = self._run(StepKind.PLAY, position)
        except (MismatchError, RefusedError):
            pass
        else:
            if not step.events and step.opens is None:
                self.prompt = prompt
                return
        world = position.settled()
        self._commit(*self._run(StepKind.RESTART, Position(world, world)))

    def _run(
        self, kind: StepKind, position: Position, answer: Answer | None = None
    ) -> tuple[Step, Position, Prompt | None]:
        """Run commands until one pauses or the story ends."""
        table = LiveTable(position.start, position.unfinished, answer)
        events: list[Event] = [Ruled(RESTARTED)] if kind is StepKind.RESTART else []
        opens = len(events) if events else None
        while True:
            try:
                self._command(table)
            except Pause as pause:
                events += table.fresh
                unfinished = position.unfinished if opens is None else ()
                paused = Position(table.world, table.start, (*unfinished, *table.fresh))
                return Step(kind, tuple(events), opens), paused, pause.prompt
            if table.logged:
                raise MismatchError
            events += table.fresh
            opens = len(events)
            if table.world.result:
                return Step(kind, tuple(events), opens), Position(table.world, table.world), None
            table = LiveTable(table.world)
