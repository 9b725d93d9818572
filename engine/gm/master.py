"""The game master's one entry point: play the next command, whatever it is."""

from attrs import evolve, frozen

from engine.base.streams import Stream
from engine.base.text import one_line
from engine.gm import scene_menu
from engine.gm.free_play import calls
from engine.gm.rulings import cast
from engine.gm.rulings.narration import label, tell
from engine.gm.scenes import journey, outcomes
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.people import Hero, Person
from engine.state.world import Premise, World


@frozen
class Setup:
    """What the player brings to a new game."""

    seed: int
    party: tuple[Hero, ...]
    rank: int = 0
    """How many adventures the party has behind it."""
    acquaintances: tuple[Person, ...] = ()
    """Unmet people with a standing, from earlier adventures, who may come back in this one."""
    stakes: bool = True
    """Whether the ending is to count for the roster."""


@frozen
class GameMaster:
    """A `Command` for a `Game`. Only a game that has yet to begin needs the setup."""

    script: Script
    setup: Setup | None = None

    def __call__(self, table: Table) -> None:
        script = self.script
        if not table.world.party:
            self._begin(table)
        elif not script.adventure.route:
            calls.play(script, table)
        elif table.world.fight:
            outcomes.fight_turn(script, table)
        else:
            scene_menu.play_beat(script, table)

    def _begin(self, table: Table) -> None:
        script, setup, adventure = self.script, self.setup, self.script.adventure
        assert setup is not None
        premise = Premise(
            title=one_line(adventure.title),
            setting=adventure.setting,
            system=script.system.id,
            seed=setup.seed,
            clock=adventure.clock.name,
            clock_size=adventure.clock.size,
            coin=adventure.lore.coin,
            coins=adventure.lore.coins,
            arms={str(style): name for style, name in adventure.lore.arms.items()},
            teaches=adventure.teaches,
            rank=setup.rank,
            stakes=setup.stakes and bool(adventure.route),
        )
        # The goal can name people, so they are rolled before the premise is recorded.
        world = World(premise)
        roles = sorted(adventure.people.items(), key=lambda item: not item[1].name)
        for id, role in roles:
            person = cast.identity(adventure.lore, world, id, role)
            world = evolve(world, people={**world.people, id: person})
        premise = evolve(premise, goal=label(script, world, adventure.goal))
        table.record(e.Began(premise, adventure.money))
        table.rule(f"Goal: {premise.goal}")
        for person in world.people.values():
            table.record(e.PersonMade(person))
        for person in setup.acquaintances:
            cast.recall(script, table, person)
        for number, hero in enumerate(setup.party, 1):
            cast.enlist(script, table, f"hero#{number}", hero)
        if past := adventure.past:
            tell(script, table, Stream(setup.seed, "story", "past").pick(past.rolled))
        if adventure.route:
            journey.set_out(script, table)
            table.hint(
                "odds", "Each choice shows its exact chance, and what you stand to win or lose."
            )
        else:
            calls.begin(script, table)
