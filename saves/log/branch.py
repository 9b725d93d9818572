"""Starts logs: for a new game, or as a branch of an old one."""

import secrets
from pathlib import Path

from attrs import evolve

from engine.base.errors import RefusedError
from engine.base.text import counted
from engine.state.world import World
from saves.home import file_stem, remember, saves_folder
from saves.log.lines import FORMAT, Header
from saves.log.reader import Log
from saves.log.writer import Writer


def new_header(world: World) -> Header:
    """The header of a game that is no branch of another."""
    id, premise = secrets.token_hex(6), world.premise
    return Header(FORMAT, id, id, premise.title, premise.system, premise.seed, premise.stakes)


def usual_path(header: Header, world: World) -> Path:
    """Where a game is kept unless the player says otherwise."""
    return saves_folder() / f"{file_stem(world.lead.name, header.title)}-{header.id[:8]}.jsonl"


def branch(log: Log, steps: int, path: Path | None = None) -> Path:
    """Copy a game's first steps to a new file, and say where that is."""
    timeline = log.timeline
    if not 1 <= steps <= len(timeline.steps):
        has = counted(len(timeline.steps), "good step")
        raise RefusedError(f"There is no step {steps}: {log.path} has {has}.")
    world = timeline.position_after(steps).world
    header = evolve(log.header, id=new_header(world).id, stakes=world.outermost.premise.stakes)
    path = path or usual_path(header, world)
    Writer.create(path, header, log.source, timeline.steps[:steps]).close()
    remember(path)
    return path
