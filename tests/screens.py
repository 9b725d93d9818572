"""Measures how often a step of the story fits the screen, for docs/measurements.md.

Usage: python -m tests.screens [GAMES_A_CELL [COLUMNS ROWS]]

The sensible bot plays every adventure under every system, and the app shows each step.
"""

import os
import sys
from collections import Counter
from itertools import product
from tempfile import TemporaryDirectory

from engine.base.streams import Stream
from engine.bots.players import sensible_bot
from tests.games import GENERATED, SYSTEMS, WRITTEN
from tests.tui.driving import drive, sit, still


def watch(open_game, size, counts):
    async def play(pilot):
        game, page, chance = open_game.game, pilot.app.screen, Stream("screens")
        while game.prompt:
            kind = "fight" if game.world.fight else "story"
            counts[kind, "steps"] += 1
            counts[kind, "fit"] += not page._stage.story.unread
            game.answer(sensible_bot(game.prompt, game.world, chance).key)
            page.update()
            await pilot.pause()

    drive(play, open_game, size)


def main(games=1, columns=80, rows=24):
    counts = Counter()
    with TemporaryDirectory() as os.environ["LONEHAND_HOME"]:
        still(hints=False)
        cells = product((*WRITTEN, *GENERATED), SYSTEMS, range(int(games)))
        for seed, (adventure, system, _) in enumerate(cells):
            watch(sit(adventure, system, seed), (int(columns), int(rows)), counts)
    for kind in ("story", "fight"):
        share = counts[kind, "fit"] / counts[kind, "steps"]
        print(f"{kind}: {share:.0%} of {counts[kind, 'steps']} steps need no reading on")


if __name__ == "__main__":
    main(*sys.argv[1:])
