"""Whether a log that can be replayed can also be played on."""

from content.loader import from_source
from content.sagas import master_of
from engine import systems
from engine.base.errors import RefusedError
from engine.gm.resumable import misfit
from engine.gm.script import Script
from engine.play.game import Game
from engine.state.timeline import Position, Step, StepKind, Timeline
from saves.home import home
from saves.log.reader import DamagedError, Log

_HEADER_LINE, _ADVENTURE_LINE = 1, 2


def script_of(log: Log, steps: int | None = None) -> Script:
    """A log's adventure and rules, if they can take up its game: after so many steps, or all."""
    try:
        system = systems.load(log.header.system[:40])
    except RefusedError as refusal:
        fault = f"{refusal} The game can still be replayed or exported"
        raise DamagedError(log.path, _HEADER_LINE, fault) from None
    try:
        script = Script(from_source(log.source).adventure, system)
    except RefusedError as refusal:
        raise DamagedError(log.path, _ADVENTURE_LINE, str(refusal)) from None
    timeline = log.timeline
    good, fault = steps or len(timeline.steps), ""
    while good and (found := unplayable(script, timeline.position_after(good))):
        good, fault = good - 1, found
    if fault:
        raise DamagedError(log.path, timeline.steps[good].line, fault, good)
    return script


def unplayable(script: Script, position: Position) -> str:
    """Why play cannot go on from a position, if it cannot."""
    if position.world.result:
        return ""
    master = master_of(script, home=home())
    try:
        if fault := misfit(master.script_in(position.start), position.start):
            return fault
    except RefusedError as refusal:
        return str(refusal)
    trial = Timeline()
    trial.add(Step(StepKind.PLAY), position)
    try:
        Game(master, trial)
    except Exception as error:
        # A step is saved only once its prompt has been made, so these rules never saved this one.
        return f"the rules cannot play on from here ({error!r:.80})"
    return ""
