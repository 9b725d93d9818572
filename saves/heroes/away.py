"""Finds the games that the roster's heroes are away in, and those whose endings wait."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice
from pathlib import Path

from engine.base.errors import RefusedError
from engine.heroes.roster import Finish, Roster, Veteran
from engine.state.events import Ended
from engine.state.timeline import Timeline
from saves.codec import ShapeError
from saves.home import saved_games
from saves.log.lines import Header, parse
from saves.log.reader import numbered_lines, opened, read_log
from saves.log.summary import glance


def game_of(veteran: Veteran) -> Path | None:
    """The game that a hero is in, or a branch of it, if one can be found."""
    if away := veteran.away:
        for path in _places(Path(away.path)):
            try:
                if glance(path).header.root == away.root:
                    return path
            except RefusedError:
                # A damaged game can be mended, so it keeps its heroes.
                if str(path) == away.path and os.path.isfile(path):  # noqa: PTH113 (never raises)
                    return path
    return None


def _places(likeliest: Path) -> Iterator[Path]:
    yield likeliest
    yield from saved_games()


def finish_of(header: Header, timeline: Timeline) -> Finish:
    """A finished game, as the roster needs to know it."""
    titles = (entry.text for entry in reversed(timeline.story) if isinstance(entry, Ended))
    return Finish(header.root, next(titles, ""), timeline.world)


def waiting_endings(roster: Roster, start: Path | None = None) -> Iterator[tuple[Path, Finish]]:
    """The finished games that have yet to pay out, the latest first, each read when asked for."""
    paid = set(roster.paid)
    for path in dropwhile(lambda path: start and path != start, saved_games()):
        with suppress(RefusedError):
            game = glance(path)
            if game.at.result and game.header.root not in paid and _may_pay(path, game.header):
                log = read_log(path)
                finish = finish_of(log.header, log.timeline)
                if finish.world.result and roster.owed(finish):
                    yield path, finish


def _may_pay(path: Path, header: Header) -> bool:
    """Whether anything is at stake, which version 1 says only in its first step."""
    if header.lonehand > 1:
        return header.stakes
    with opened(path) as file, suppress(ShapeError):
        for _, line in islice(numbered_lines(file), 2, 3):
            match parse(line):
                case {"events": [{"premise": {"stakes": False}}, *_]}:
                    return False
    return True
