"""Checks that each step of a log can follow from those before it."""

from engine.events import EVENTS, Answered, Aside, Began
from engine.timeline import Step, StepKind, Timeline
from saves.codec import ShapeError

_ASIDES = {kind for kind in EVENTS.values() if issubclass(kind, Aside)}


def take_step(timeline: Timeline, step: Step) -> None:
    """Add a step from a file. One that is impossible raises, and changes nothing."""
    if fault := _out_of_order(timeline, step):
        raise ShapeError(fault)
    if step.kind is StepKind.UNDO:
        timeline.add(step)
        return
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


def _out_of_order(timeline: Timeline, step: Step) -> str:
    """Why a step of this kind cannot have these events or come here, if it cannot."""
    kind, events, opens = step.kind, step.events, step.opens
    if opens is not None and not 0 <= opens <= len(events):
        return f"has 'opens' at {opens}, outside its {len(events)} events"
    kinds = list(map(type, events))
    if not timeline.steps:
        if kind is not StepKind.PLAY or kinds[:1] != [Began] or opens is None:
            return "is the first step, and should be a play that begins with the premise"
        del kinds[0]
    elif kind is StepKind.PLAY and kinds[:1] != [Answered]:
        return "is a play, and should start with an answer"
    if Began in kinds:
        return "begins the game a second time"
    if kind is StepKind.UNDO:
        if events or opens is not None:
            return "is an undo, and should hold nothing"
        return "" if timeline.can_undo else "is an undo with nothing to undo"
    if kind is StepKind.ASIDE:
        sound = len(events) == 1 and isinstance(events[0], Aside) and opens is None
        return "" if sound else "is an aside, and should hold one aside's event and no more"
    if not _ASIDES.isdisjoint(kinds):
        return "has an aside among the events of play"
    if kind is StepKind.RESTART and opens is None:
        return "is a restart, and lacks the key 'opens'"
    return "plays on after the ending" if timeline.world.result else ""
