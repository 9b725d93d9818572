"""Measures the story's menus for each ready hero, for docs/measurements.md.

Usage: python -m tests.choices [GAMES_AN_ADVENTURE]

The sensible bot plays. Only the author's choices count. Under advantage, a hero has no band.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from engine import systems
from engine.bots.players import sensible_bot
from engine.bots.simulation import play_with
from engine.gm.rulings.attempts import POOR
from engine.gm.scenes.journey import choice_key
from tests import games
from tui.cli.main import collect_seldom

LONG_SHOT = 0.1
COLUMNS = ("System", "Hero", "Menus", "Under 10%", "Highlighted", "Two to weigh", "Hero's rolls")


def count_menu(prompt, world, counts):
    beat = choice_key(world, 0).removesuffix("0")
    written = [o for o in prompt.options if o.key.startswith(beat) and not o.under]
    chances = [option.odds.chance for option in written if option.odds]
    default = prompt.option(prompt.default)
    counts["menus"] += 1
    counts["rolled"] += len(chances)
    counts["long shots"] += sum(chance < LONG_SHOT for chance in chances)
    counts["weighed"] += sum(not o.odds or o.odds.chance >= POOR for o in written) > 1
    if default.odds:
        counts["defaults"] += 1
        counts["highlighted"] += default.odds.chance < LONG_SHOT
        counts["own"] += world.people[default.key.split("/")[1]].hero


def row(system, number, each):
    sheets, counts = systems.load(system).sheets, Counter()
    party = sheets.party([sheets.ready[number]])

    def bot(prompt, world, chance):
        if prompt.title == "What do you do?":
            count_menu(prompt, world, counts)
        return sensible_bot(prompt, world, chance)

    for seed, adventure in enumerate((*games.WRITTEN, *games.GENERATED) * each):
        play_with(bot, games.begin(games.script(adventure, system, seed), seed, party))
    cells = (
        system,
        sheets.ready[number].trade,
        str(counts["menus"]),
        f"{counts['long shots'] / counts['rolled']:.1%}",
        str(counts["highlighted"]),
        f"{counts['weighed'] / counts['menus']:.0%}",
        f"{counts['own'] / counts['defaults']:.0%}",
    )
    return f"| {' | '.join(cells)} |"


def main(each=10):
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    with ProcessPoolExecutor(initializer=collect_seldom) as pool:
        jobs = [
            pool.submit(row, system, number, int(each))
            for system in games.SYSTEMS
            for number in range(len(systems.load(system).sheets.ready))
        ]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
