"""What an outcome would really change, as the menu shows it."""

from collections.abc import Iterable, Iterator

from engine.base.text import listed
from engine.base.vocabulary import Harm, Healing, Result, Standing, ThingKind
from engine.gm.rulings.conditions import has, holds
from engine.gm.rulings.narration import phrase
from engine.gm.script import Script
from engine.play.prompts import Stake, StakeKind, money_stake
from engine.state.world import World
from engine.story.facts import Circumstance, Word
from engine.story.outcomes import Effects, Way

_AILING = (Word(Circumstance.HURT), Word(Circumstance.POISONED))
WORSE_ROAD = Stake("a worse road", StakeKind.TROUBLE, -1)
_ENDINGS = {
    Result.TRIUMPH: Stake("triumph", StakeKind.ENDING, 1),
    Result.PRICE: Stake("victory at a price", StakeKind.ENDING, 1),
    Result.DEFEAT: Stake("defeat", StakeKind.ENDING, -1),
}


def stakes(
    script: Script, world: World, effects: Effects, usual: tuple[Way, ...] = ()
) -> tuple[Stake, ...]:
    """Each change that these effects would make now, if they lead the `usual` way or their own.

    Hidden flags stay hidden.
    """
    ending = _ending(script, effects.next or usual)
    if ending and not effects.fight:
        return (ending, *_things(script, world, effects))
    return (
        *_dangers(world, effects),
        *_things(script, world, effects),
        *_comforts(script, world, effects),
        *_people(script, world, effects),
        *_fight(script, world, effects),
    )


def ends(shown: Iterable[Stake]) -> bool:
    """Whether one of some stakes is the end of the story."""
    return any(stake.kind is StakeKind.ENDING for stake in shown)


def gives_up(certain: Iterable[Stake]) -> bool:
    """Whether one of an option's certain stakes is defeat."""
    return any(stake.kind is StakeKind.ENDING and stake.amount < 0 for stake in certain)


def _ending(script: Script, ways: tuple[Way, ...]) -> Stake | None:
    """How the story would end, if that much is sure whichever way is taken."""
    endings = script.adventure.endings
    if not ways or any(way.to not in endings or way.to in script.adventure.scenes for way in ways):
        return None
    results = {endings[way.to].result for way in ways}
    if len(results) == 1:
        return _ENDINGS[results.pop()]
    if Result.DEFEAT in results:
        return Stake("the story ends", StakeKind.ENDING, 0)
    return Stake("victory", StakeKind.ENDING, 1)


def clock_stake(world: World, by: int) -> Stake:
    """The stake of moving the clock, which is the whole game if that would fill it."""
    name = world.premise.clock
    if world.clock + by >= world.premise.clock_size and not world.free_play:
        return Stake(f"{name} {by:+}: defeat", StakeKind.ENDING, -1)
    return Stake(f"{name} {by:+}", StakeKind.CLOCK, -by)


def _dangers(world: World, effects: Effects) -> Iterator[Stake]:
    if by := max(effects.clock, -world.clock):
        yield clock_stake(world, by)
    if effects.harm:
        text, amount = ("a bad wound", -2) if effects.harm is Harm.SERIOUS else ("a wound", -1)
        yield Stake(text, StakeKind.HEALTH, amount)
    if effects.poison:
        yield Stake("poison", StakeKind.HEALTH, -1)
    if money := max(effects.money, -world.money):
        yield money_stake(world.premise, money)


def _things(script: Script, world: World, effects: Effects) -> Iterator[Stake]:
    gains = [script.adventure.things[id] for id in effects.gain if not has(world, id)]
    # A clue's name would often give away what it has to tell.
    if clues := sum(thing.kind is ThingKind.CLUE for thing in gains):
        yield Stake("a clue" if clues == 1 else f"{clues} clues", StakeKind.THING, clues)
    if loose := sum(thing.kind is ThingKind.THREAD for thing in gains):
        yield Stake("a loose end" if loose == 1 else f"{loose} loose ends", StakeKind.THING, 0)
    for thing in gains:
        if thing.kind is ThingKind.TROUBLE:
            yield Stake(phrase(script, world, thing.name), StakeKind.TROUBLE, -1)
        elif thing.kind not in (ThingKind.FLAG, ThingKind.CLUE, ThingKind.THREAD):
            yield Stake(phrase(script, world, thing.name), StakeKind.THING, 1)
    for id in effects.lose:
        if held := world.things.get(id):
            if held.kind is ThingKind.TROUBLE:
                yield Stake(f"rid of {held.name}", StakeKind.TROUBLE, 1)
            elif held.kind is ThingKind.VOW:
                yield Stake("break your vow", StakeKind.THING, -1)
            elif held.kind is not ThingKind.THREAD:
                yield Stake(f"lose {held.name}", StakeKind.THING, -1)


def _fight(script: Script, world: World, effects: Effects) -> Iterator[Stake]:
    """The fight that these effects start, and what winning it would bring."""
    if effects.fight:
        yield Stake("a fight", StakeKind.FIGHT, -1)
        spoils = _things(script, world, script.scene(world).fights[effects.fight].won)
        if prizes := [stake for stake in spoils if stake.amount > 0]:
            words = listed([prize.text for prize in prizes])
            yield Stake(f"to win {words}", StakeKind.THING, sum(p.amount for p in prizes))


def _comforts(script: Script, world: World, effects: Effects) -> Iterator[Stake]:
    if effects.heal and any(holds(script, world, fact) for fact in _AILING):
        full = effects.heal is Healing.FULL
        yield Stake("full health" if full else "healing", StakeKind.HEALTH, 2 if full else 1)
    if edge := effects.edge:
        name = phrase(script, world, edge.name)
        helps = edge.helps or ("briefly" if edge.brief else "always")
        yield Stake(f"{name} (helps {helps})", StakeKind.EDGE, 1 if edge.brief else 2)
    if effects.head_start:
        yield Stake(f"a head start on {world.premise.clock}", StakeKind.CLOCK, 1)
    if effects.steal:
        yield Stake("loot", StakeKind.EDGE, 1)


def _people(script: Script, world: World, effects: Effects) -> Iterator[Stake]:
    for role in effects.people:
        person = script.person(world, role)
        if person.lost:
            continue
        if role in effects.recruit and person.id not in world.party:
            yield Stake("a companion", StakeKind.ALLY, 2)
        elif role in effects.ally and person.standing is not Standing.ALLY:
            yield Stake("an ally", StakeKind.ALLY, 1)
        elif role in effects.enemy and person.standing is not Standing.ENEMY:
            yield Stake("an enemy", StakeKind.ALLY, -1)
        elif role in effects.leave and person.standing is Standing.ALLY:
            yield Stake(f"lose {person.short}", StakeKind.ALLY, -1)
        elif role in effects.warm:
            yield Stake(f"{person.short} warms", StakeKind.REGARD, 1)
        elif role in effects.sour:
            yield Stake(f"{person.short} sours", StakeKind.REGARD, -1)
