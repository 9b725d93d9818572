"""How large a finished game's log is."""

from statistics import median

from tests.bench.players import SETTING, finished
from tests.bench.results import capped
from tests.games import GENERATED, SYSTEMS, WRITTEN

MOST_KILOBYTES = 150


def finished_games(installed):
    def kilobytes(*game):
        return finished(*game).save(installed.new_home() / "game.jsonl").stat().st_size / 1000

    for what, ids, most in (("tale", GENERATED, MOST_KILOBYTES), ("adventure", WRITTEN, None)):
        sizes = [kilobytes(id, system) for id in ids for system in SYSTEMS]
        name = f"A finished {what} on disk: median of {len(sizes)} (largest {max(sizes):.0f} KB)"
        yield capped(name, median(sizes), most, "KB")
    yield capped("A finished saga on disk", kilobytes(SETTING, SYSTEMS[0], True), None, "KB")
