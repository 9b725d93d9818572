"""The state of a game. It is only ever made by folding events."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import field

from engine.base.records import record
from engine.base.text import counted
from engine.base.vocabulary import Approach, Kind, Result, Style, ThingKind
from engine.state.counters import Counter, Counters
from engine.state.fight import Fight, Fighter
from engine.state.free_play import Books
from engine.state.map import Map
from engine.state.people import Person
from engine.state.saga import Saga

RANKS_A_STEP = 2
"""An unopposed check is a step harder for each so many ranks."""
DANGERS = ("usual", "grave", "dire")
"""How hard the heroes' work can be."""
QUESTS = (ThingKind.THREAD, ThingKind.VOW)


class Document(dict[str, Any]):
    """An adventure as its author's file has it. Only playing on looks inside."""


@record
class Premise:
    """What is settled before the first scene."""

    title: str = ""
    goal: str = ""
    setting: str = ""
    system: str = ""
    seed: int = 0
    clock: str = ""
    clock_size: int = 0
    coin: str = "coin"
    coins: str = "coins"
    arms: Mapping[str, str] = field(factory=dict)
    teaches: bool = False
    rank: int = 0
    """How much the opposition is stiffened: by `RANKS_A_STEP` for each level of danger."""
    stakes: bool = True
    """Whether its ending counts for the roster, as practice and free play do not."""

    @property
    def danger(self) -> int:
        """Its place among the `DANGERS`."""
        return min(self.rank // RANKS_A_STEP, len(DANGERS) - 1)

    def price(self, amount: int) -> str:
        """An amount of money in words."""
        return counted(amount, self.coin, self.coins)


OWN = "idea:"
"""How the id of a thing begins that was won by an idea, and named by the player."""


@record
class Holding:
    """An item, clue, deed, trouble, goal or open thread that the heroes have."""

    id: str
    name: str
    kind: ThingKind
    helps: Approach | None = None
    who: str = ""
    """The id of the person whom a thread is tied to, or who gave a promise."""
    since: int = 0
    """The number of the scene in which it was gained."""
    hinders: Approach | None = None

    @property
    def own(self) -> bool:
        """Whether it is the player's invention, of which the adventure knows nothing."""
        return self.id.startswith(OWN)


@record
class Place:
    """The scene being played."""

    id: str = ""
    title: str = ""
    visit: int = 0
    features: tuple[str, ...] = ()
    beat: int = 0
    present: tuple[str, ...] = ()
    departed: tuple[str, ...] = ()
    """Those who have been here, and have gone."""
    counters: Counters = field(factory=dict)
    """The counters that last for this scene alone."""
    used_features: frozenset[str] = frozenset()
    described: bool = False
    """Whether the player's words alone have earned something here."""
    taken: Mapping[str, int] = field(factory=dict)
    """How often each option has been answered here, which keys its dice."""

    def count(self, counter: Counter) -> int:
        """That counter's value, or 0."""
        return self.counters.get(counter, 0)


@record
class Visits:
    """What the heroes have seen of one scene."""

    times: int = 0
    told: frozenset[int] = frozenset()
    """The beats whose prose they have had."""


@record
class World:
    """Everything that lasts from one command to the next."""

    premise: Premise = Premise()
    scene: Place = Place()
    stop: int = 0
    """How many stops of the route are behind the heroes."""
    clock: int = 0
    highest_clock: int = 0
    money: int = 0
    people: dict[str, Person] = field(factory=dict)
    party: tuple[str, ...] = ()
    roles: Mapping[str, str] = field(factory=dict)
    """The people who have come back, by the role that they now play."""
    things: Mapping[str, Holding] = field(factory=dict)
    flags: frozenset[str] = frozenset()
    """The things that they have and are never shown."""
    ever_had: frozenset[str] = frozenset()
    """The ids of the things and flags that they have or once had."""
    visits: Mapping[str, Visits] = field(factory=dict)
    map: Map = field(factory=dict)
    villain_moves: Mapping[int, int] = field(factory=dict)
    """For each move that the villain has made, the number of the scene that it followed."""
    used: frozenset[str] = frozenset()
    """The keys of the options that can be taken once a game, and have been."""
    hints: frozenset[str] = frozenset()
    """The topics that have been explained."""
    flair: tuple[str, ...] = ()
    """Each description that has been rewarded: its words, if the player typed any."""
    stunt: int = 0
    """A bonus earned by description, waiting for the party's next roll."""
    fight: Fight | None = None
    fights: int = 0
    physical_dice: bool = False
    ending: Result | None = None
    """How this story came out, which in a saga's tale is not yet the end of the game."""
    result: Result | None = None
    saga: Saga | None = None
    outer: "World | None" = None
    """The saga's own world, which waits while this tale is played."""
    adventure: Document | None = field(default=None, eq=False)
    """What this tale of a saga, or this dealt scene of free play, is played from."""
    free_play: Books | None = None
    draws: Mapping[str, int] = field(factory=dict)
    """How many rows have been dealt from each table that does not repeat itself."""

    @property
    def books(self) -> Books:
        """Free play's books, which are blank until it first writes in them."""
        return self.free_play or Books()

    @property
    def quests(self) -> list[Holding]:
        """The threads and vows, the oldest first."""
        return [t for t in self.things.values() if t.kind in QUESTS]

    @property
    def outermost(self) -> "World":
        """The world of the whole game."""
        return self.outer or self

    @property
    def members(self) -> list[Person]:
        """The party, fallen members included."""
        return [self.people[id] for id in self.party]

    @property
    def latest_first(self) -> Iterator[Person]:
        """Everyone, starting with whoever last entered the story or changed their mind."""
        return reversed(self.people.values())

    @property
    def able(self) -> list[Person]:
        """The members of the party who can act."""
        return [person for id in self.party if (person := self.people[id]).up]

    @property
    def lead(self) -> Person:
        """The first hero still alive, or the first hero if none is."""
        for id in self.party:
            if (person := self.people[id]).hero and not person.lost:
                return person
        return self.people[self.party[0]]

    @property
    def companion(self) -> Person | None:
        """The first of the party who is on their feet, the lead apart."""
        lead = self.lead
        return next((person for person in self.able if person is not lead), None)

    @property
    def threads(self) -> list[Holding]:
        """What is unfinished, the oldest first."""
        return [thing for thing in self.things.values() if thing.kind is ThingKind.THREAD]

    @property
    def heroes_dead(self) -> bool:
        """Whether the story has nobody left to be about."""
        return self.lead.lost

    @property
    def battle(self) -> Fight:
        """The fight, for rules that only run during one."""
        if self.fight is None:
            raise LookupError("no fight is under way")
        return self.fight

    def fighter(self, person: Person) -> Fighter:
        """Someone's part in the fight."""
        return self.battle.fighters[person.id]

    def place_of(self, person: Person) -> int:
        """Where a fighter stands, which the fight's `Layout` gives a meaning to."""
        return self.battle.fighters[person.id].place

    def fighting(self, person: Person) -> bool:
        """Whether someone is still conscious and in the fight, as things now stand."""
        return self.people[person.id].up and not self.fighter(person).away

    def side(self, ours: bool) -> list[Person]:
        """Those still fighting on one side."""
        return [
            person
            for id, fighter in self.battle.fighters.items()
            if fighter.ours == ours and not fighter.away and (person := self.people[id]).up
        ]

    @property
    def all_foes(self) -> list[Person]:
        """Everyone who has fought the heroes in this fight, fallen and fled included."""
        return [self.people[id] for id, each in self.battle.fighters.items() if not each.ours]

    @property
    def both_sides(self) -> list[Person]:
        """Everyone still fighting, the heroes' side first."""
        return self.side(ours=True) + self.side(ours=False)

    def enemies(self, person: Person) -> list[Person]:
        """Those still fighting against someone."""
        return self.side(not self.fighter(person).ours)

    def friends(self, person: Person) -> list[Person]:
        """Those still fighting beside someone."""
        return [p for p in self.side(self.fighter(person).ours) if p.id != person.id]

    def weapon(self, person: Person, style: Style) -> str:
        """What someone's weapon of that style is called here, as a bare noun."""
        if person.weapon and style is person.profile.style:
            return person.weapon
        if style is Style.UNARMED and person.profile.kind is Kind.BEAST:
            return "teeth"
        return self.premise.arms.get(style, str(style))
