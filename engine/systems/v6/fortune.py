"""Fortune: what it costs, how it is offered to a hero, and how a villain uses it."""

from attrs import evolve

from engine.base.records import record
from engine.dice.odds import Odds
from engine.play.prompts import Option, Prompt, PromptKind, Stake, StakeKind
from engine.play.table import Table, roller
from engine.state.counters import Counter
from engine.state.people import Person
from engine.state.world import World

FORTUNE = Counter("fortune", "Fortune")
AT_START = 2
VILLAINS_START = 5
MOST = 3
HALVING = 1
SECOND_ACTION = 2
TWEAK = 2
RESERVE = 1
"""What a villain keeps back for wounds."""

KEEP = "keep"


@record
class Purchase:
    """Something that Fortune could buy in the middle of a roll."""

    key: str
    what: str
    cost: int
    gain: Stake | None = None
    odds: Odds | None = None


def price(cost: int) -> Stake:
    """The stake of spending Fortune."""
    return Stake(f"-{cost} Fortune", StakeKind.LUCK, -cost)


def affords(person: Person, cost: int) -> bool:
    """Whether someone has that much Fortune."""
    return person.count(FORTUNE) >= cost


def flagged(odds: Odds, person: Person) -> Odds:
    """Odds that say so if a hero's dice cannot succeed alone."""
    if odds.chance or not person.hero:
        return odds
    return evolve(odds, event=f"{odds.event} without Fortune".lstrip())


def villain_spares(world: World, person: Person, cost: int = 1) -> bool:
    """Whether the game master would spend that much of someone's Fortune on other than wounds."""
    return person.id not in world.party and affords(person, cost + RESERVE)


def rival_bid(world: World, needed: int) -> tuple[Person, int] | None:
    """A main villain who has been in the scene, and their bid: the points `needed`, or else 1."""
    for id in (*world.scene.present, *world.scene.departed):
        person = world.people[id]
        if person.up and villain_spares(world, person):
            return person, needed if villain_spares(world, person, needed) else 1
    return None


def spend(table: Table, person: Person, cost: int, what: str) -> None:
    """Take Fortune from someone, and say what it bought."""
    left = table.now(person).count(FORTUNE) - cost
    table.set_counter(person, FORTUNE, left)
    whose = "" if person.hero else f"{person.label}: "
    table.rule(f"{whose}{cost} Fortune {what} ({left} left)")
    if person.id not in table.world.party:
        table.hint("villain", "A main villain has Fortune too. The odds shown allow for it.")


def ask(
    table: Table, person: Person, title: str, keep: str, purchases: list[Purchase]
) -> Purchase | None:
    """What the player buys, if anything. The default is always to keep their Fortune."""
    table.hint(
        "fortune",
        "Fortune is spent after you see the dice: 1 buys a success or halves a wound. "
        "The odds shown never count on it, and flair earns more.",
    )

    def prompt() -> Prompt:
        offers = (
            Option(
                p.key,
                f"Spend {p.cost} Fortune: {p.what}",
                p.odds,
                anyway=(p.gain, price(p.cost)) if p.gain else (price(p.cost),),
            )
            for p in purchases
        )
        held = f"{title}. You have {table.now(person).count(FORTUNE)} Fortune"
        return Prompt(PromptKind.ROLL, held, (Option(KEEP, keep), *offers), KEEP)

    key = table.decide(roller(table.world, person), KEEP, prompt)
    return next((purchase for purchase in purchases if purchase.key == key), None)
