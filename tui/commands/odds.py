"""`lonehand odds`."""

import json
from argparse import Namespace

from engine import systems
from engine.systems.seam.calculator import Given, Question
from tui.wording import odds_lines


def question(arguments: Namespace) -> Question:
    """The roll that a system's flags describe."""
    flags = {
        k.removeprefix("flag:"): v for k, v in vars(arguments).items() if k.startswith("flag:")
    }
    numbers = {name: value for name, value in flags.items() if isinstance(value, int)}
    texts = {name: value for name, value in flags.items() if isinstance(value, str)}
    return systems.load(arguments.system).calculator.pose(Given(numbers, texts))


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
