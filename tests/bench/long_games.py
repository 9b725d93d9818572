"""What a very long game costs, beside a short one."""

from functools import partial
from itertools import cycle

from saves.export.formats import FORMATS
from saves.log.reader import read_log
from tests.bench.launch import PLAYING, seconds_to_open
from tests.bench.players import CALLS, long_log
from tests.bench.results import capped, compared, in_turns
from tests.bench.terminal import COLUMNS, LEFT

SHORT, MIDDLING, LONG = 200, 10_000, 100_000
PRESSES = 30
MOST_MEGABYTES = 200


def _logs(installed, *lengths):
    return [long_log(installed.new_home(), events) for events in lengths]


def _flat(what, rounds, act, terminals):
    times = in_turns(rounds, *(partial(act, terminal) for terminal in terminals))
    return compared(f"{what} at {LONG:,} events", *times, f"{SHORT} events", 1.25)


def _open(installed, logs, ready, *command):
    return [installed.open([installed.lonehand, *command, log], ready) for log in logs]


def at_length(installed):
    """The first line of each menu leads through a check and back. Both games get the same checks,
    and it is those that are replayed and undone."""
    logs = _logs(installed, LONG, SHORT)
    long, short = games = _open(installed, logs, CALLS, "resume")
    with long, short:
        yield _flat("A key", 3 * PRESSES, lambda app: app.press("1"), games)
        yield _replay_step(installed, logs)
        yield _flat("An undo", PRESSES, lambda app: app.press("u"), games)
        widths = {app: cycle((COLUMNS - 10, COLUMNS)) for app in games}
        yield _flat("A resize", PRESSES // 2, lambda app: app.resize(next(widths[app])), games)
    assert read_log(logs[1]).timeline.undos == PRESSES
    yield _plain_answer(installed)


def _replay_step(installed, logs):
    long, short = replays = _open(installed, logs, "Paused", "replay")
    with long, short:
        for app in replays:
            app.press("G")
        return _flat("A replay step", PRESSES, lambda app: app.press(LEFT), replays)


def _plain_answer(installed):
    long, short = both = _open(installed, _logs(installed, LONG, SHORT), CALLS, "resume", "--plain")
    with long, short:
        return _flat(
            "An answer in plain mode",
            5 * PRESSES,
            lambda game: game.press("1\n", until="(default", quiet=0.01),
            both,
        )


def loading(installed):
    (log,) = _logs(installed, LONG)
    counts = set()

    def load(*program):
        events, seconds = installed.run(installed.program(*program))[1].split()
        counts.add(int(events))
        return float(seconds)

    theirs = partial(load, "load_eventsourcing", log, log.with_suffix(".sqlite"))
    times = in_turns(2, partial(load, "load_ours", log), theirs)
    (events,) = counts
    yield compared(f"Loading {events:,} events", *times, "`eventsourcing`", 0.5)


def growth(installed):
    logs = _logs(installed, LONG, MIDDLING)
    commands = {"verify": ["verify"]} | {
        f"export as {name}": ["export", "--format", name] for name in FORMATS
    }

    def resume(log):
        return seconds_to_open(installed.open([installed.lonehand, "resume", log], PLAYING))

    def run(arguments, log):
        return installed.run([installed.lonehand, *arguments, log])[0]

    timers = {"resume": resume} | {name: partial(run, words) for name, words in commands.items()}
    for name, timer in timers.items():
        times = in_turns(2, *(partial(timer, log) for log in logs))
        what = f"{name[0].upper()}{name[1:]} at {LONG:,} events"
        yield compared(what, *times, f"{MIDDLING:,} events", 10)
        peak = installed.new_home() / "peak"
        watched = installed.program("peak_memory", peak, installed.lonehand)
        if name in commands:
            installed.run([*watched, *commands[name], logs[0]])
        else:
            with installed.open([*watched, "resume", logs[0]], PLAYING) as app:
                app.quit()
        yield capped("The same: peak memory", float(peak.read_text()), MOST_MEGABYTES, "MB")
