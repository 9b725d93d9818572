"""What scenes and fights are both written with: conditions, attempts and their outcomes."""

from functools import cached_property

from engine.base.records import record
from engine.base.vocabulary import Approach, Harm, Hazard, Healing, Means, Tier
from engine.story.facts import Facts
from engine.systems.seam.checks import Edge

Words = tuple[str, ...]


@record(kw_only=True)
class Conditional:
    """Something that applies only when some facts hold and others do not."""

    when: Facts = ()
    unless: Facts = ()


@record(kw_only=True)
class Passage(Conditional):
    """Prose that is told on conditions."""

    text: str


@record(kw_only=True)
class Way(Conditional):
    """A beat, scene or ending to go to."""

    to: str


@record(kw_only=True)
class Effects:
    """What a choice comes to: a sentence, and what it changes."""

    text: str
    next: tuple[Way, ...] = ()
    clock: int = 0
    head_start: bool = False
    gain: Words = ()
    lose: Words = ()
    money: int = 0
    harm: Harm | None = None
    poison: bool = False
    heal: Healing | None = None
    edge: Edge | None = None
    ally: Words = ()
    enemy: Words = ()
    recruit: Words = ()
    warm: Words = ()
    sour: Words = ()
    steal: Words = ()
    leave: Words = ()
    part: Words = ()
    memory: str = ""
    fight: str = ""

    @cached_property
    def people(self) -> Words:
        """The roles that it concerns."""
        roles = self.ally + self.enemy + self.recruit + self.warm + self.sour
        return tuple(dict.fromkeys(roles + self.steal + self.leave))


@record(kw_only=True)
class Attempt(Conditional):
    """A line on a menu, and the roll that it takes, if any."""

    label: str
    approach: Approach | None = None
    resist: Hazard | None = None
    tier: Tier = Tier.FAIR
    using: Means | None = None
    against: str = ""
    helped: Facts = ()
    hindered: Facts = ()

    @property
    def what(self) -> Approach | Hazard | None:
        """What is rolled."""
        return self.approach or self.resist
