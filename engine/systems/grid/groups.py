"""Who stands with whom, where they may go, and what the extras do about it."""

from itertools import count

from attrs import evolve

from engine.base.vocabulary import Crowd, Opening
from engine.play.table import Table, roller
from engine.state.fight import MELEE, Plan
from engine.state.fight_events import FieldChanged
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import pools
from engine.systems.grid.abilities import OPPORTUNIST
from engine.systems.grid.dice import SAFE, Exposure

CRAMPED_GROUPS = 2
"""How many groups there is room for in confined quarters, besides the melee."""


def groups(world: World) -> dict[int, list[Person]]:
    """The conscious fighters of each group. Only the melee can be empty."""
    found: dict[int, list[Person]] = {} if world.battle.field.crowd is Crowd.NONE else {MELEE: []}
    for id, fighter in world.battle.fighters.items():
        if not fighter.away and (person := world.people[id]).up:
            found.setdefault(fighter.place, []).append(person)
    return found


def enemies_in(world: World, person: Person, place: int) -> list[Person]:
    """Someone's enemies in one group."""
    return [enemy for enemy in world.enemies(person) if world.place_of(enemy) == place]


def friends_in(world: World, person: Person, place: int) -> list[Person]:
    """Someone's friends in one group."""
    return [friend for friend in world.friends(person) if world.place_of(friend) == place]


def new_group(world: World, *leaving: Person) -> int | None:
    """The number of a group that these fighters could start, if there is room for one."""
    ids = [person.id for person in leaving]
    now = groups(world)
    staying = [
        n for n, people in now.items() if n != MELEE and any(p.id not in ids for p in people)
    ]
    if world.battle.field.cramped and len(staying) >= CRAMPED_GROUPS:
        return None
    return next(number for number in count(1) if number not in now)


def can_reach(world: World, person: Person, place: int) -> bool:
    """Whether one move can take someone to another group."""
    fight, fighter = world.battle, world.fighter(person)
    if place == fighter.place:
        return False
    if place == MELEE or not enemies_in(world, person, place):
        return True
    if fight.field.opening is Opening.LONG and fight.round <= 1:
        return False
    return fighter.place == MELEE or not fight.field.has_crowd(not fighter.ours)


def destinations(world: World, person: Person) -> list[int]:
    """Every group that someone can move to, with a new one last if that would change anything."""
    now, here = groups(world), world.place_of(person)
    places = [place for place in sorted(now) if can_reach(world, person, place)]
    if (len(now[here]) > 1 or here == MELEE) and (fresh := new_group(world, person)):
        places.append(fresh)
    return places


def _alert(world: World, person: Person) -> bool:
    """Whether someone has attention to spare: a foe who is off balance or running has none."""
    intent = world.fighter(person).intent
    return not intent or intent.plan not in (Plan.WAIT, Plan.RUN)


def loose_foes(world: World) -> list[Person]:
    """The foes who have their wits about them, and none of the party in their group."""
    held = {world.place_of(person) for person in world.side(ours=True)}
    return [p for p in world.side(False) if world.place_of(p) not in held and _alert(world, p)]


def exposure(world: World, person: Person, fleeing: bool = False) -> Exposure:
    """The free attacks on someone: from enemies using melee weapons, or all if they flee."""
    swings = tuple(
        pools.attack_pool(
            world,
            enemy,
            pools.arsenal(enemy.sheet).melee,
            person,
            pools.bonus(enemy, OPPORTUNIST, 2),
            action=False,
        )
        for enemy in enemies_in(world, person, world.place_of(person))
        if (fleeing or pools.holds_melee(world, enemy)) and _alert(world, enemy)
    )
    if not swings:
        return SAFE
    # Health that the attacks cannot reach changes nothing, so such odds share one cache entry.
    health = min(person.health, sum(swing.size for swing in swings) + 1)
    return Exposure(swings, pools.armour(world, person), health, roller(world, person))


def break_extras(table: Table) -> None:
    """Rout the extras of each side that has no character in the melee."""
    world = table.world
    field, melee = world.battle.field, groups(world).get(MELEE, [])
    holding = {
        ours: field.has_crowd(ours) and any(world.fighter(p).ours == ours for p in melee)
        for ours in (True, False)
    }
    for ours, holds in holding.items():
        if field.has_crowd(ours) and not holds:
            whose = "on your side" if ours else "against you"
            table.tell(
                f"With nobody in the melee to lead it, the crowd {whose} breaks and scatters."
            )
    crowd = _CROWDS[holding[True], holding[False]]
    if crowd is field.crowd:
        return
    table.record(FieldChanged(evolve(field, crowd=crowd)))
    if crowd is Crowd.NONE:
        ordinary = next(number for number in count(1) if number not in groups(world))
        for person in melee:
            table.place(person, ordinary)


_CROWDS = {
    (False, False): Crowd.NONE,
    (True, False): Crowd.OURS,
    (False, True): Crowd.THEIRS,
    (True, True): Crowd.BOTH,
}
