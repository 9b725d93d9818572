"""Checks that each step of a log can follow from those before it."""

from engine.base.event_bases import Aside, Event
from engine.state.events import EVENTS, Answered, Began
from engine.state.timeline import Step, StepKind, Timeline
from saves.codec import ShapeError

_NOT_IN_PLAY = {kind for kind in EVENTS.values() if issubclass(kind, Aside | Began)}


def take_step(timeline: Timeline, step: Step) -> None:
    """Add a step from a file. One that is impossible raises, and changes nothing."""
    if fault := (_FAULTS[step.kind] if timeline.steps else _first)(timeline, step):
        raise ShapeError(fault)
    try:
        position = timeline.position.after(step)
    except KeyError as error:
        raise ShapeError(f"refers to {error.args[0][:40]!r}, which cannot be so there") from None
    except LookupError as error:
        raise ShapeError(f"cannot happen, because {error}") from None
    for world in (position.start, position.world):
        if not (world.party and world.people[world.party[0]].hero):
            raise ShapeError("leaves the game without a hero")
    timeline.add(step, position)


def _first(timeline: Timeline, step: Step) -> str:
    if step.kind is not StepKind.PLAY or not _starts_with(step, Began) or step.opens is None:
        return "is the first step, and should be a play that begins with the premise"
    return _story(timeline, step, 1)


def _play(timeline: Timeline, step: Step) -> str:
    if not _starts_with(step, Answered):
        return "is a play, and should start with an answer"
    return _story(timeline, step, 1)


def _restart(timeline: Timeline, step: Step) -> str:
    if step.opens is None:
        return "is a restart, and lacks the key 'opens'"
    return _story(timeline, step, 0)


def _aside(timeline: Timeline, step: Step) -> str:
    sound = len(step.events) == 1 and _starts_with(step, Aside) and step.opens is None
    return "" if sound else "is an aside, and should hold one aside's event and no more"


def _undo(timeline: Timeline, step: Step) -> str:
    if step.events or step.opens is not None:
        return "is an undo, and should hold nothing"
    return "" if timeline.can_undo else "is an undo with nothing to undo"


def _starts_with(step: Step, kind: type[Event]) -> bool:
    return bool(step.events) and isinstance(step.events[0], kind)


def _story(timeline: Timeline, step: Step, start: int) -> str:
    """What is wrong with a step that moves the story, apart from the events before `start`."""
    if step.opens is not None and not 0 <= step.opens <= len(step.events):
        return f"has 'opens' at {step.opens}, outside its {len(step.events)} events"
    for event in step.events[start:]:
        if type(event) in _NOT_IN_PLAY:
            return f"cannot have the event {event.tag!r} in the middle of play"
    return "plays on after the ending" if timeline.position.world.result else ""


_FAULTS = {
    StepKind.PLAY: _play,
    StepKind.RESTART: _restart,
    StepKind.ASIDE: _aside,
    StepKind.UNDO: _undo,
}
"""For each kind of step, what says why it cannot have its events or come where it does."""
