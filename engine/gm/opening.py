"""Begins a story: its premise, its people, and whatever the heroes bring with them."""

from collections.abc import Callable, Mapping

from attrs import evolve, field

from engine.base.event_bases import Event
from engine.base.records import record
from engine.base.streams import Stream
from engine.base.text import listed, one_line
from engine.base.vocabulary import Pronoun, ThingKind
from engine.gm.rulings import cast
from engine.gm.rulings.narration import label, tell
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.people import Hero, Person
from engine.state.world import RANKS_A_STEP, Holding, Premise, World


@record
class Setup:
    """What the player brings to a new game."""

    seed: int
    party: tuple[Hero, ...]
    danger: int = 0
    acquaintances: tuple[Person, ...] = ()
    """Unmet people with a standing, from earlier adventures, who may come back in this one."""
    stakes: bool = True
    """Whether the ending is to count for the roster."""
    money: int = 0
    """What the heroes have saved. They start with this or the adventure's, whichever is more."""
    things: tuple[Holding, ...] = ()
    cast: Mapping[str, Person] = field(factory=dict)
    """Who plays some of the adventure's roles, in place of strangers."""
    history: str = ""
    """What is told of the heroes' past, in place of a plot's rolled one."""


def begin(
    script: Script, table: Table, setup: Setup, opening: Callable[[Premise, int], Event] = e.Began
) -> None:
    """Record all that comes before the first scene, starting with the `opening`."""
    adventure = script.adventure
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
        rank=setup.danger * RANKS_A_STEP,
        stakes=setup.stakes and bool(adventure.route),
    )
    # The goal can name people, so they are rolled before the premise is recorded.
    saga = table.world.saga
    world = _peopled(script, World(premise, saga=saga, outer=table.world if saga else None), setup)
    premise = evolve(premise, goal=label(script, world, adventure.goal))
    table.record(opening(premise, max(adventure.money, setup.money)))
    table.rule(f"Goal: {premise.goal}")
    for person in world.people.values():
        table.record(e.PersonMade(person))
    for person in setup.acquaintances:
        cast.recall(script, table, person)
    for number, hero in enumerate(setup.party, 1):
        cast.enlist(script, table, f"hero#{number}", hero)
    if setup.things:
        table.record(e.Brought(_luggage(setup.things), setup.things))
    table.tell(setup.history)
    if adventure.past and not setup.cast:
        tell(script, table, Stream(setup.seed, "story", "past").pick(adventure.past.rolled))


def _peopled(script: Script, world: World, setup: Setup) -> World:
    """The world with the adventure's own people in it, those who have names first."""
    roles, past = dict(script.adventure.people), script.adventure.past
    for id, known in setup.cast.items():
        roles[id] = evolve(
            roles[id],
            name=known.name,
            short=known.short,
            pronoun=known.pronoun,
            trade=known.trade or roles[id].trade,
            detail=known.detail,
        )
    for id, role in sorted(roles.items(), key=lambda item: not item[1].name):
        person = cast.identity(script.adventure.lore, world, id, role)
        # A plot's past has already said who this is, and a rolled trade would jar with it.
        if past and id == past.who and not role.trade and person.pronoun is not Pronoun.IT:
            person = evolve(person, trade="")
        if id in setup.cast:
            person = evolve(person, memories=setup.cast[id].memories, notes=setup.cast[id].notes)
        world = evolve(world, people={**world.people, id: person})
    return world


def _luggage(things: tuple[Holding, ...]) -> str:
    def named(thing: Holding) -> str:
        effects = (
            thing.helps and f"helps {thing.helps}",
            thing.hinders and f"hinders {thing.hinders}",
        )
        told = ", ".join(filter(None, effects))
        return f"{thing.name} ({told})" if told else thing.name

    names = ("your vow" if thing.kind is ThingKind.VOW else named(thing) for thing in things)
    return f"You bring {listed([*names])}"
