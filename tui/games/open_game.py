"""A game that is open for play: its adventure, its rules and its log, joined together."""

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
from saves.preferences import load_preferences, preferences_fault
from tui.games.playable import script_of, unplayable


class OpenGame:
    """One game, held open until it is closed."""

    last_path: ClassVar[Path | None] = None
    """The log most lately opened, for the apology after a bug."""

    def __init__(
        self, script: Script, header: Header, timeline: Timeline, writer: Writer, warning: str = ""
    ):
        self.script, self.header = script, header
        self._writer = writer
        self.game = Game(GameMaster(script), timeline, writer.append)
        self.take_preferences()
        OpenGame.last_path = self.path = writer.path
        self.warning = " ".join(filter(None, (warning, remember(self.path), preferences_fault())))
        """Anything that the player should know about the state of their files."""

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
            return cls(script_of(log), log.header, log.timeline, writer, TORN if log.torn else "")

    def warn(self, warning: str) -> None:
        """Add to what the player is told as the game opens."""
        self.warning = f"{self.warning} {warning}".strip()

    def take_preferences(self) -> None:
        """Read the player's preferences, and have the game ask for physical dice or not."""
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
