"""The troubles that ask for the heroes: three at a time, and worse for being left."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.streams import Stream
from engine.base.text import capital, listed
from engine.base.vocabulary import Attitude, Standing
from engine.gm.rulings import effects
from engine.gm.script import Script
from engine.heroes.keeping import companion_of
from engine.play.prompts import Option, Prompt, PromptKind, Stake, StakeKind, money_stake
from engine.play.table import Table
from engine.saga.recollections import history
from engine.saga.stages import acquaintances, befall, in_turn, saga_of, update
from engine.state.people import Person
from engine.state.saga import Fate, Hook, Phase
from engine.state.world import DANGERS, World
from engine.story.plot import Tie
from engine.story.region import TALE, Rumour

OFFERED = 3
PATIENCE = 2
"""A place is scarred once its trouble has been left so many times."""
_CALLS = ("Calls for help have come from {places}.", "You are needed at {places}.")
_OPINIONS = (
    "{who} thinks that you should go to {place}, and says so twice.",
    "{who} has left the message from {place} on top of the others.",
    "{who} claims not to mind where you go, and has packed for {place}.",
    "“If it were me,” says {who}, “it would be {place}.”",
)
_SULKS = (
    "{who} walks a little behind you for the first day.",
    "“You know best,” says {who}.",
    "{who} looks back once, at the turning.",
)
_NEGLECT = (
    "Twice {place} has sent for help, and twice you have gone elsewhere. It suffers for it.",
    "That is the second call from {place} to go unanswered, and the trouble there takes its toll.",
    "At {place} they tire of waiting for you, and face their trouble alone. It goes badly.",
)


def purse(hook: Hook) -> int:
    """What is paid for a trouble seen to."""
    return 2 + 2 * hook.danger


def pick(script: Script, table: Table) -> Hook:
    """The hook that the player takes. The others wait, and grow worse."""
    world, saga = table.world, saga_of(table.world)
    hooks = [_as_things_stand(script, world, hook) for hook in saga.hooks]
    while len(hooks) < OFFERED and (fresh := _fresh(script, world, hooks)):
        hooks.append(fresh)
    update(table, saga := evolve(saga, hooks=tuple(hooks)))
    callers = listed([saga.region[hook.place].name for hook in hooks])
    table.tell(in_turn(world, _CALLS, places=callers))
    mate = companion_of(world)
    favourite = Stream(world.premise.seed, "story", "opinion", len(saga.chapters)).pick(hooks)
    if mate:
        place = saga.region[favourite.place].name
        table.tell(in_turn(world, _OPINIONS, who=mate.short, place=place))
    options = tuple(_option(world, hook, mate, hook is favourite) for hook in hooks)
    key = table.choose(Prompt(PromptKind.ROAD, "Who needs you most?", options, hooks[0].plot))
    taken = next(hook for hook in hooks if hook.plot == key)
    if mate:
        _heed(table, mate, taken is favourite)
    left = tuple(_worse(hook) for hook in hooks if hook is not taken)
    update(table, evolve(saga, hooks=left, taken=taken, stage=Phase.ROAD))
    for hook in left:
        if hook.waited == PATIENCE and saga.region[hook.place].fate is Fate.QUIET:
            scarred = len(saga_of(table.world).having(Fate.SCARRED))
            told = _NEGLECT[scarred % len(_NEGLECT)]
            table.tell(told.format(place=saga.region[hook.place].name))
            befall(table, hook.place, Fate.SCARRED)
    return taken


def _as_things_stand(script: Script, world: World, hook: Hook) -> Hook:
    """A waiting hook, without whoever was at its heart if they have since died or changed sides."""
    assert script.adventure.region
    rumour = next(each for each in script.adventure.region.rumours if each.plot == hook.plot)
    for person in _castable(world, rumour, []):
        if rumour.tie and person.id == hook.who:
            return evolve(hook, history=history(world, person, rumour.tie))
    return evolve(hook, asker=rumour.asker, who="", history="")


def _worse(hook: Hook) -> Hook:
    waited = hook.waited + 1
    danger = hook.danger + (waited % PATIENCE == 1)
    return evolve(hook, waited=waited, danger=min(danger, len(DANGERS) - 1))


def _heed(table: Table, mate: Person, heeded: bool) -> None:
    """A companion warms to being listened to, and leaves if they never are."""
    attitude = list(Attitude)[min(mate.attitude.rung + (1 if heeded else -1), len(Attitude) - 1)]
    leaves = attitude.rung < Attitude.NEUTRAL.rung
    if leaves:
        table.tell(f"“You never listen,” says {mate.short}, and leaves you for good.")
    elif not heeded:
        table.tell(in_turn(table.world, _SULKS, who=mate.short))
    effects.regard(table, mate, attitude, None if leaves else Standing.ALLY)


def _option(world: World, hook: Hook, mate: Person | None, favourite: bool) -> Option:
    place = saga_of(world).region[hook.place]
    stakes = [money_stake(world.premise, purse(hook))]
    stakes.append(Stake(f"{DANGERS[hook.danger]} danger", StakeKind.TROUBLE, -hook.danger))
    if hook.danger:
        stakes.append(Stake("more experience", StakeKind.EDGE, hook.danger))
    if mate and not favourite and mate.attitude.rung <= Attitude.NEUTRAL.rung:
        stakes.append(Stake(f"{mate.short} leaves", StakeKind.ALLY, -2))
    elif mate and favourite:
        stakes.append(Stake(f"pleases {mate.short}", StakeKind.REGARD, 1))
    if hook.waited == PATIENCE - 1 and place.fate is Fate.QUIET:
        stakes.append(Stake("cannot wait", StakeKind.THING, 1))
    note = f"{capital(hook.asker)} asks, at {place.name}. {hook.blurb}"
    return Option(hook.plot, hook.title, anyway=tuple(stakes), note=note, because=hook.history)


def _fresh(script: Script, world: World, hooks: list[Hook]) -> Hook | None:
    """A new hook: from the plots least read, and out of the heroes' past if one of them can be."""
    saga, region = saga_of(world), script.adventure.region
    assert region
    used = [*hooks, *(chapter.hook for chapter in saga.chapters)]
    rumours = [each for each in region.rumours if all(each.plot != hook.plot for hook in used)]
    if not rumours:
        return None
    wanted = script.adventure.route.count(TALE) + OFFERED - 1 - len(used)
    most_read = sorted(each.read for each in rumours)[: max(wanted, 1)][-1]
    casts = {
        each: next(_castable(world, each, used), None) for each in rumours if each.read <= most_read
    }
    rumour = min(casts, key=lambda each: (each.read, not casts[each], bool(each.tie)))
    places = [id for id in saga.region if id not in (saga.home, saga.seat)]
    free = [id for id in places if all(id != hook.place for hook in used)] or places
    place = Stream(world.premise.seed, "story", "hook", len(used)).pick(free)
    danger = int(len(saga.chapters) >= 2)
    hook = Hook(rumour.plot, rumour.title, rumour.blurb, place, rumour.asker, danger)
    if not (rumour.tie and (person := casts[rumour])):
        return hook
    asker = person.name if rumour.tie in (Tie.FRIEND, Tie.DEBT) else hook.asker
    return evolve(hook, asker=asker, who=person.id, history=history(world, person, rumour.tie))


def _castable(world: World, rumour: Rumour, used: list[Hook]) -> Iterator[Person]:
    """Those who could be at the heart of a plot, having had no part in an earlier one."""
    standing = Standing.ALLY if rumour.tie in (Tie.FRIEND, Tie.DEBT) else Standing.ENEMY
    free = {name for chapter in saga_of(world).chapters for name in chapter.passers_by}
    for person in acquaintances(world) if rumour.tie else ():
        fits = person.standing is standing and person.name in free
        if fits and all(person.id != hook.who for hook in used):
            yield person
