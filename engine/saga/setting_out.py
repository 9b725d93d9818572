"""Opens a tale from how the saga stands, and recalls what has gone before."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.streams import Stream
from engine.base.vocabulary import Result, Standing, ThingKind
from engine.gm import opening
from engine.gm.opening import Setup
from engine.gm.rulings.narration import prose
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.heroes.keeping import as_hero, packed
from engine.play.table import Table
from engine.saga.stages import acquaintances, as_it_stands, in_turn, saga_of
from engine.state.people import State
from engine.state.saga_events import TaleOpened
from engine.state.world import Document, World
from engine.story.region import VOW

_NEWS = {
    Result.TRIUMPH: (
        "The news that you saved {place} has got here first, and has grown on the way.",
        "Somebody here has a cousin whom you saved at {place}, and insists on carrying your bag.",
        "They have heard what you did at {place}. It makes them hope, which is worse.",
        "There is a song about {place} already. It has your name wrong.",
    ),
    Result.PRICE: (
        "They have heard about {place}, both what you saved there and what it cost.",
        "You are asked whether it is true about {place}, and you say that most of it is.",
        "Word has come of what your help cost {place}. People greet you from a little way off.",
        "The first thing that you are asked is whether it will cost what it cost at {place}.",
    ),
    Result.DEFEAT: (
        "Nobody mentions how you failed at {place}. You can hear them not doing it.",
        "There are people from {place} sleeping in doorways here, and one of them knows you.",
        "They know that {place} was lost, and sent for you because there was nobody else.",
        "Somebody says the name of {place} behind you, and is hushed.",
    ),
}
_KEPT = {
    ThingKind.ITEM: (
        "You have packed {thing} first, before the food.",
        "At the top of your pack is {thing}.",
        "You turned back at the door for {thing}.",
        "Three times on the road you have made sure of {thing}.",
    ),
    ThingKind.SCAR: (
        "You come with {thing}, which is new since last time.",
        "You are still getting used to {thing}.",
        "You have told nobody here that you have {thing}.",
        "The last road left you with {thing}, and you bring that too.",
    ),
}
_PEOPLE = {
    Standing.ALLY: (
        "{who} saw you off, and asked you to write.",
        "A note from {who} was waiting on the road. It says only to be careful.",
        "You think of what {who} would say about all this.",
        "{who} told you not to come, and then packed your food.",
    ),
    Standing.ENEMY: (
        "{who} is said to have been asking which road you took.",
        "Twice on the way you thought that you saw {who}.",
        "Somebody has been blackening your name here, and it sounds like {who}.",
        "You had been promised a bed here, until {who} had a word.",
    ),
}
_VOW = (
    "You have not forgotten what you swore: “{vow}.”",
    "“{vow},” you swore, and it has not got any lighter.",
    "It is a long way round to what you swore: “{vow}.”",
    "You say it over as you walk: “{vow}.”",
)


def seed_of(world: World) -> int:
    """The seed of the saga's next tale."""
    return Stream(world.premise.seed, "tale", len(saga_of(world).chapters)).below(10**9)


def open_tale(script: Script, tale: Script, table: Table, document: Document) -> None:
    """Leave the saga's world waiting, and play on in a tale's as far as its first choice."""
    world, saga = table.world, saga_of(table.world)
    hook, past = saga.taken, tale.adventure.past
    assert hook
    cast = {past.who: world.people[hook.who]} if past and hook.who else {}
    known = (evolve(p, state=State.UNMET) for p in acquaintances(world) if p.id != hook.who)
    vow = [world.things[VOW]] if VOW in world.things else []
    going = sorted((p for p in world.members if not p.lost), key=lambda p: not p.hero)
    setup = Setup(
        seed_of(world),
        tuple(evolve(as_hero(p), roster_id=p.id) for p in going),
        hook.danger,
        tuple(known),
        stakes=False,
        money=world.money,
        things=(*packed([*world.things.values()]), *(evolve(each, id="kept vow") for each in vow)),
        cast=cast,
        history=" ".join(filter(None, _recollections(script, world))),
    )
    opening.begin(tale, table, setup, partial(TaleOpened, len(saga.chapters) + 1, document))
    journey.set_out(tale, table)


def _recollections(script: Script, world: World) -> Iterator[str]:
    """The place, and then the last tale, a thing from it, a person and the vow."""
    saga = saga_of(world)
    assert saga.taken
    yield prose(script, world, as_it_stands(script, world, saga.taken.place))
    worded = partial(in_turn, world)
    for chapter in saga.chapters[-1:]:
        yield worded(_NEWS[chapter.result], place=saga.region[chapter.hook.place].name)
        for thing in [thing for thing in world.things.values() if thing.kind in _KEPT][-1:]:
            yield worded(_KEPT[thing.kind], thing=thing.name)
        person = None if saga.taken.who else next(iter(acquaintances(world)), None)
        if person and person.standing:
            yield worded(_PEOPLE[person.standing], who=person.name)
        elif not saga.taken.who:
            yield worded(_VOW, vow=saga.vow)
    yield saga.taken.history
