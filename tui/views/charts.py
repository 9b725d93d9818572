"""Odds as lines of text."""

from engine.dice.odds import Odds

WIDEST_BAR = 40


def odds_lines(odds: Odds, axis: str = "result") -> list[str]:
    """Where some odds come from, with a chart."""
    chance, exactly = odds.chance, f"{odds.chance.numerator}/{odds.chance.denominator}"
    lines = [odds.basis, f"{float(chance):.2%} {odds.event or 'to succeed'}: exactly {exactly}"]
    if odds.chart:
        tallest = max(bar.chance for bar in odds.chart)
        width = max(len(label) for label in (axis, *(bar.label for bar in odds.chart)))
        lines += ["", f"{axis:>{width}}  chance (█ good for you, ░ not)"]
        for bar in odds.chart:
            drawn = ("█" if bar.good else "░") * round(bar.chance / tallest * WIDEST_BAR)
            lines.append(f"{bar.label:>{width}} {bar.chance:7.2%} {drawn}".rstrip())
    return lines
