"""Finds names that lead back to themselves, or to far too much."""

from collections.abc import Iterator, Mapping, Sequence

from content.problems import Place, Problem

DEEPEST = 10
MOST_SLOTS = 1_000


def runaways(
    calls: Mapping[str, Sequence[Sequence[str]]], places: Mapping[str, Place]
) -> Iterator[Problem]:
    """The problems of names, each with alternatives that each call on other names."""
    sizes: dict[str, tuple[int, int]] = {}
    problems: list[Problem] = []

    def measure(name: str, trail: tuple[str, ...]) -> tuple[int, int]:
        """How many slots a name can come to, and how deep they go."""
        if name in trail:
            loop = " → ".join((*trail[trail.index(name) :], name))
            problems.append(
                Problem(places[name], f"This calls itself ({loop}).", "Break the loop.")
            )
            return 0, 0
        if name in calls and name not in sizes and len(trail) <= DEEPEST:
            rows = [[measure(called, (*trail, name)) for called in row] for row in calls[name]]
            size = max((sum(size + 1 for size, _ in row) for row in rows), default=0)
            sizes[name] = size, max((depth + 1 for row in rows for _, depth in row), default=0)
        return sizes.get(name, (0, 0))

    for name in calls:
        size, depth = measure(name, ())
        if size > MOST_SLOTS or depth > DEEPEST:
            limits = f"The limits are {DEEPEST} deep and {MOST_SLOTS:,} in all."
            problems.append(Problem(places[name], "This calls on too much.", limits))
    return iter(problems)
