"""The heroes who are kept between adventures."""

from collections.abc import Iterable, Mapping

from attrs import evolve, field

from engine.base.records import record
from engine.base.vocabulary import Result
from engine.state.people import Hero, Person, Sheet
from engine.state.world import Holding, World


@record
class Deed:
    """An adventure on a hero's record."""

    adventure: str
    ending: str
    result: Result
    feat: str = ""
    scar: str = ""
    keepsake: str = ""
    saga: bool = False


@record
class Away:
    """The game that a hero is away in."""

    root: str
    title: str
    path: str


@record
class Veteran:
    """A hero on the roster, living or dead, with any number of adventures behind them."""

    id: str
    system: str
    hero: Hero
    rank: int = 0
    """How many adventures their sheet is worth, counting those of anyone whom they succeed."""
    proven: Sheet = field(factory=Sheet)
    """Their sheet as it came back from the last adventure."""
    deeds: tuple[Deed, ...] = ()
    known: tuple[Person, ...] = ()
    follows: str = ""
    """The dead hero whose place they took."""
    away: Away | None = None
    died_at: str | None = None
    bequest: Sheet | None = None
    """Where building their successor starts, until there is one."""
    money: int = 0
    things: tuple[Holding, ...] = ()
    companion: Hero | None = None

    @property
    def name(self) -> str:
        """What to call them, even before a name has been rolled."""
        return self.hero.name or f"Unnamed {self.hero.trade or 'hero'}"

    @property
    def dead(self) -> bool:
        """Whether they are only remembered."""
        return self.died_at is not None


@record
class Finish:
    """A game that has come to an ending."""

    root: str
    """The id that it shares with its branches."""
    ending: str
    world: World


@record
class Roster:
    """Every hero who is kept, and the games that have paid out."""

    heroes: Mapping[str, Veteran] = field(factory=dict)
    paid: tuple[str, ...] = ()

    def plus(self, *veterans: Veteran) -> "Roster":
        """The roster with these added, or in place of their former selves."""
        return evolve(self, heroes={**self.heroes, **{each.id: each for each in veterans}})

    def without(self, id: str) -> "Roster":
        """The roster less one hero."""
        return evolve(self, heroes={key: each for key, each in self.heroes.items() if key != id})

    def with_away(self, ids: Iterable[str], away: Away | None) -> "Roster":
        """The roster with these heroes away in a game, or in none."""
        return self.plus(*(evolve(self.heroes[id], away=away) for id in ids if id in self.heroes))

    def owed(self, finish: Finish) -> list[Person]:
        """The heroes of a game whose place on the roster its ending would change."""
        if not finish.world.premise.stakes or finish.root in self.paid:
            return []
        heroes = (person for person in finish.world.members if person.hero)
        return [p for p in heroes if not p.roster_id or self._out_on(p.roster_id, finish.root)]

    def _out_on(self, id: str, root: str) -> bool:
        away = self.heroes[id].away if id in self.heroes else None
        return away is not None and away.root == root
