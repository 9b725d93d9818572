"""What takes too long for a fight: slow abilities, and looking for magic."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.base.text import listed
from engine.base.vocabulary import Approach, Kind
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.events import ClockMoved
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import traits as t
from engine.systems.grid import wounds
from engine.systems.seam.checks import POISON, Checks, Edge

ABILITY_MENU = ("Use an ability…",)
FIRST_AID_HP = 6
_SPENT = Counter("spent")
_LOOKED = Counter("looked")
_MAGICAL = (Kind.SKELETON, Kind.ZOMBIE, Kind.VAMPIRE, Kind.SPIRIT)

Effect = Callable[[Table], None]


def moves(world: World, checks: Checks) -> list[Move]:
    """Each slow ability that would do some good now, and a mage's look round."""
    found = [
        Move(
            Option(
                f"{ability.name}/{person.id}",
                f"{ability.name.capitalize()} ({person.short})",
                anyway=(stake,),
                note="once between rests",
                under=ABILITY_MENU,
            ),
            partial(_use, person, ability, effect),
            worth=-1,
        )
        for person in world.able
        for ability in a.usable(person.sheet)
        if ability.speed is a.Speed.SLOW and not person.count(_SPENT.of(ability.name))
        for stake, effect in _uses(world, checks, person, ability)
    ]
    mage = next((person for person in world.able if t.magic(person.sheet)), None)
    if mage and not world.scene.count(_LOOKED):
        note = "+1 die for the uncanny here, if there is any"
        option = Option("see-magic", "Look for magic", note=note, under=ABILITY_MENU)
        found.append(Move(option, partial(_see_magic, checks, mage), worth=-1))
    return found


def _uses(
    world: World, checks: Checks, person: Person, ability: a.Ability
) -> Iterator[tuple[Stake, Effect]]:
    if ability is a.FIRST_AID:
        patient = min(world.able, key=lambda each: each.health / each.max_health)
        if gain := min(FIRST_AID_HP, patient.max_health - patient.health):
            stake = Stake(f"{patient.short} +{gain} hp", StakeKind.HEALTH, gain // 3)
            yield stake, lambda table: wounds.restore(table, patient, gain, ability.name)
    elif ability is a.ANTIDOTE and any(each.count(POISON) for each in world.able):
        yield Stake("poison cured", StakeKind.HEALTH, 1), _cure_all
    elif ability is a.SIZE_UP:
        edge = Edge("the lie of the land", brief=True)
        stake = Stake("+1 die for this scene", StakeKind.EDGE, 1)
        yield stake, lambda table: checks.grant_edge(table, person, edge)
    elif ability is a.SHORT_CUT and world.clock:
        name, size = world.premise.clock, world.premise.clock_size
        set_back = ClockMoved(name, -1, world.clock - 1, size)
        yield Stake(f"{name} -1", StakeKind.CLOCK, 1), lambda table: table.record(set_back)


def _use(person: Person, ability: a.Ability, effect: Effect, table: Table) -> None:
    table.set_counter(person, _SPENT.of(ability.name), 1)
    effect(table)


def refresh(table: Table, person: Person) -> None:
    """Let someone who has rested use their slow abilities again."""
    for counter in table.now(person).counters:
        if counter.key == _SPENT.key:
            table.set_counter(person, counter, 0)


def cure(table: Table, person: Person) -> None:
    """Rid someone of poison."""
    if table.now(person).count(POISON):
        table.set_counter(person, POISON, 0)
        table.rule(f"{person.label} is cured of poison")


def _cure_all(table: Table) -> None:
    for person in table.world.able:
        cure(table, person)


def _see_magic(checks: Checks, mage: Person, table: Table) -> None:
    world = table.world
    table.mark_scene(_LOOKED)
    others = [world.people[id] for id in world.scene.present if id != mage.id]
    seen = [
        person.short
        for person in others
        if not person.lost and (t.magic(person.sheet) or person.profile.kind in _MAGICAL)
    ]
    seen += [thing.name for thing in world.things.values() if thing.helps is Approach.UNCANNY]
    if seen:
        table.tell(f"Magic stands about {listed(seen)} like heat over a road.")
        checks.grant_edge(table, mage, Edge("second sight", Approach.UNCANNY, brief=True))
    else:
        table.tell("Nobody here has any magic about them, and nor has anything you carry.")
