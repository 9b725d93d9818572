"""Exports of a game that has just begun, with chosen events added."""

from contextlib import closing

from engine.state.timeline import Step, StepKind
from saves.export.formats import FORMATS
from tests.saves.logs import start


def rendered(format, *events, mechanics=True, party=None):
    with closing(start(party=party)) as open_game:
        timeline = open_game.game.timeline
    timeline.add(Step(StepKind.PLAY, events))
    return FORMATS[format].render(timeline, mechanics)
