"""Every check of a whole adventure."""

from collections.abc import Iterator

from attrs import evolve

from content.check.advice import advice
from content.check.flow import flow_problems
from content.check.references import reference_problems
from content.check.tales import tale_advice
from content.problems import Problem, Weight
from engine.story.adventure import Adventure


def adventure_problems(
    adventure: Adventure, borrowed: set[tuple[str, str]], thorough: bool, whole: bool
) -> Iterator[Problem]:
    """Every problem, at a line that the author can edit."""
    for problem in reference_problems(adventure):
        if problem.place[:2] in borrowed:
            fix = "Declare what Writing tales lists under The deck."
            yield Problem(("borrows",), f"In the borrowed scenes: {problem.fault}", fix)
        else:
            yield problem
    if not whole:
        return
    advised = (*advice(adventure), *tale_advice(adventure)) if thorough else ()
    for problem in (*flow_problems(adventure, thorough), *advised):
        if problem.place[:2] not in borrowed:
            yield problem
        elif problem.weight is Weight.DEAD_END:
            yield evolve(problem, place=("route",), fix="End the route with a scene or an ending.")
