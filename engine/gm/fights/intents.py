"""Has each foe show what they will do next, and changes it when the heroes change things."""

from collections.abc import Sequence

from engine.base.vocabulary import Kind
from engine.play.table import Table
from engine.state.counters import status
from engine.state.fight import AimKind, Intent, Plan
from engine.state.fight_events import IntentShown
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.combat import Combat
from engine.systems.seam.tactics import EXPOSED

IN_THE_NARROWS = status("Holds the gap")
"""While anyone has this mark, only one foe at a time can come to grips."""

_BREAKING = Intent(Plan.BREAK, "about to break")
_QUEUEING = Intent(Plan.WAIT, "cannot get by")
_REELING = Intent(Plan.WAIT, "off balance")
_AT_GRIPS = (Plan.ATTACK, Plan.PRESS)


def intending(world: World, plan: Plan, target: Person | None = None) -> list[Person]:
    """The foes with a plan, or with that plan for one person."""
    return [
        foe
        for foe in world.side(ours=False)
        if (intent := world.fighter(foe).intent)
        and intent.plan is plan
        and (target is None or intent.target == target.id)
    ]


def due(world: World) -> list[Person]:
    """The foes who are to show their intent: those who have a turn coming."""
    return [foe for foe in world.side(ours=False) if foe.id in world.battle.order]


def at_grips(world: World) -> list[Person]:
    """The foes who are about to come on hand to hand."""
    return [foe for plan in _AT_GRIPS for foe in intending(world, plan) if not _shoots(foe)]


def show(table: Table, foe: Person, intent: Intent | None) -> None:
    """Record what a foe will do next, or that they have done it."""
    if table.world.fighter(foe).intent != intent:
        table.record(IntentShown(foe.id, intent))


def turn_on(table: Table, foe: Person, target: Person) -> None:
    """Have a foe drop what they were doing and go for someone."""
    show(table, foe, _attack(foe, target))


def throw_off(table: Table, foes: Sequence[Person]) -> None:
    """Cost some foes their next turn, and lay them open to the next attack."""
    for foe in foes:
        if table.world.fighting(foe):
            show(table, foe, _REELING)
            table.mark(foe, EXPOSED)
            table.rule(f"{foe.label} is off balance: loses a turn, and is easier to hit")


def make_queue(table: Table) -> None:
    """Keep back all but the first of the foes who are about to come on hand to hand."""
    for foe in at_grips(table.world)[1:]:
        show(table, foe, _QUEUEING)


def declare(combat: Combat, table: Table) -> None:
    """See that each foe with a turn coming shows an intent that still makes sense."""
    for rank, foe in enumerate(due(table.world)):
        world = table.world
        intent = world.fighter(foe).intent
        aim = world.battle.aim
        if aim and aim.who == foe.id:
            intent = intent or Intent(Plan.RUN, "getting away")
        elif combat.breaking(world, foe) and not world.fighter(foe).held_up:
            intent = _BREAKING
        elif intent is None or intent == _BREAKING or _target_is_out(world, intent):
            proposed = _against_aim(world, foe, rank) or _attack(foe, _quarry(combat, world, foe))
            intent = combat.intent(world, foe, proposed)
            if intent.plan in _AT_GRIPS and not _shoots(foe) and _no_room(world, foe):
                intent = _QUEUEING
        show(table, foe, intent)


def react(table: Table, before: World, actor: Person) -> None:
    """A wound makes a foe forget the aim, and drives a hero out of the narrows."""
    world = table.world
    for person in world.both_sides:
        if person.id not in before.people or person.health >= before.people[person.id].health:
            continue
        table.mark(person, IN_THE_NARROWS, 0)
        intent = world.fighter(person).intent
        if intent and intent.plan in (Plan.PRESS, Plan.BLOCK) and person.id != actor.id:
            if world.fighter(actor).ours and world.fighting(actor):
                turn_on(table, person, actor)
            else:
                show(table, person, None)


def _shoots(foe: Person) -> bool:
    return foe.profile.style.ranged


def _attack(foe: Person, target: Person) -> Intent:
    return Intent(Plan.ATTACK, "aiming at" if _shoots(foe) else "going for", target.id)


def _target_is_out(world: World, intent: Intent) -> bool:
    return bool(intent.target) and not world.fighting(world.people[intent.target])


def _no_room(world: World, foe: Person) -> bool:
    held = any(world.fighter(person).mark(IN_THE_NARROWS) for person in world.side(ours=True))
    return held and any(other.id != foe.id for other in at_grips(world))


def _against_aim(world: World, foe: Person, rank: int) -> Intent | None:
    """Foes take it in turns to work against the aim, so no two rounds running look the same."""
    fight, aim = world.battle, world.battle.aim
    if aim is None or (foe.profile.villain and len(world.side(ours=False)) > 1):
        return None
    has_acted = foe.id in fight.order[: fight.turn]
    beat = rank + fight.round + (1 if has_acted else 0)
    if aim.kind is AimKind.HOLD:
        return Intent(Plan.PRESS, "forcing a way past") if beat % 2 else None
    if aim.kind is AimKind.PROTECT:
        return Intent(Plan.PRESS, f"going for {aim.ward}") if beat % 2 else None
    return Intent(Plan.BLOCK, "barring the way") if beat % 3 == 1 else None


def _quarry(combat: Combat, world: World, foe: Person) -> Person:
    """Whom a foe picks on, which depends on what they are."""
    reached, aim = combat.in_reach(world, foe), world.battle.aim
    for person in reached:
        if aim and aim.who == person.id:
            return person
    if foe.profile.villain:
        return max(reached, key=lambda person: person.hero)
    match foe.profile.kind:
        case Kind.BEAST | Kind.VAMPIRE:
            return min(reached, key=lambda person: person.health / person.max_health)
        case Kind.MACHINE | Kind.SPIRIT:
            return max(reached, key=lambda person: person.health)
        case Kind.SKELETON | Kind.ZOMBIE:
            return reached[0]
    return min(reached, key=lambda person: len(intending(world, Plan.ATTACK, person)))
