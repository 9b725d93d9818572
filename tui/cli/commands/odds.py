"""`lonehand odds`."""

import json
from argparse import ArgumentParser, Namespace

from tui.cli.roll_flags import add_systems, question
from tui.views.charts import odds_lines


def add_flags(parser: ArgumentParser) -> None:
    """What the command takes."""
    add_systems(parser)


def run(arguments: Namespace) -> None:
    """Print the exact chance of success, and chart the results."""
    asked = question(arguments)
    odds = asked.odds()
    fraction = f"{odds.chance.numerator}/{odds.chance.denominator}"
    if arguments.json:
        chart = [
            {"result": bar.label, "chance": bar.chance, "good": bar.good} for bar in odds.chart
        ]
        print(json.dumps({"success": fraction, "basis": odds.basis, "chart": chart}))
        return
    print("\n".join(odds_lines(odds, asked.axis)))
