"""The game master's one entry point: play the next command, whatever it is.

Free play is imported only by a game of it, so that no other waits for it.
"""

from typing import TYPE_CHECKING

from engine.base.records import record
from engine.gm import opening, scene_menu
from engine.gm.opening import Setup
from engine.gm.scenes import journey, outcomes
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.world import World

if TYPE_CHECKING:
    from engine.gm.free_play.cards import Deck


@record
class GameMaster:
    """A `Command` for a `Game`. Only a game that has yet to begin needs the setup."""

    script: Script
    setup: Setup | None = None
    deck: "Deck | None" = None
    """What free play can deal scenes from."""

    def script_in(self, world: World) -> Script:
        """What a world of this game is played from."""
        if self.deck is None or world.adventure is None:
            return self.script
        return self.deck.script(world.adventure)

    def __call__(self, table: Table) -> None:
        script = self.script_in(table.world)
        if not table.world.party:
            self._begin(table)
        elif not script.adventure.route:
            from engine.gm.free_play import calls

            calls.play(script, table, self.deck)
        elif table.world.fight:
            outcomes.fight_turn(script, table)
        else:
            scene_menu.play_beat(script, table)

    def _begin(self, table: Table) -> None:
        script = self.script
        assert self.setup is not None
        opening.begin(script, table, self.setup)
        if script.adventure.route:
            journey.set_out(script, table)
            table.hint(
                "odds", "Each choice shows its exact chance, and what you stand to win or lose."
            )
        else:
            from engine.gm.free_play import calls

            calls.begin(script, table)
