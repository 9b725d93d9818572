"""Opens a tale from how the saga stands."""

from functools import partial

from attrs import evolve

from engine.base.streams import Stream
from engine.gm import opening
from engine.gm.opening import Setup
from engine.gm.rulings.narration import prose
from engine.gm.scenes import journey
from engine.gm.script import Script
from engine.heroes.keeping import as_hero, packed
from engine.play.table import Table
from engine.saga.recollections import on_the_road
from engine.saga.stages import acquaintances, as_it_stands, in_turn, saga_of
from engine.state.people import State
from engine.state.saga_events import TaleOpened
from engine.state.world import Document, World
from engine.story.region import VOW

_BEYOND = (
    "The trouble lies further off, but these people will pay for it if nobody goes.",
    "You follow the trouble on, to where it began.",
    "What threatens the place now has begun among its neighbours, so you go on there.",
)
"""A plot has places of its own, so the one that sent for help is never its whole stage."""


def seed_of(world: World) -> int:
    """The seed of the saga's next tale."""
    return Stream(world.premise.seed, "tale", len(saga_of(world).chapters)).below(10**9)


def open_tale(script: Script, tale: Script, table: Table, document: Document) -> None:
    """Leave the saga's world waiting, and play on in a tale's as far as its first choice."""
    world, saga = table.world, saga_of(table.world)
    hook, past = saga.taken, tale.adventure.past
    assert hook
    cast = {past.who: world.people[hook.who]} if past and hook.who else {}
    # A card's old enemy is a petty one, which a tale's villain would never stoop to be.
    apart = {*(chapter.villain for chapter in saga.chapters), *(p.name for p in cast.values())}
    known = (evolve(p, state=State.UNMET) for p in acquaintances(world) if p.name not in apart)
    vow = [world.things[VOW]] if VOW in world.things else []
    going = sorted((p for p in world.members if not p.lost), key=lambda p: not p.hero)
    place = prose(script, world, as_it_stands(script, world, hook.place))
    place = f"{place} {in_turn(world, _BEYOND)}"
    # Only the latest item helps an approach, and it should be the one that is about to be recalled.
    tokens = [chapter.token for chapter in saga.chapters[-1:]]
    things = packed(sorted(world.things.values(), key=lambda thing: thing.name in tokens))
    setup = Setup(
        seed_of(world),
        tuple(evolve(as_hero(p), roster_id=p.id) for p in going),
        hook.danger,
        tuple(known),
        stakes=False,
        money=world.money,
        things=(*things, *(evolve(each, id="kept vow") for each in vow)),
        cast=cast,
        history="\n\n".join(filter(None, (place, " ".join(on_the_road(world)).strip()))),
    )
    opening.begin(tale, table, setup, partial(TaleOpened, len(saga.chapters) + 1, document))
    journey.set_out(tale, table)
