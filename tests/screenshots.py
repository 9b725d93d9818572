"""Remakes the README's pictures by playing the real app. Usage: python -m tests.screenshots"""

import os
import tempfile
from itertools import count
from pathlib import Path

from content.sagas import open_saga
from engine.play.prompts import PromptKind
from tests.tui.driving import drive, sit, still, until

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def picture(name, open_game, size, keys):
    async def play(pilot):
        await pilot.press(*keys)
        await pilot.pause()
        (FOLDER / f"{name}.svg").write_text(pilot.app.export_screenshot(), encoding="utf-8")

    drive(play, open_game, size)


def at_a_turn_or_over(game):
    return game.prompt is None or (
        game.prompt.kind is PromptKind.TURN and game.world.battle.round > 1
    )


def three_tales_in(game):
    return len(game.world.saga.chapters) == 3 and game.prompt.title == "Who needs you most?"


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONEHAND_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        still(hints=False)
        picture("scene", sit("drowned-bell", "v6", seed=2), (120, 40), ["2", "1", "1"])
        sittings = (until(sit("wasteland", "grid", seed), at_a_turn_or_over) for seed in count(1))
        fight = next(open_game for open_game in sittings if open_game.game.prompt)
        saga = until(sit(seed=3, loaded=open_saga("fantasy", 3)), three_tales_in)
        picture("saga", saga, (80, 32), ["m"])
        picture("fight", fight, (120, 40), ["enter", "enter"])


if __name__ == "__main__":
    main()
