"""Rolls people, and brings them into scenes."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from attrs import evolve

from engine.base.streams import Stream
from engine.base.text import capital
from engine.base.vocabulary import Attitude, Kind, Pronoun, Standing
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.aside_events import Renamed
from engine.state.folding import change
from engine.state.people import Hero, Person, Sheet, State
from engine.state.world import World
from engine.story.setting import Role, Setting

T = TypeVar("T")

_ATTITUDES = (Attitude.WARY, Attitude.WARY, Attitude.NEUTRAL, Attitude.NEUTRAL, Attitude.WARM)
_SHORT_ENOUGH = 14
_TRIES = 40


def distinct(world: World, name: str, but: str = "") -> str:
    """The name, numbered if somebody other than `but` already goes by it."""
    taken = {n for p in world.people.values() if p.id != but for n in (p.name, p.short)}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def renaming(world: World, who: str, given: str) -> Renamed:
    """The event of giving someone a new name."""
    name = distinct(world, given, but=who)
    text = f"{capital(world.people[who].name)} is now {name}"
    return Renamed(text, who, name, given if given != name else "")


def identity(lore: Setting, world: World, id: str, role: Role) -> Person:
    """Someone with all but a sheet, the same for this seed under every rule system."""
    chance = Stream(world.premise.seed, "story", "person", id)
    others = world.people.values()
    pronoun = pronoun_of(role, chance)
    person = Person(id, *_name(lore, world, role, pronoun, chance), pronoun)
    chance = Stream(world.premise.seed, "story", "character", id)
    wants = {other.want for other in others}
    want = _fresh(chance, lore.wants, lambda want: want.want in wants)
    trade = _fresh(chance, lore.trades, {other.trade for other in others}.__contains__)
    detail = _fresh(chance, lore.details, {other.detail for other in others}.__contains__)
    ordinary = pronoun is not Pronoun.IT and not role.villain
    return evolve(
        person,
        short=distinct(world, role.short) if role.short else person.short,
        trade=role.trade or (trade if pronoun is not Pronoun.IT else str(role.kind)),
        detail=role.detail or detail,
        want=role.want or (want.want if ordinary else ""),
        lever=role.lever or (want.lever if ordinary and not role.want else None),
        attitude=role.attitude or (Attitude.HOSTILE if role.villain else chance.pick(_ATTITUDES)),
        profile=role.profile,
        weapon=role.weapon,
    )


def pronoun_of(role: Role, chance: Stream) -> Pronoun:
    """The role's own pronoun, or one that suits its kind."""
    either = chance.pick((Pronoun.HE, Pronoun.SHE))
    return role.pronoun or (either if role.kind in (Kind.HUMAN, Kind.VAMPIRE) else Pronoun.IT)


def _fresh(chance: Stream, options: Sequence[T], used: Callable[[T], bool]) -> T:
    """A pick that has not been used, unless nearly all have."""
    for _ in range(_TRIES):
        if not used(pick := chance.pick(options)):
            break
    return pick


def _name(
    lore: Setting, world: World, role: Role, pronoun: Pronoun, chance: Stream
) -> tuple[str, str]:
    """A whole name and a short one."""
    words = {word for person in world.people.values() for word in person.name.split()}
    if given := role.name:
        name, last = distinct(world, given), given.split()[-1]
        whole = len(name) <= _SHORT_ENOUGH or name.lower().startswith("the ") or last in words
        return name, name if whole or not last[0].isupper() else last
    firsts = lore.names.she if pronoun is Pronoun.SHE else lore.names.he
    saga = world.saga
    earlier = {*saga.names, *(place.name for place in saga.region.values())} if saga else set()
    kept = (person.name.split() for person in world.outermost.people.values())
    remembered = words.union(*kept) if world.outer else words
    heard = remembered.union(*map(str.split, earlier)) if saga else set()
    first = _fresh(chance, [n for n in firsts if n not in heard] or firsts, remembered.__contains__)
    families = [n for n in lore.names.family if n not in heard] or lore.names.family
    family = _fresh(chance, families, lambda n: n in remembered or f"{first} {n}" in earlier)
    if (kin := world.people.get(role.family)) and len(theirs := kin.name.split()) > 1:
        family = theirs[-1]
    name = distinct(world, f"{first} {family}")
    return name, name if first in words else first


def with_sheet(script: Script, person: Person, sheet: Sheet) -> Person:
    """Someone on their feet, at the full health that a sheet gives."""
    sheets = script.system.sheets
    health = sheets.health(sheet)
    person = change(person, sheet=sheet, health=health, max_health=health, state=State.UP)
    return change(person, counters=dict(sheets.counters(person)))


def enlist(script: Script, table: Table, id: str, hero: Hero, replacement: bool = False) -> None:
    """Add a hero, or a companion who sets out with them, to the party."""
    role = Role(name=hero.name, short=hero.short)
    rolled = identity(script.adventure.lore, table.world, id, role)
    person = Person(
        id,
        rolled.name,
        rolled.short,
        hero.pronoun if hero.name else rolled.pronoun,
        hero.trade,
        attitude=Attitude.LOYAL,
        hero=not hero.companion,
        roster_id=hero.roster_id,
        given=hero.name if hero.name != rolled.name else "",
        replacement=replacement,
    )
    person = with_sheet(script, person, hero.sheet)
    table.record(e.PersonMade(person))
    leads = person.hero and not any(each.hero and not each.lost for each in table.world.members)
    table.record(e.Joined(f"{'You are' if leads else 'With you:'} {person.introduction}", id))


def recall(script: Script, table: Table, known: Person) -> None:
    """Have someone from an earlier adventure wait in the wings, dressed for this setting."""
    lore, world = script.adventure.lore, table.world
    if distinct(world, known.name) != known.name:
        return
    rolled = identity(lore, world, known.id, Role(pronoun=known.pronoun))
    at_home = known.home == world.premise.setting
    person = evolve(
        known,
        short=distinct(world, known.short),
        trade=known.trade if at_home or known.trade in lore.trades else rolled.trade,
        detail=known.detail if at_home or known.detail in lore.details else rolled.detail,
    )
    if not world.saga and all(want.want != known.want for want in lore.wants):
        person = evolve(person, want=rolled.want, lever=rolled.lever)
    table.record(e.PersonMade(person))


def comeback(script: Script, world: World, standing: Standing) -> Person | None:
    """Who would come back as an ally or an enemy: the latest who is free to."""
    for person in world.latest_first:
        busy = person.id in world.party or person.id in world.roles.values()
        scripted = person.id in script.adventure.people or person.pronoun is Pronoun.IT
        if person.standing is standing and not (person.lost or busy or scripted):
            return person
    return None


def make_all(script: Script, table: Table, scene: str) -> None:
    """See that each role of a scene has someone to play it."""
    for name, role in script.adventure.scenes[scene].people.items():
        _make(script, table, f"{scene}.{name}", role)


def _make(script: Script, table: Table, id: str, role: Role) -> None:
    world = table.world
    if id in world.people or id in world.roles:
        return
    if role.returns and (person := comeback(script, world, role.returns)):
        table.record(e.RoleCast(id, person.id))
    else:
        table.record(e.PersonMade(identity(script.adventure.lore, world, id, role)))


def arrive(script: Script, table: Table, person: Person) -> Person:
    """Bring someone into the scene, rolling their sheet if this is the first sight of them."""
    world = table.world
    if person.id in world.scene.present or person.id in world.party or person.lost:
        return person
    if not (again := person.state is not State.UNMET):
        if person.standing and person.memories:
            table.rule(f"You know {person.short} of old. {person.memories[0]}")
        person = with_sheet(script, person, script.system.sheets.npc(table, person.profile))
        memory = f"Met at: {world.scene.title}."
        person = evolve(person, memories=(*person.memories, memory))
    table.record(e.Met(person, again))
    return person
