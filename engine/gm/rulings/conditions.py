"""The facts that an adventure's conditions can test."""

from collections.abc import Sequence
from typing import TypeVar

from engine.base.vocabulary import Approach, Attitude, Standing
from engine.gm.script import Script
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.adventure import Conditional
from engine.systems.seam.checks import POISON

C = TypeVar("C", bound=Conditional)

BARE = ("ally", "enemy", "hurt", "poisoned", "edge")
OF_A_PERSON = ("ally", "enemy", "friendly", "hostile", "met", "gone")
OF_A_NUMBER = ("clock", "money")
OF_AN_APPROACH = ("skill",)


def flag(id: str) -> str:
    """The mark that stands for a hidden flag."""
    return f"flag:{id}"


def has(world: World, id: str) -> bool:
    """Whether the heroes have a thing, shown or hidden."""
    return id in world.things or flag(id) in world.marks


def latest(world: World, standing: Standing) -> Person | None:
    """Whoever most recently became an ally, or an enemy, and is still about."""
    for person in world.latest_first:
        if person.standing is standing and person.state in (State.UP, State.DOWN):
            return person
    return None


def holds(script: Script, world: World, fact: str) -> bool:
    """Whether a fact is true now."""
    match fact.split():
        case [id] if id in script.adventure.things:
            return has(world, id)
        case ["ally" | "enemy" as standing]:
            return latest(world, Standing(standing)) is not None
        case ["hurt"]:
            return any(person.health < person.max_health for person in world.able)
        case ["poisoned"]:
            return any(person.count(POISON) for person in world.able)
        case ["edge"]:
            return any(trait.source for person in world.able for trait in person.sheet.traits)
        case ["clock", level]:
            return world.clock >= int(level)
        case ["money", amount]:
            return world.money >= int(amount)
        case ["skill", approach]:
            skilled = script.system.checks.skilled
            return any(skilled(person, Approach(approach.lower())) for person in world.able)
        case [test, role]:
            return _is(script.person(world, role), test)
    raise ValueError(f"unknown fact {fact!r}")


def _is(person: Person, test: str) -> bool:
    if test == "gone":
        return person.lost
    if test == "met":
        return person.state is not State.UNMET
    if test == "friendly":
        return not person.lost and person.attitude.rung > Attitude.NEUTRAL.rung
    if test == "hostile":
        return not person.lost and person.attitude.rung < Attitude.NEUTRAL.rung
    return not person.lost and person.standing == test


def applies(script: Script, world: World, part: Conditional) -> bool:
    """Whether all of something's `when` holds, and none of its `unless`."""
    for fact in part.when:
        if not holds(script, world, fact):
            return False
    return not any(holds(script, world, fact) for fact in part.unless)


def first(script: Script, world: World, parts: Sequence[C]) -> C | None:
    """The first of these that applies."""
    return next((part for part in parts if applies(script, world, part)), None)


def credit(script: Script, world: World, fact: str) -> str:
    """How the menu names a fact that holds, or nothing if it is not the player's to know."""
    match fact.split():
        case [id] if id in script.adventure.things:
            return world.things[id].name if id in world.things else ""
        case ["ally" | "enemy" as standing]:
            person = latest(world, Standing(standing))
            return f"your {standing} {person.short}" if person else ""
        case ["ally" | "enemy" as standing, role]:
            return f"your {standing} {script.person(world, role).short}"
        case ["friendly" | "hostile" as test, role]:
            return f"{script.person(world, role).short}'s {_REGARD[test]}"
        case ["skill", approach]:
            return f"your gift for {approach.lower()}"
    return _CIRCUMSTANCES.get(fact.split()[0], "")


_REGARD = {"friendly": "good will", "hostile": "mistrust"}
_CIRCUMSTANCES = {
    "hurt": "your injuries",
    "poisoned": "the poison",
    "edge": "your edge",
    "clock": "the lateness of the hour",
}
