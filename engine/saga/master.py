"""Plays the next command of a saga: of its own scenes, of its time at home, or of a tale."""

from collections.abc import Collection
from typing import Protocol

from attrs import evolve

from engine.base.records import record
from engine.gm import opening
from engine.gm.master import GameMaster
from engine.gm.opening import Setup
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.play.table import Table
from engine.saga import chores, hooks, last_page, returning, setting_out
from engine.state.saga import Landmark, Phase, Saga
from engine.state.saga_events import SagaSet
from engine.state.world import Document, World


class Library(Protocol):
    """Where a saga's tales come from."""

    def deal(self, plot: str, seed: int, seen: Collection[str]) -> Document:
        """A tale of that plot, if possible without the scenes that have been `seen`."""

    def script(self, document: Document) -> Script:
        """What a tale that was dealt is played from: the same object, while it is being played."""


@record
class SagaMaster:
    """A `Command` for a `Game`. Only a saga that has yet to begin needs the setup."""

    script: Script
    library: Library
    setup: Setup | None = None

    def script_in(self, world: World) -> Script:
        """What a world is played from: its tale, or else the saga's own scenes."""
        if world.adventure is None:
            return self.script
        return self.library.script(world.adventure)

    def __call__(self, table: Table) -> None:
        script, world = self.script, table.world
        if world.saga is None:
            self._begin(table)
        elif world.outer and world.ending:
            returning.go_home(script, self.script_in(world).adventure, table)
        elif world.outer or world.saga.stage is Phase.ROAD:
            GameMaster(self.script_in(world))(table)
        elif world.saga.stage is Phase.VOW:
            chores.swear(script, table)
        elif world.saga.stage is Phase.CHORE:
            chores.do_one(script, table)
        elif world.saga.stage is Phase.GROWTH:
            chores.grow(script, table)
        else:
            hook = hooks.pick(script, table)
            seed = setting_out.seed_of(table.world)
            document = self.library.deal(hook.plot, seed, world.saga.scenes)
            setting_out.open_tale(script, self.library.script(document), table, document)
        if result := table.world.result:
            last_page.tell(script, table, result)

    def _begin(self, table: Table) -> None:
        script, region = self.script, self.script.adventure.region
        assert self.setup and region
        opening.begin(script, table, evolve(self.setup, danger=0))
        places = {id: Landmark(p.name, p.folk, p.column, p.row) for id, p in region.places.items()}
        table.record(SagaSet(Saga(region.title, places, region.home, region.seat), 0))
        returning.recast(table)
        journey.set_out(script, table)
