"""Where fighters stand, in metres, and how they move."""

from attrs import evolve

from engine.base.records import record
from engine.base.vocabulary import Crowd
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter, status
from engine.state.fight import Field
from engine.state.fight_events import FighterChanged
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.tactics import IN_COVER
from engine.systems.statless.dice import Term
from engine.systems.statless.traits import movement

REACH = 1
"""Fighters this many metres apart, or fewer, are in melee."""
COVERED = status("Covered")
AIMING = status("Aiming")
GUARDING = status("On guard")
MOVED = Counter("moved")
"""The mark that holds the last round in which a fighter's move hinders them."""
FOUGHT = Counter("fought")
"""The mark that holds the round of a fighter's latest exchange."""


@record
class Pace:
    """A way of moving, and what it does to anything else done in that turn."""

    name: str
    thirds: int
    """How much of someone's Movement it covers."""
    penalty: int
    mark: Counter

    def metres(self, person: Person) -> int:
        """How far it takes someone."""
        return movement(person.sheet) * self.thirds // 3

    @property
    def term(self) -> Term:
        """Its part in a Check Number."""
        return Term(self.name, self.penalty)

    @property
    def slower(self) -> "Pace":
        """The next pace down."""
        return (STILL, *PACES)[self.thirds - 1]


STILL = Pace("stand", 0, 0, Counter("still"))
WALK = Pace("walk", 1, -10, status("Walking"))
HUSTLE = Pace("hustle", 2, -25, status("Hustling"))
SPRINT = Pace("sprint", 3, -50, status("Sprinting"))
PACES = (WALK, HUSTLE, SPRINT)


@record
class Step:
    """Where a fighter goes in a turn, and how."""

    place: int
    pace: Pace = STILL
    to_cover: bool = False


def room(field: Field) -> int:
    """How many metres there are to back into, behind each side."""
    return 2 if field.cramped else 12


def gap(world: World, one: Person, other: Person) -> int:
    """The metres between two fighters."""
    return abs(world.place_of(one) - world.place_of(other))


def within_reach(world: World, place: int, ours: bool) -> list[Person]:
    """Those of one side who could strike someone at a place."""
    return [p for p in world.side(ours) if abs(world.place_of(p) - place) <= REACH]


def engaged(world: World, person: Person) -> list[Person]:
    """The enemies in melee with someone."""
    fighter = world.fighter(person)
    return within_reach(world, fighter.place, not fighter.ours)


def screened(world: World, shooter: Person, place: int, target: Person) -> bool:
    """Whether a crowd or another fighter is in the way of a shot from a place."""
    low, high = sorted((place, world.place_of(target)))
    between = (low < world.place_of(p) < high for p in world.both_sides if p.id != shooter.id)
    return world.battle.field.crowd is not Crowd.NONE or any(between)


def latest_pace(world: World, person: Person) -> Pace:
    """How someone moved when they last acted."""
    marks = world.fighter(person).marks
    return next((pace for pace in PACES if pace.mark in marks), STILL)


def last_hindered(world: World, person: Person) -> int:
    """The last round in which a move or a shot made now would hinder someone in melee.

    Whoever has fought this round did so unhindered, and pays in the next until their turn comes.
    """
    now = world.battle.round
    return now + 1 if world.fighter(person).mark(FOUGHT) == now else now


def stance(world: World, person: Person) -> Step:
    """Where someone is, and the pace that still hinders them."""
    moved = world.fighter(person).mark(MOVED) >= world.battle.round
    return Step(world.place_of(person), latest_pace(world, person) if moved else STILL)


def charge(world: World, person: Person, target: Person) -> Step | None:
    """The slowest way to get within reach of someone this turn, if there is one."""
    needed = gap(world, person, target) - REACH
    if needed <= 0:
        return Step(world.place_of(person))
    pace = next((pace for pace in PACES if pace.metres(person) >= needed), None)
    if pace is None:
        return None
    return Step(world.place_of(person) + needed * _heading(world, person, target), pace)


def stride(world: World, person: Person, target: Person, pace: Pace, closer: bool) -> Step | None:
    """A move towards or away from someone, unless a slower pace would get as far.

    It stops beside a friend, short of melee with an enemy, and at the edge of the field.
    """
    here, heading = world.place_of(person), _heading(world, person, target)
    if closer:
        hostile = world.fighter(target).ours != world.fighter(person).ours
        free = gap(world, person, target) - (REACH + 1 if hostile else REACH)
        step = Step(here + heading * max(0, min(free, pace.metres(person))), pace)
    else:
        step = onwards(world, person, pace, -heading)
    return step if abs(step.place - here) > pace.slower.metres(person) else None


def onwards(world: World, person: Person, pace: Pace, heading: int) -> Step:
    """As far as a pace and the field allow: towards the foes' end for 1, and the heroes' for -1."""
    field = world.battle.field
    place = world.place_of(person) + heading * pace.metres(person)
    return Step(min(max(place, 0), 2 * room(field) + field.distance), pace)


def _heading(world: World, person: Person, target: Person) -> int:
    ahead = world.place_of(target) - world.place_of(person)
    return 1 if ahead > 0 or (ahead == 0 and world.fighter(person).ours) else -1


def move(table: Table, person: Person, step: Step) -> None:
    """Make a move, which gives up any cover and aim."""
    if step.pace is STILL:
        return
    fighter = table.world.fighter(person)
    marks = {
        mark: n for mark, n in fighter.marks.items() if mark not in (COVERED, IN_COVER, AIMING)
    }
    marks |= {step.pace.mark: 1, MOVED: last_hindered(table.world, person)}
    if step.to_cover:
        marks[COVERED] = 1
    table.record(FighterChanged(person.id, evolve(fighter, place=step.place, marks=marks)))


def go(table: Table, person: Person, step: Step, facing: Person) -> None:
    """Make a move and tell it."""
    if step.pace is STILL:
        return
    before = gap(table.world, person, facing)
    metres = abs(step.place - table.world.place_of(person))
    move(table, person, step)
    after = gap(table.world, person, facing)
    verb = f"{{a.{step.pace.name}}}"
    if step.to_cover:
        text = "{a.duck} into cover."
    elif after <= REACH:
        text = f"{verb} in."
    else:
        text = f"{verb} {metres} m {'closer' if after < before else 'back'}: {after} m from {{t}}."
    narrate(table, text, person, facing)
    table.hint(
        "movement",
        "Moving costs anything else done that turn: -10 at a walk, -25 at a hustle, -50 at a "
        "sprint. Shots at a mover suffer the same.",
    )
