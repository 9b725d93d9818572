"""A game that is open for play: its adventure, its rules and its log, joined together."""

import secrets
from pathlib import Path
from typing import ClassVar

from content.loader import Loaded
from engine import systems
from engine.base.errors import RefusedError
from engine.gm.asides import use_physical_dice
from engine.gm.master import GameMaster, Setup
from engine.gm.script import Script
from engine.play.game import Game
from engine.state.timeline import Timeline
from saves.home import remember
from saves.log.branch import new_header, usual_path
from saves.log.lines import Header
from saves.log.reader import TORN
from saves.log.writer import Writer
from saves.preferences import load_preferences
from tui.games.resuming import script_of, unplayable


def new_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


class OpenGame:
    """One game, held open until it is closed."""

    last_path: ClassVar[Path | None] = None
    """The log most lately opened, for the apology after a bug."""

    def __init__(
        self, script: Script, header: Header, timeline: Timeline, writer: Writer, warning: str = ""
    ):
        self.script, self.header = script, header
        self.warning = warning
        """Anything that the player should know about the state of the log."""
        self._writer = writer
        self.game = Game(GameMaster(script), timeline, writer.append)
        self.take_preferences()
        OpenGame.last_path = self.path = writer.path
        remember(self.path)

    @classmethod
    def start(
        cls, loaded: Loaded, system: str, setup: Setup, path: Path | None = None
    ) -> "OpenGame":
        """Begin a new game, in the saves folder unless a path is given."""
        script = Script(loaded.adventure, systems.load(system))
        timeline = Game(GameMaster(script, setup)).timeline
        header = new_header(timeline.world)
        path = path or usual_path(header, timeline.world)
        writer = Writer.create(path, header, loaded.source, timeline.steps)
        with writer.closed_on_failure():
            return cls(script, header, timeline, writer)

    @classmethod
    def resume(cls, path: Path) -> "OpenGame":
        """Carry on with the game in a log."""
        writer, log = Writer.reopen(path)
        with writer.closed_on_failure():
            return cls(script_of(log), log.header, log.timeline, writer, TORN * log.torn)

    def take_preferences(self) -> None:
        """Read the player's settings, and have the game ask for physical dice or not."""
        self.preferences = load_preferences()
        use_physical_dice(self.game, self.preferences.physical_dice)

    def undo(self) -> None:
        """Take back the last decision."""
        if fault := unplayable(self.script, self.game.timeline.before_last_decision()):
            raise RefusedError(f"The log is damaged before this decision: {fault}.")
        self.game.undo()
        self.take_preferences()

    def close(self) -> None:
        """Let go of the log. Everything is saved already."""
        self._writer.close()
