"""People and their sheets, as data that means the same to every rule system."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property

from attrs import evolve, field

from engine.base.records import record
from engine.base.text import capital, with_article
from engine.base.vocabulary import Approach, Attitude, Kind, Pronoun, Standing, Style, Threat
from engine.state.counters import Counter, Counters

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@record
class Trait:
    """One line of a sheet: a stat, skill, weapon, ability or advantage."""

    kind: str
    name: str
    level: int = 1
    detail: str = ""
    """What was chosen along with it, such as the stat that a weapon skill attacks with."""
    source: str = ""
    """Where it came from, if it was found in play rather than built."""
    brief: bool = False
    """Whether it lasts for one scene only."""


@record(cache_hash=True)
class Sheet:
    """Everything that a rule system knows about someone."""

    traits: tuple[Trait, ...] = ()
    earned: int = 0
    """Experience on top of the starting budget, in the system's own unit."""

    @cached_property
    def _by_name(self) -> Mapping[tuple[str, str], Trait]:
        return {(trait.kind, trait.name): trait for trait in self.traits}

    @cached_property
    def _by_kind(self) -> Mapping[str, tuple[Trait, ...]]:
        kinds = {trait.kind for trait in self.traits}
        return {kind: tuple(trait for trait in self.traits if trait.kind == kind) for kind in kinds}

    def find(self, kind: str, name: str) -> Trait | None:
        """That trait, if it is on the sheet."""
        return self._by_name.get((kind, name))

    def held(self, kind: str, name: str) -> Trait:
        """That trait, at level 0 if it is not on the sheet."""
        return self._by_name.get((kind, name)) or Trait(kind, name, 0)

    def level(self, kind: str, name: str) -> int:
        """That trait's level, or 0 if it is not on the sheet."""
        trait = self._by_name.get((kind, name))
        return trait.level if trait else 0

    def of(self, kind: str) -> tuple[Trait, ...]:
        """The traits of one kind."""
        return self._by_kind.get(kind, ())

    def plus(self, *traits: Trait) -> "Sheet":
        """The sheet with these added, beside any of the same name."""
        return evolve(self, traits=self.traits + traits)

    def set(self, trait: Trait) -> "Sheet":
        """The sheet with this in place of the trait of that name. Level 0 removes it."""
        old = self.find(trait.kind, trait.name)
        traits = [trait if t is old else t for t in self.traits] if old else [*self.traits, trait]
        return evolve(self, traits=tuple(t for t in traits if t is not trait or t.level))


@record
class Profile:
    """What content says about someone, from which a rule system makes their sheet."""

    threat: Threat = Threat.ORDINARY
    style: Style = Style.UNARMED
    kind: Kind = Kind.HUMAN
    villain: bool = False


class State(StrEnum):
    """Whether someone can take part in the story."""

    UNMET = auto()
    UP = auto()
    DOWN = auto()
    DEAD = auto()
    GONE = auto()


@record
class Person:
    """A hero, a companion, someone met on the way, or a nameless foe."""

    id: str
    name: str
    """As it reads in mid-sentence: "Odo Fenn", "the second hound"."""
    short: str
    pronoun: Pronoun = Pronoun.THEY
    trade: str = ""
    detail: str = ""
    want: str = ""
    lever: Approach | None = None
    attitude: Attitude = Attitude.NEUTRAL
    standing: Standing | None = None
    profile: Profile = Profile()
    weapon: str = ""
    """Their own word for their weapon, if not the setting's."""
    hero: bool = False
    roster_id: str = ""
    nameless: bool = False
    sheet: Sheet = Sheet()
    health: int = 0
    max_health: int = 0
    state: State = State.UNMET
    counters: Counters = field(factory=dict)
    memories: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    home: str = ""
    """The setting that they come from, if they are known from an earlier adventure."""
    given: str = ""
    """Their name as it was given, if it has been numbered to tell them from a namesake."""
    replacement: bool = False
    """Whether they are a hero who took a dead one's place on the road."""

    @property
    def up(self) -> bool:
        """Whether they are present in the story and conscious."""
        return self.state is State.UP

    @property
    def lost(self) -> bool:
        """Whether they are dead or have left for good."""
        return self.state in (State.DEAD, State.GONE)

    @property
    def label(self) -> str:
        """The short name as it stands alone in a list: "Odo", "Hound 2"."""
        noun = self.short.removeprefix("the ")
        if not self.nameless and noun == self.short:
            return noun
        ordinal, _, rest = noun.partition(" ")
        numbered = self.nameless and rest and ordinal in ORDINALS
        return capital(f"{rest} {ORDINALS.index(ordinal) + 1}" if numbered else noun)

    @property
    def introduction(self) -> str:
        """Their name and any trade: "Odo Fenn, a miller"."""
        return f"{self.name}, {with_article(self.trade)}" if self.trade else self.name

    def count(self, counter: Counter) -> int:
        """That counter's value, or 0."""
        return self.counters.get(counter, 0)


@record
class Hero:
    """Someone about to set out. A name left blank is rolled in the adventure's setting."""

    sheet: Sheet
    trade: str
    name: str = ""
    roster_id: str = ""
    """Their place on the roster, if they have one."""
    companion: bool = False
    """Whether they are only along to help, so that the story goes on if they die."""
    short: str = ""
    pronoun: Pronoun = Pronoun.THEY
    """With `short`, how a hero who has a name is spoken of."""
