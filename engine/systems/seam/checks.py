"""How a rule system handles everything outside a fight."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.base.records import record
from engine.base.text import capital
from engine.base.vocabulary import Approach, Harm, Hazard, Healing, Means, Tier
from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.prompts import Stake
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person, Trait
from engine.state.world import World
from engine.systems.seam.sheets import EDGE


@record
class Shift:
    """A reason why a check is a step easier or, if negative, harder."""

    name: str
    steps: int = 1


@record
class Check:
    """Something to attempt or resist, in the shared vocabulary."""

    what: Approach | Hazard
    tier: Tier = Tier.FAIR
    against: Person | None = None
    """Who opposes it. Their sheet then sets the odds, and the tier does not."""
    shifts: tuple[Shift, ...] = ()
    using: Means | None = None

    @property
    def steps(self) -> int:
        """The shifts together. A step should be worth some ten points of chance."""
        return sum(shift.steps for shift in self.shifts)


@record
class Outcome:
    """How a check went."""

    success: bool
    spare: bool = False
    """Whether it went so well that the rules improve the result."""
    bought: bool = False
    """Whether it was luck spent afterwards that made it a success."""
    near: bool = False
    """Whether it failed so narrowly that the game master may offer the prize at a price."""

    @property
    def rolled_well(self) -> bool:
        """Whether the odds that were shown came off."""
        return self.success and not self.bought


@record
class Edge:
    """A knack, treasure or passing advantage."""

    name: str
    helps: Approach | None = None
    """The approach that it helps with, if not all of them."""
    brief: bool = False


class Checks(ABC):
    """Checks, injuries and rewards between fights."""

    replaces_fallen: bool = False
    """Whether a dead hero's place can be filled on the road."""

    @abstractmethod
    def odds(self, world: World, actor: Person, check: Check) -> Odds:
        """The chance that `attempt` succeeds, from the same rule."""

    @abstractmethod
    def attempt(self, table: Table, actor: Person, check: Check) -> Outcome:
        """Roll a check and show it."""

    def volunteers(self, world: World) -> Sequence[Person]:
        """Who may attempt the next check. Never nobody, while anyone is able."""
        return world.able

    @abstractmethod
    def skilled(self, person: Person, approach: Approach) -> bool:
        """Whether someone is notably good at an approach."""

    @abstractmethod
    def harm(self, table: Table, person: Person, harm: Harm) -> None:
        """Injure someone, who may fall."""

    @abstractmethod
    def poison(self, table: Table, person: Person) -> None:
        """Poison someone, keeping the fact in their `POISON` counter."""

    @abstractmethod
    def heal(self, table: Table, person: Person, healing: Healing) -> None:
        """Restore someone who is conscious, and cure their poison."""

    @abstractmethod
    def wake(self, table: Table, person: Person) -> None:
        """Bring round someone who is down, once the danger has passed."""

    def grant_edge(self, table: Table, person: Person, edge: Edge) -> None:
        """Put an edge on someone's sheet. The game master turns an `EDGE` into a `Shift`."""
        source = table.world.scene.title
        trait = Trait(EDGE, edge.name, 1, str(edge.helps or ""), source, edge.brief)
        table.set_sheet(person, table.now(person).sheet.set(trait))
        helps = f"helps with {edge.helps}" if edge.helps else "helps with any check"
        has = "You have" if person.id == table.world.lead.id else f"{capital(person.short)} has"
        table.rule(f"{has} {edge.name} ({helps}{' for a scene' if edge.brief else ''})")

    def steal(self, table: Table, thief: Person, victim: Person) -> None:
        """Take something of worth from someone."""
        table.pay(-2)

    def scene_moves(self, world: World, trade: bool) -> Sequence[Move]:
        """The system's own additions to a scene's menu, and its wares where there is trade.

        None of them moves the story on, so each must use itself up.
        """
        return ()

    def flair(self, world: World, strength: int) -> Stake | None:
        """What a description of strength 1 or 2 would earn now, if anything."""
        return None

    def reward_flair(self, table: Table, strength: int) -> None:
        """Award what `flair` promised."""
        raise NotImplementedError

    def tweak_price(self, world: World) -> Stake | None:
        """What it costs to tweak the plot, if the heroes can do so now."""
        return None

    def pay_for_tweak(self, table: Table) -> None:
        """Charge what `tweak_price` asked."""
        raise NotImplementedError


POISON = Counter("poison", "Poison")
