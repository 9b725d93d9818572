"""What each event of a saga does to the world."""

from attrs import evolve

from engine.state import saga_events as s
from engine.state.folding import Folds, change
from engine.state.world import World

FOLDS = Folds()


@FOLDS.on
def _saga_set(world: World, event: s.SagaSet) -> World:
    saga = event.saga
    hooks = (*saga.hooks, *filter(None, [saga.taken]), *(each.hook for each in saga.chapters))
    for id in (saga.home, saga.seat, *(hook.place for hook in hooks)):
        if id not in saga.region:
            raise KeyError(id)
    return change(world, saga=saga, stop=event.stop)


@FOLDS.on
def _tale_opened(world: World, event: s.TaleOpened) -> World:
    if world.saga is None or world.outer:
        raise LookupError("no saga is waiting for a tale")
    return World(
        premise=event.premise,
        money=event.money,
        hints=world.hints,
        physical_dice=world.physical_dice,
        saga=world.saga,
        outer=world,
        adventure=event.adventure,
    )


@FOLDS.on
def _tale_closed(world: World, event: s.TaleClosed) -> World:
    return change(world.outermost, hints=world.hints, physical_dice=world.physical_dice)


@FOLDS.on
def _reckoning_neared(world: World, event: s.ReckoningNeared) -> World:
    return change(world, premise=evolve(world.premise, rank=event.rank))
