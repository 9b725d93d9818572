"""What each move is worth, in points of damage. Foes make the best, and players are offered it."""

from engine.base.vocabulary import Threat
from engine.state.fight import MELEE
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import forecasts, groups, pools
from engine.systems.grid.dice import Exposure
from engine.systems.grid.forecasts import Forecast
from engine.systems.grid.pools import Weapon

FELLING = 4.0
"""What putting someone down is worth beyond the damage."""
NEXT_TURN = 0.75
"""The share of an attack's worth that goes to the move which sets it up."""
RUN = 30.0
_BREAKING_POINT = {Threat.WEAK: 0.5, Threat.ORDINARY: 0.35, Threat.TOUGH: 0.2, Threat.DEADLY: 0.1}


def hit_worth(forecast: Forecast, target: Person) -> float:
    """Damage is worth most on someone who is nearly down, so that a side gangs up."""
    damage = min(forecast.damage, target.health)
    felling = forecasts.at_least(forecast, target.health)
    return damage * (1 + damage / target.health / 2) + FELLING * felling


def risk(exposure: Exposure) -> float:
    """What the free attacks on an action count against it."""
    damage, falling = forecasts.toll(exposure)
    return damage / 2 + FELLING * falling


def punch(world: World, arm: Weapon, target: Person) -> float:
    """Roughly the damage that a weapon does to someone."""
    return arm.dice * (7 - pools.armour(world, target)) / 6


def menace(world: World, person: Person) -> float:
    """Roughly the damage that someone does in a turn."""
    arm = pools.arsenal(person.sheet).favourite
    return max((punch(world, arm, enemy) for enemy in world.enemies(person)), default=0)


def place_worth(world: World, actor: Person, place: int) -> float:
    """Fighters close in and lead their extras; shooters get clear once somebody covers them."""
    here, field = world.place_of(actor), world.battle.field
    near, there = groups.enemies_in(world, actor, here), groups.enemies_in(world, actor, place)
    arms = pools.arsenal(actor.sheet)
    if pools.shoots(actor):
        if there or not near:
            return -1
        covered = any(pools.holds_melee(world, p) for p in groups.friends_in(world, actor, here))
        followed = any(not pools.shoots(enemy) for enemy in near)
        if followed and not covered:
            return -1
        return (
            2 * NEXT_TURN * menace(world, actor) + len(groups.friends_in(world, actor, place)) / 9
        )
    if near:
        return -1
    if there:
        best = max(punch(world, arms.melee, enemy) + 1 / enemy.health for enemy in there)
        return 2 * NEXT_TURN * best + len(groups.friends_in(world, actor, place)) / 2
    if place == MELEE:
        ours = world.fighter(actor).ours
        needed = field.has_crowd(not ours) or not groups.friends_in(world, actor, MELEE)
        return NEXT_TURN * menace(world, actor) if needed else 0.1
    return -1


def wants_out(world: World, actor: Person) -> bool:
    """Whether a foe's nerve has gone, or one of the party has nothing left to stay for."""
    share = actor.health / actor.max_health
    if actor.id in world.party:
        heroes = [p for p in world.members if p.hero and p.id in world.battle.fighters]
        if any(world.fighter(hero).away for hero in heroes):
            return True
        ours, theirs = (sum(p.health for p in world.side(side)) for side in (True, False))
        return actor.hero and share < 0.25 and theirs > 2 * ours
    threat = actor.profile.threat
    if actor.profile.kind.fearless:
        return False
    started = len(world.all_foes)
    deserted = started > 2 and not world.friends(actor) and threat.rung < Threat.TOUGH.rung
    shaken = world.fighter(actor).mark(pools.SHAKEN)
    return deserted or share <= _BREAKING_POINT[threat] * (2 if shaken else 1)


def flight_worth(world: World, actor: Person, chance: float) -> float:
    """A foe who wants out runs, and so does one of the party if it is likely to work."""
    return RUN if wants_out(world, actor) and (actor.id not in world.party or chance > 0.4) else -5


def gives_chase(world: World, foe: Person, runner: Person) -> bool:
    """Whether a foe runs after someone: one who has nerve, fights hand to hand and is free."""
    here = world.place_of(foe)
    busy = any(enemy.id != runner.id for enemy in groups.enemies_in(world, foe, here))
    return not (pools.shoots(foe) or busy or wants_out(world, foe))
