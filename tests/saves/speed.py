"""Times the loading of a long game against `eventsourcing`: `python -m tests.saves.speed`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

EVENTS = 100_000


def best(act):
    """The least processor time that something takes in three tries."""
    times = []
    for _ in range(3):
        start = time.process_time()
        act()
        times.append(time.process_time() - start)
    return min(times)


def play(path, events, shunned):
    """Write a log of free play by a random bot, which undoes any death and avoids some options."""
    from attrs import evolve

    from content.library import open_listing
    from engine.bots import random_bot
    from engine.streams import Stream
    from saves.branch import new_header
    from saves.writer import Writer
    from tests.games import SHELF, game

    played, chance, count = game("sandbox", "v6"), Stream(1, "bot"), 0
    steps = played.timeline.steps
    while count < events:
        if (prompt := played.prompt) is None:
            for _ in range(min(chance.below(40) + 1, len(steps) - 1)):
                count -= len(steps[-1].events)
                played.undo()
            continue
        options = tuple(option for option in prompt.options if option.key not in shunned)
        played.answer(random_bot(evolve(prompt, options=options), played.world, chance).key)
        count += len(steps[-1].events)
    source = open_listing(SHELF["sandbox"], 1).source
    Writer.create(path, new_header(played.world), source, steps).close()


def load(path):
    """Report on loading a log, in a process that has done nothing else."""
    from saves.log import read_log

    seconds, log = best(lambda: read_log(path)), read_log(path)
    status = Path("/proc/self/status").read_text()
    megabytes = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    size = f"{log.events:,} events, {len(log.timeline.world.people):,} people"
    print(f"{size}: {seconds:.2f} s, {log.events / seconds:,.0f} a second, {megabytes} MB")


def rival(folder):
    """Report on rebuilding one aggregate from SQLite."""
    from eventsourcing.application import Application
    from eventsourcing.domain import Aggregate, event

    global Tale  # The library finds a class by its name in the module.

    class Tale(Aggregate):
        @event("Told")
        def tell(self, text):
            self.text = text

    store = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": f"{folder}/tale.db"}
    application, tale = Application(env=store), Tale()
    for _ in range(EVENTS):
        tale.tell("You swing, and miss.")
    application.save(tale)
    seconds = best(lambda: application.repository.get(tale.id))
    print(f"eventsourcing: {seconds:.2f} s, {EVENTS / seconds:,.0f} a second")


def main():
    with tempfile.TemporaryDirectory() as folder:
        rival(folder)
        few = ("end", "person", "adjust")
        for events, shunned in ((EVENTS // 4, few), (EVENTS, few), (EVENTS, ("end", "adjust"))):
            play(path := Path(folder, f"{events}-{len(shunned)}.jsonl"), events, shunned)
            subprocess.run([sys.executable, "-m", __spec__.name, path], check=True)


if __name__ == "__main__":
    load(Path(sys.argv[1])) if sys.argv[1:] else main()
