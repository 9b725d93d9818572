"""What can be brought into an idea, once, to make it a step easier."""

from collections.abc import Iterator

from engine.base.records import record
from engine.base.vocabulary import ThingKind
from engine.gm.rulings.attempts import BRIBE
from engine.gm.rulings.conditions import is_here
from engine.gm.rulings.mentions import mentions, names
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, money_stake
from engine.play.table import Table
from engine.state.events import OptionUsed
from engine.state.people import Person
from engine.state.world import Holding, World
from engine.systems.seam.checks import Shift

_CARRIED = (ThingKind.ITEM, ThingKind.CLUE, ThingKind.PLAN)
_PAYING = ("bribe", "pay", "buy", "money", "coin", "cash", "paid")


@record
class Asset:
    """A feature, a thing, a friend or a bribe."""

    key: str
    name: str
    named: bool
    """Whether the player's sentence speaks of it."""
    price: int = 0

    @property
    def shift(self) -> Shift:
        """What it does to a check."""
        return Shift(self.name)

    def stakes(self, world: World) -> tuple[Stake, ...]:
        """What it costs."""
        return (money_stake(world.premise, -self.price),) if self.price else ()

    def offer(self, world: World) -> Move:
        """Bringing it in, which only sets the odds again until the roll is made."""
        option = Option(
            self.key,
            f"Bring in {self.name}",
            anyway=self.stakes(world),
            note="a step easier, once",
            under=() if self.named else ("Bring something in…",),
        )
        return Move(option, worth=-1)

    def spend(self, table: Table) -> None:
        """Use it up."""
        table.record(OptionUsed(self.key))
        table.pay(self.price)


def speaks_of_paying(world: World, typed: str) -> bool:
    """Whether a sentence offers money."""
    return any(mentions(typed, word) for word in (*_PAYING, world.premise.coin))


def brought_key(thing: Holding) -> str:
    """The key that is used up when a thing is brought in."""
    return f"brought:{thing.id}"


def carried(world: World, typed: str) -> Iterator[Asset]:
    """Whatever the heroes have, or know, that has not been brought in before."""
    for thing in world.things.values():
        if thing.kind in _CARRIED and (key := brought_key(thing)) not in world.used:
            yield Asset(key, thing.name, mentions(typed, thing.name))


def at_hand(world: World, typed: str, opponent: Person | None) -> list[Asset]:
    """What is carried, and whatever of this scene's has not been brought in."""
    here = f"brought:{world.scene.id}"
    found = [Asset(f"{here}:{f}", f"the {f}", mentions(typed, f)) for f in world.scene.features]
    found += carried(world, typed)
    for person in world.people.values():
        friend = person.attitude.friendly and person.id not in world.party
        if friend and is_here(world, person) and person != opponent:
            backing = f"{person.short}'s backing"
            found.append(Asset(f"{here}:{person.id}", backing, names(typed, person)))
    if world.money:
        offered = speaks_of_paying(world, typed)
        found.append(Asset(f"{here}:money", "your money", offered, min(BRIBE, world.money)))
    return [asset for asset in found if asset.key not in world.used]
