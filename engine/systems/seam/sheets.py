"""How a rule system makes, reads and improves characters."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.base.records import record
from engine.dice.dice import Dice
from engine.play.table import Table
from engine.state.counters import Counters
from engine.state.people import Hero, Person, Profile, Sheet, Trait
from engine.state.world import World

MOST_IN_PARTY = 6
EDGE = "Edge"
"""The kind of trait that `Checks.grant_edge` adds by default. It is no part of a build."""


@record
class Dial:
    """A line of the hero builder: a trait that can be turned up or down."""

    trait: Trait
    """As it stands, at level 0 if it is not on the sheet."""
    low: int = 0
    high: int = 1
    help: str = ""
    """What it does and what it costs."""
    details: tuple[str, ...] = ()
    """What its `detail` can be, if the player chooses that."""
    heading: str = ""
    """What to list it under, if not its kind."""


@record
class OpenKind:
    """A kind of trait that the player can add under any name."""

    kind: str
    question: str
    """Asks for its detail: "What does it cover?"."""
    details: tuple[str, ...]


@record
class Review:
    """A sheet's running total, and every reason why it is not allowed."""

    spent: int
    budget: int
    unit: str
    problems: tuple[str, ...] = ()
    totals: tuple[str, ...] = ()
    """Other figures that a builder wants in view: "Health 14"."""


@record
class Section:
    """Part of a sheet as it is shown: a small table."""

    title: str
    rows: tuple[tuple[str, ...], ...]


@record
class Record:
    """What an adventure came to, for working out experience."""

    won: bool
    goals: int
    """The goals reached on the way, not counting the win itself."""
    stunts: int


def rewarded(sheet: Sheet, earned: int, found: str = EDGE, keeps: int = 0) -> Sheet:
    """A sheet with more experience, nothing brief, and only the last few of the kind `found`."""
    lasting = [trait for trait in sheet.traits if not trait.brief]
    finds = [trait for trait in lasting if trait.kind == found][-keeps:] if keeps else []
    return Sheet((*(t for t in lasting if t.kind != found), *finds), sheet.earned + earned)


class Sheets(ABC):
    """Characters, from creation to retirement."""

    ready: tuple[Hero, ...]
    """Three ready heroes, whose `trade` suits any setting."""
    quick_start: tuple[Hero, ...]
    """The whole party of a quick start."""
    most_heroes: int = 1
    blank: Sheet
    """Where building a hero starts."""
    open_kinds: tuple[OpenKind, ...] = ()
    reckoning_rank: int = 0
    """How much a saga's reckoning is stiffened, to answer how far four tales raise these heroes."""

    def party(self, heroes: Sequence[Hero]) -> tuple[Hero, ...]:
        """The chosen heroes, and any companions whom the system sends with them."""
        return tuple(heroes)

    @abstractmethod
    def random_hero(self, dice: Dice) -> Hero:
        """A legal hero made by chance."""

    @abstractmethod
    def dials(self, sheet: Sheet) -> Sequence[Dial]:
        """Every line of the builder for this sheet. A turn of one is `Sheet.set`."""

    @abstractmethod
    def review(self, sheet: Sheet) -> Review:
        """Judge a hero's sheet, which may have come from anywhere and hold anything."""

    @abstractmethod
    def npc(self, table: Table, profile: Profile) -> Sheet:
        """Roll a sheet for someone who enters, stiffened by the premise's rank."""

    @abstractmethod
    def health(self, sheet: Sheet) -> int:
        """Full health."""

    def counters(self, person: Person) -> Counters:
        """The running numbers that someone starts with."""
        return {}

    @abstractmethod
    def summary(self, world: World, person: Person) -> str:
        """What matters most about a sheet, in at most 24 characters."""

    @abstractmethod
    def describe(self, world: World, person: Person) -> Sequence[Section]:
        """The whole sheet. It must not fail on one that other rules made."""

    @abstractmethod
    def reward(self, sheet: Sheet, record: Record) -> Sheet:
        """A survivor's sheet with what the adventure earned, for the builder to spend."""

    def successor(self, sheet: Sheet, record: Record) -> Sheet:
        """Where building starts for whoever follows a hero who died with this sheet."""
        return self.blank
