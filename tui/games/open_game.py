"""A game that is open for play: its adventure, its rules and its log, joined together."""

from pathlib import Path
from typing import ClassVar

from content.already_read import read_in
from content.loader import Loaded
from content.sagas import master_of
from engine import systems
from engine.base.errors import RefusedError
from engine.gm.asides import use_physical_dice
from engine.gm.opening import Setup
from engine.gm.script import Script
from engine.play.game import Game
from engine.state.timeline import Step, Timeline
from engine.state.world import World
from saves.already_read import load_reading, note_read
from saves.home import home, remember
from saves.log.branch import new_header, usual_path
from saves.log.lines import Header
from saves.log.writer import Writer
from saves.preferences import load_preferences, preferences_fault
from tui.games.playable import script_of, unplayable


class OpenGame:
    """One game, held open until it is closed."""

    last_path: ClassVar[Path | None] = None
    """The log most lately opened, for the apology after a bug."""

    def __init__(
        self,
        script: Script,
        header: Header,
        timeline: Timeline,
        writer: Writer,
        warning: str = "",
        new: bool = False,
    ):
        self.script, self.header = script, header
        self._writer = writer
        self.warning = warning
        """Anything that the player should know about the state of their files."""
        self._master = master_of(
            script, read=load_reading().get(script.adventure.setting), home=home()
        )
        self._read = set[str]() if new else self._read_in(timeline.world)
        self.game = Game(self._master, timeline, self._save)
        self._remember(self.game.world)
        self.take_preferences()
        OpenGame.last_path = self.path = writer.path
        self.warn(remember(self.path))
        self.warn(preferences_fault())

    def _save(self, step: Step, world: World) -> None:
        self._writer.append(step, world)
        self._remember(world)

    def _read_in(self, world: World) -> set[str]:
        return read_in(self._master.script_in(world).adventure, world)

    def _remember(self, world: World) -> None:
        """Count what has just been read for the first time in this game."""
        if world.map and (fresh := self._read_in(world) - self._read):
            self._read |= fresh
            self.warn(note_read(world.premise.setting, fresh))

    @classmethod
    def start(
        cls, loaded: Loaded, system: str, setup: Setup, path: Path | None = None
    ) -> "OpenGame":
        """Begin a new game, in the saves folder unless a path is given."""
        script = Script(loaded.adventure, systems.load(system))
        timeline = Game(master_of(script, setup, home=home())).timeline
        header = new_header(timeline.world)
        path = path or usual_path(header, timeline.world)
        writer = Writer.create(path, header, loaded.source, timeline.steps)
        with writer.closed_on_failure():
            return cls(script, header, timeline, writer, new=True)

    @classmethod
    def resume(cls, path: Path) -> "OpenGame":
        """Carry on with the game in a log."""
        writer, log = Writer.reopen(path)
        with writer.closed_on_failure():
            return cls(script_of(log), log.header, log.timeline, writer, " ".join(log.remarks))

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
