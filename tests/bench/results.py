"""What was measured, held against its target."""

from statistics import median, quantiles
from typing import NamedTuple


class Result(NamedTuple):
    """A row of the table."""

    what: str
    ours: str
    baseline: str
    ratio: str
    target: str
    met: bool | None
    """Nothing, if it has no target."""


def percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 2}f} ms"


def compared(what, ours, baseline, against, most=None):
    """A time beside its baseline's, and perhaps the most times that which it may be."""
    ratio = ours / baseline
    beside = f"{duration(baseline)} ({against})"
    target, met = (f"≤ {most:g}x", ratio <= most) if most else ("", None)
    return Result(what, duration(ours), beside, f"{ratio:.2f}x", target, met)


def capped(what, ours, most, unit):
    """A figure that has no baseline, and may have a limit."""
    target, met = (f"≤ {most:g} {unit}", ours <= most) if most else ("", None)
    return Result(what, f"{ours:.1f} {unit}", "", "", target, met)


def in_turns(rounds, *measures):
    """The median time of each measure, when they take turns."""
    times = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def table(results):
    rows = [("What", "Ours", "Baseline", "Ratio", "Target", "Result"), ("---",) * 6]
    verdicts = {True: "met", False: "**missed**", None: ""}
    rows += [(*result[:-1], verdicts[result.met]) for result in results]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
