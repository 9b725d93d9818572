"""Reads a game's log, and trusts nothing in it."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from engine.base.errors import RefusedError
from engine.base.records import record
from engine.state.saga_events import TaleClosed
from engine.state.timeline import Step, Timeline
from engine.state.world import World
from saves.atomic import refusing
from saves.codec import ShapeError
from saves.log.lines import LONGEST_LINE, Header, NotJsonError, read_header, read_source, read_step
from saves.log.order import take_step
from saves.shell import quoted

TORN = "The last step was cut short when it was being saved, so it is lost. All before it is here."

_TALE_CLOSED = f'"{TaleClosed.tag}"'.encode()


class DamagedError(RefusedError):
    """A line of a log is at fault. So many `steps` before it can still be branched from."""

    def __init__(self, path: Path, line: int, fault: str, steps: int = 0) -> None:
        self.path, self.steps = path, steps
        self.fault = f"{path}, line {line}: {fault.rstrip('.')}."
        remedy = (
            "\nThe file is left as it is. For a copy to play on from the last good step: "
            f"lonehand branch {quoted(path)} --step {steps}"
        )
        super().__init__(self.fault + remedy if steps else self.fault)


@record
class Log:
    """A game as its file has it."""

    path: Path
    header: Header
    source: dict[str, Any]
    """The adventure that it was started from. Only playing on needs it."""
    timeline: Timeline
    events: int
    """How many the file holds, undone or not."""
    sound: int
    """Where in the file the last good line ends."""
    torn: bool
    """Whether a last line was cut short, and so left out."""
    gaps: tuple[str, ...] = ()
    """A sentence for each tale of a saga that could not all be read."""

    @property
    def remarks(self) -> list[str]:
        """Whatever was left out."""
        return [*self.gaps, TORN] if self.torn else [*self.gaps]


def read_log(path: Path) -> Log:
    """The game in a file, which is left as it is."""
    log, damage = read_sound_part(path)
    if damage:
        raise damage
    return log


def read_sound_part(path: Path) -> tuple[Log, DamagedError | None]:
    """The game as far as its first damaged step, and the damage if there is any."""
    with opened(path) as file:
        lines = numbered_lines(file)
        header, source = _opening(path, lines)
        timeline, events, sound, torn, damage = Timeline(), 0, 0, False, None
        gaps: list[str] = []
        for number, line in lines:
            # A saga can be taken up again wherever its heroes come home.
            closes, before = _TALE_CLOSED in line, timeline.position.world
            if damage and not closes:
                continue
            try:
                read = read_step(line, header.lonehand)
                take_step(timeline, Step(read.step, read.events, read.opens, number))
            except ShapeError as error:
                if torn := isinstance(error, NotJsonError) and not line.endswith(b"\n"):
                    break
                damage = damage or DamagedError(path, number, _sentence(error), len(timeline.steps))
                if not before.saga:
                    break
                continue
            if closes and (damage or not before.ending):
                gaps += _gap(timeline.world, damage)
            events, sound, damage = events + len(read.events), file.tell(), None
    if not timeline.steps:
        raise damage or _cut_short(path)
    return Log(path, header, source, timeline, events, sound, torn, tuple(gaps)), damage


def _gap(world: World, damage: DamagedError | None) -> Iterator[str]:
    """What to say of a saga's latest tale, of which some could not be read."""
    for chapter in world.saga.chapters[-1:] if world.saga else ():
        fault = f"is damaged ({damage.fault.rstrip('.')})" if damage else "is missing"
        yield f"Part of the tale “{chapter.hook.title}” {fault}. The saga goes on from its end."


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """A log's bytes. Anything but an ordinary, readable file is refused."""
    with refusing(f"read {path}"):
        if path.exists() and not path.is_file():
            raise RefusedError(f"{path} is not a file.")
        with path.open("rb") as file:
            yield file


def numbered_lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank. Of one that is too long, only enough is read to know it."""
    for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), b""), 1):
        if number == 1:
            line = line.removeprefix(BOM_UTF8)
        if line and not line.isspace():
            yield number, line


def first_line(path: Path, lines: Iterator[tuple[int, bytes]]) -> Header:
    """The header, taken from a file's lines."""
    for number, line in lines:
        try:
            return read_header(line)
        except ShapeError as error:
            raise DamagedError(path, number, _sentence(error)) from None
    raise RefusedError(f"{path} is empty, so it is not a Lonehand save.")


def _opening(path: Path, lines: Iterator[tuple[int, bytes]]) -> tuple[Header, dict[str, Any]]:
    header = first_line(path, lines)
    for number, line in lines:
        try:
            return header, read_source(line)
        except ShapeError as error:
            if line.endswith(b"\n") or not isinstance(error, NotJsonError):
                raise DamagedError(path, number, _sentence(error)) from None
    raise _cut_short(path)


def _sentence(error: ShapeError) -> str:
    return str(error) if error.place else f"this line {error}"


def _cut_short(path: Path) -> RefusedError:
    return RefusedError(f"{path} is cut short before its first step, so it holds no game.")
