"""Recasts the foes of a practice fight."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.vocabulary import Threat
from engine.state.people import Profile


def recast(foes: Sequence[Profile], threats: Sequence[Threat]) -> list[Profile]:
    """A foe for each threat, the last being repeated if there are too few."""
    last = len(foes) - 1
    return [evolve(foes[min(n, last)], threat=threat) for n, threat in enumerate(threats)]
