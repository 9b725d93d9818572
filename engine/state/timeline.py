"""A log's steps as they stand after undos, and the world at any of them."""

from enum import StrEnum, auto
from math import ceil

from attrs import field

from engine.base.errors import RefusedError
from engine.base.event_bases import Aside, Entry, Event
from engine.base.records import record
from engine.state.aside_events import Noted, NoteRevised
from engine.state.fold import fold
from engine.state.world import World

CHECKPOINT_EVERY = 8
MOST_CHECKPOINTS = 256
"""Past this many, every other one is dropped, so a long game keeps no more worlds than that."""


class StepKind(StrEnum):
    """What one line of a log does."""

    PLAY = auto()
    """An answer and all that followed it, up to the next prompt. The first has no answer."""
    ASIDE = auto()
    UNDO = auto()
    RESTART = auto()
    """The unfinished command was begun again, because the rules had changed under it."""


@record
class Step:
    """The events that are saved together or not at all."""

    kind: StepKind
    events: tuple[Event, ...] = ()
    opens: int | None = None
    """Where among the events the unfinished command starts, if it starts in this step."""
    line: int = field(default=0, eq=False)
    """Its line in the file that it was read from, if it was."""


@record
class Position:
    """The world, and what it takes to run the unfinished command again."""

    world: World = field(factory=World)
    start: World = field(factory=World)
    unfinished: tuple[Event, ...] = ()

    def settled(self) -> World:
        """The world without the unfinished command, but with the player's asides."""
        return fold(self.start, (event for event in self.unfinished if isinstance(event, Aside)))

    def after(self, step: Step) -> "Position":
        """The position one step on."""
        if step.opens is None:
            world = fold(self.world, step.events)
            if step.kind is StepKind.ASIDE and world is self.world:
                return self
            if step.kind is StepKind.ASIDE and not self.unfinished:
                # Nothing has happened in this command yet, so its menu can take in a new name.
                return Position(world, world)
            return Position(world, self.start, self.unfinished + step.events)
        before = self.settled() if step.kind is StepKind.RESTART else self.world
        start = fold(before, step.events[: step.opens])
        unfinished = step.events[step.opens :]
        return Position(fold(start, unfinished), start, unfinished)


class Timeline:
    """The steps in force. It needs only the log, so it serves play and replay alike."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.story: list[Entry] = []
        """Every entry of those steps, in order. Undo shortens this same list."""
        self.told: list[int] = []
        """For each step, the length of the story once it is told."""
        self.notes: list[int | None] = []
        """Where each note is in the story, unless it has been deleted."""
        self.position = Position()
        self.undos = 0
        self.asides = 0
        self._plays = 0
        self._checkpoints: list[Position] = []
        # The positions last walked from a checkpoint, since the next undo or step back is nearby.
        self._walked: list[Position] = []
        self._walked_from = -1
        self._spacing = CHECKPOINT_EVERY

    @property
    def world(self) -> World:
        """The world as it stands."""
        return self.position.world

    @property
    def can_undo(self) -> bool:
        """Whether there is a decision to take back."""
        return self._plays > 1

    def add(self, step: Step, position: Position | None = None) -> None:
        """Take in the next line of the log, with the position that it leads to if that is known.

        A step that cannot follow raises, and leaves the timeline as it is.
        """
        if step.kind is StepKind.UNDO:
            self._undo()
            return
        self._append(step, position or self.position.after(step))
        self.asides += step.kind is StepKind.ASIDE

    def position_after(self, count: int) -> Position:
        """The position once that many steps have been taken."""
        if count >= len(self.steps):
            return self.position
        nearest, further = divmod(count, self._spacing)
        start = count - further
        if self._walked_from != start:
            self._walked_from, self._walked = start, [self._checkpoints[nearest]]
        for step in self.steps[start + len(self._walked) - 1 : count]:
            self._walked.append(self._walked[-1].after(step))
        return self._walked[further]

    def before_last_decision(self) -> Position:
        """The position that an undo would go back to, asides apart."""
        return self.position_after(self._last_decision())

    def _last_decision(self) -> int:
        if not self.can_undo:
            raise RefusedError("There is nothing to undo.")
        last = len(self.steps) - 1
        while self.steps[last].kind is not StepKind.PLAY:
            last -= 1
        return last

    def _append(self, step: Step, position: Position) -> None:
        if len(self.steps) % self._spacing == 0:
            self._checkpoints.append(self.position)
            if len(self._checkpoints) > MOST_CHECKPOINTS:
                del self._checkpoints[1::2]
                self._spacing *= 2
        self.position = position
        self.steps.append(step)
        for event in step.events:
            if isinstance(event, Entry):
                if isinstance(event, Noted):
                    self.notes.append(len(self.story))
                self.story.append(event)
            elif isinstance(event, NoteRevised):
                self._revise(event)
        self.told.append(len(self.story))
        self._plays += step.kind is StepKind.PLAY

    def _revise(self, revision: NoteRevised) -> None:
        known = 0 < revision.number <= len(self.notes)
        if not known or (at := self.notes[revision.number - 1]) is None:
            return
        if revision.text:
            self.story[at] = Noted(revision.text, revision.about)
            return
        del self.story[at]
        self.told[:] = (told - (told > at) for told in self.told)
        self.notes[:] = (None if n is None or n == at else n - (n > at) for n in self.notes)

    def _undo(self) -> None:
        last = self._last_decision()
        asides = [step for step in self.steps[last:] if step.kind is StepKind.ASIDE]
        self.position = self.position_after(last)
        del self.story[self.told[last - 1] :]
        del self.notes[len(self.notes) - sum(isinstance(s.events[0], Noted) for s in asides) :]
        del self.steps[last:], self.told[last:], self._walked[last - self._walked_from + 1 :]
        del self._checkpoints[ceil(last / self._spacing) :]
        self._plays -= 1
        self.undos += 1
        for step in asides:
            self._append(step, self.position.after(step))
