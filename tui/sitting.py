"""A game that is open for play: its adventure, its rules and its log, joined together."""

import re
import secrets
from pathlib import Path
from typing import ClassVar

from content.loader import Loaded, from_source
from engine import systems
from engine.asides import use_physical_dice
from engine.game import Game
from engine.gm.master import GameMaster, Setup
from engine.gm.script import Script
from engine.timeline import Timeline
from saves.home import saves_folder
from saves.log import FORMAT, Header
from saves.preferences import load_preferences
from saves.writer import Writer

TORN = "The last step was cut short when it was being saved, so it is lost. All before it is here."


def new_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


class Sitting:
    """One game, held open until it is closed."""

    last_path: ClassVar[Path | None] = None
    """The log most lately opened, for the apology after a bug."""

    def __init__(
        self, script: Script, header: Header, timeline: Timeline, writer: Writer, warning: str = ""
    ):
        Sitting.last_path = self.path = writer.path
        self.script, self.header = script, header
        self.warning = warning
        """Anything that the player should know about the state of the log."""
        self._writer = writer
        self.game = Game(GameMaster(script), timeline, writer.append)
        self.take_preferences()

    @classmethod
    def start(
        cls, loaded: Loaded, system: str, setup: Setup, path: Path | None = None
    ) -> "Sitting":
        """Begin a new game, in the saves folder unless a path is given."""
        script = Script(loaded.adventure, systems.load(system))
        timeline = Game(GameMaster(script, setup)).timeline
        world, id = timeline.world, secrets.token_hex(6)
        header = Header(FORMAT, id, id, world.premise.title, system, setup.seed)
        name = "-".join(re.findall(r"[a-z0-9]+", f"{world.lead.name} {header.title}".lower()))[:60]
        path = path or saves_folder() / f"{name}-{id[:6]}.jsonl"
        writer = Writer.create(path, header, loaded.source, [(timeline.steps[0], world)])
        return cls(script, header, timeline, writer)

    @classmethod
    def resume(cls, path: Path) -> "Sitting":
        """Carry on with the game in a log."""
        writer, log = Writer.reopen(path)
        script = Script(from_source(log.source).adventure, systems.load(log.header.system))
        return cls(script, log.header, log.timeline, writer, TORN if log.torn else "")

    def take_preferences(self) -> None:
        """Read the player's settings, and have the game ask for physical dice or not."""
        self.preferences = load_preferences()
        use_physical_dice(self.game, self.preferences.physical_dice)

    def undo(self) -> None:
        """Take back the last decision."""
        self.game.undo()
        self.take_preferences()

    def close(self) -> None:
        """Let go of the log. Everything is saved already."""
        self._writer.close()
