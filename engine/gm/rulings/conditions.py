"""Judges an author's conditions against the world, and names them for the menu."""

from engine.base.vocabulary import Attitude, Standing
from engine.gm.script import Script
from engine.state.people import Person, State
from engine.state.saga import Fate
from engine.state.world import World
from engine.story.facts import (
    AtLeast,
    Circumstance,
    Fact,
    Measure,
    OfPerson,
    Relation,
    Seen,
    Skilled,
    Truth,
    Word,
)
from engine.story.outcomes import Conditional
from engine.systems.seam.checks import POISON


def has(world: World, id: str) -> bool:
    """Whether the heroes have a thing, shown or hidden."""
    return id in world.things or id in world.flags


def is_here(world: World, person: Person) -> bool:
    """Whether someone is on their feet, and in the scene or the party."""
    return person.up and (person.id in world.scene.present or person.id in world.party)


def latest(world: World, standing: Standing) -> Person | None:
    """Whoever most recently became an ally, or an enemy, and is still about."""
    for person in world.latest_first:
        if person.standing is standing and person.state in (State.UP, State.DOWN):
            return person
    return None


def holds(script: Script, world: World, fact: Fact) -> bool:
    """Whether a fact is true now."""
    match fact:
        case Word(id) if id in script.adventure.things:
            return has(world, id)
        case Word(Circumstance.ALLY | Circumstance.ENEMY):
            return latest(world, Standing(fact.name)) is not None
        case Word(Circumstance.HURT):
            return any(person.health < person.max_health for person in world.able)
        case Word(Circumstance.POISONED):
            return any(person.count(POISON) for person in world.able)
        case Word(Circumstance.EDGE):
            return any(trait.source for person in world.able for trait in person.sheet.traits)
        case Word(Circumstance.COMPANION):
            return bool(world.party and world.companion)
        case Word(Circumstance.WON):
            return bool(world.ending and world.ending.won)
        case Seen(scene):
            return scene in world.visits
        case Truth(id):
            return id == script.adventure.dealt.truth
        case AtLeast(measure, amount):
            return _amount(world, measure) >= amount
        case Skilled(approach):
            return any(script.system.checks.skilled(person, approach) for person in world.able)
        case OfPerson(relation, role):
            return _is(world, script.person(world, role), relation)
    raise ValueError(f"unknown fact {fact!r}")


def _amount(world: World, measure: Measure) -> int:
    if measure in (Measure.SAVED, Measure.LOST):
        return len(world.saga.having(Fate(measure))) if world.saga else 0
    return world.clock if measure is Measure.CLOCK else world.money


def _is(world: World, person: Person, relation: Relation) -> bool:
    if relation is Relation.HERE:
        return is_here(world, person)
    if relation is Relation.GONE:
        return person.lost
    if relation is Relation.MET:
        return person.state is not State.UNMET
    if relation is Relation.FRIENDLY:
        return not person.lost and person.attitude.friendly
    if relation is Relation.HOSTILE:
        return not person.lost and person.attitude.rung < Attitude.NEUTRAL.rung
    return not person.lost and person.standing is Standing(relation)


def applies(script: Script, world: World, part: Conditional) -> bool:
    """Whether all of something's `when` holds, and none of its `unless`."""
    for fact in part.when:
        if not holds(script, world, fact):
            return False
    return not (part.unless and any(holds(script, world, fact) for fact in part.unless))


def friend_in(script: Script, world: World, fact: Fact) -> Person | None:
    """The friend whom a fact that holds is about, if it is about one."""
    match fact:
        case Word(Circumstance.ALLY) if fact.name not in script.adventure.things:
            return latest(world, Standing.ALLY)
        case OfPerson(Relation.ALLY | Relation.FRIENDLY, role):
            return script.person(world, role)
    return None


def credit(script: Script, world: World, fact: Fact) -> str:
    """How the menu names a fact that holds, or nothing if it is not the player's to know."""
    match fact:
        case Word(id) if id in script.adventure.things:
            return world.things[id].name if id in world.things else ""
        case Word(Circumstance.ALLY | Circumstance.ENEMY):
            person = latest(world, Standing(fact.name))
            return f"your {fact.name} {person.short}" if person else ""
        case Word(circumstance):
            return _CIRCUMSTANCES.get(Circumstance(circumstance), "")
        case OfPerson(relation, role):
            return _RELATIONS.get(relation, "").format(script.person(world, role).short)
        case Skilled(approach):
            return f"your gift for {approach}"
        case AtLeast(Measure.SAVED | Measure.LOST as measure) if world.saga:
            places = world.saga.having(Fate(measure))[-1:]
            return "".join(f"having {measure} {place.name}" for place in places)
        case AtLeast(Measure.CLOCK):
            return "the lateness of the hour"
    return ""


_RELATIONS = {
    Relation.HERE: "{}",
    Relation.ALLY: "your ally {}",
    Relation.ENEMY: "your enemy {}",
    Relation.FRIENDLY: "{}'s good will",
    Relation.HOSTILE: "{}'s mistrust",
}
_CIRCUMSTANCES = {
    Circumstance.HURT: "your injuries",
    Circumstance.POISONED: "the poison",
    Circumstance.EDGE: "your edge",
}
