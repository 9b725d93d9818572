"""Checks that each step of a log can follow from those before it."""

from engine.base.event_bases import Aside, Event
from engine.state.events import EVENTS, Answered, Began
from engine.state.timeline import Step, StepKind, Timeline
from saves.codec import ShapeError

_NOT_IN_PLAY = {kind for kind in EVENTS.values() if issubclass(kind, Aside | Began)}


def take_step(timeline: Timeline, step: Step) -> None:
    """Add a step from a file. One that is impossible raises, and changes nothing."""
    if fault := _fault(timeline, step):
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


def _fault(timeline: Timeline, step: Step) -> str:
    """Why a step cannot have its events or come where it does, if it cannot."""
    opens = step.opens is not None
    if not timeline.steps:
        if step.kind is not StepKind.PLAY or not _starts_with(step, Began) or not opens:
            return "is the first step, and should be a play that begins with the premise"
        return _story(timeline, step, 1)
    match step.kind:
        case StepKind.PLAY:
            if not _starts_with(step, Answered):
                return "is a play, and should start with an answer"
            return _story(timeline, step, 1)
        case StepKind.RESTART:
            return _story(timeline, step, 0) if opens else "is a restart, and lacks the key 'opens'"
        case StepKind.ASIDE:
            sound = len(step.events) == 1 and _starts_with(step, Aside) and not opens
            return "" if sound else "is an aside, and should hold one aside's event and no more"
        case StepKind.UNDO:
            if step.events or opens:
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
