"""Attacks on one target or on many, as moves."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.base.records import record
from engine.base.text import counted
from engine.base.vocabulary import Style
from engine.dice.odds import Odds
from engine.dice.rolls import Rolled, Throw
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Stake, StakeKind, Tactic
from engine.play.table import Table
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import dice, forecasts, groups, hits, pools, tactics, wounds
from engine.systems.grid.dice import SAFE, Action, Exposure, Pool
from engine.systems.grid.pools import Weapon
from engine.systems.grid.slow import ABILITY_MENU

SPREAD_THIN = -2
"""The dice that an attack on a whole group gives up."""


@record
class Turn:
    """The fighter whose moves are being worked out, and what all of those moves need to know."""

    world: World
    actor: Person
    place: int
    enemies: Sequence[Person]
    near: Sequence[Person]
    exposure: Exposure

    @property
    def casting(self) -> Exposure:
        """The free attacks that a spell would draw."""
        return SAFE if pools.has(self.actor, a.STILL_MIND) else self.exposure


def turn_of(world: World, actor: Person) -> Turn:
    """Someone's situation as their turn comes."""
    place = world.place_of(actor)
    near = groups.enemies_in(world, actor, place)
    return Turn(world, actor, place, world.enemies(actor), near, groups.exposure(world, actor))


def risks(exposure: Exposure) -> tuple[Stake, ...]:
    """The free attacks on an action, for the menu."""
    if not exposure.swings:
        return ()
    damage, _ = forecasts.toll(exposure)
    text = f"{counted(len(exposure.swings), 'free attack')}, about {damage:.0f} damage"
    return (Stake(text, StakeKind.HEALTH, -1),)


@record
class _Attack:
    actor: Person
    arm: Weapon
    pool: Pool
    exposure: Exposure
    target: Person
    bystanders: tuple[Person, ...] = ()
    charging: bool = False


def plain_attacks(turn: Turn) -> Iterator[Move]:
    """Melee attacks within the group, and ranged attacks out of it."""
    world, actor = turn.world, turn.actor
    arms = pools.arsenal(actor.sheet)
    for target in turn.near:
        pool = pools.attack_pool(world, actor, arms.melee, target)
        yield _move(world, "Strike", _Attack(actor, arms.melee, pool, SAFE, target))
    far = [enemy for enemy in turn.enemies if world.place_of(enemy) != turn.place]
    for verb, arm, exposure in (
        ("Shoot", arms.shot, turn.exposure),
        ("Cast at", arms.spell, turn.casting),
    ):
        if arm and far:
            standing, strays = groups.groups(world), not pools.has(actor, a.SURE_SHOT)
            for target in far:
                pool = pools.attack_pool(world, actor, arm, target)
                group = standing[world.place_of(target)] if strays else []
                others = tuple(person for person in group if person.id != target.id)
                yield _move(world, verb, _Attack(actor, arm, pool, exposure, target, others))


def charges(turn: Turn) -> Iterator[Move]:
    """Moving to an enemy and striking, as one action that free attacks can stop."""
    world, actor = turn.world, turn.actor
    arm = pools.arsenal(actor.sheet).melee
    for target in turn.enemies:
        place = world.place_of(target)
        if groups.can_reach(world, actor, place):
            pool = pools.attack_pool(world, actor, arm, target, place=place)
            attack = _Attack(actor, arm, pool, turn.exposure, target, charging=True)
            yield _move(world, a.CHARGE.name, attack)


def _move(world: World, verb: str, attack: _Attack) -> Move:
    target, armour = attack.target, pools.armour(world, attack.target)
    forecast = forecasts.attack(attack.exposure, attack.pool, armour, len(attack.bystanders))
    worth = promise = tactics.hit_worth(forecast, target) - tactics.risk(attack.exposure)
    notes = [f"about {forecast.damage:.0f} damage"]
    if felling := forecast.chance_of(target.health, partial(hits.fells, world, target, attack.arm)):
        notes.append(f"{Odds(felling).percent} to fell")
    if forecast.astray:
        notes.append(f"{Odds(forecast.astray).percent} to stray")
        worth -= float(forecast.astray)
    arms = pools.arsenal(attack.actor.sheet)
    shared = ("Attack at range…",) if attack.arm.style.ranged and arms.shot and arms.spell else ()
    if attack.charging:
        # A charge must beat the plain move to the same group, and lose to a foe who is at hand.
        place = world.place_of(target)
        closing = tactics.place_worth(world, attack.actor, place)
        worth = worth + closing if closing > 0 else worth / 2
    option = Option(
        f"{verb.split()[0].lower()}/{target.id}",
        f"{verb} {target.short}",
        forecast.odds(f"{attack.pool.basis}, armour {armour}", "to hit"),
        anyway=risks(attack.exposure),
        note=", ".join(notes),
        under=(*shared, f"{verb}…"),
        brief=target.label,
        tactic=Tactic(Deed.ATTACK, target.id, promise),
    )
    return Move(option, partial(_attack, attack), worth)


def _roll(table: Table, attack: _Attack) -> Action:
    """Take up the weapon, suffer any free attacks, and roll."""
    actor, armour = attack.actor, pools.armour(table.world, attack.target)
    table.hint("grid:damage", "Each die that reaches the target's armour does 1 damage.")
    table.take_stunt(actor)
    table.mark(actor, pools.POISED, 0)
    table.mark(
        actor, pools.GRIP, pools.RANGED_GRIP if attack.arm.style.ranged else pools.MELEE_GRIP
    )
    action = dice.attack(table, attack.exposure, attack.pool, armour, len(attack.bystanders))
    hits.weather(table, actor, attack.pool, action)
    return action


def _attack(attack: _Attack, table: Table) -> bool:
    actor, arm = attack.actor, attack.arm
    if attack.charging and actor.id not in table.world.party:
        table.rule(f"{actor.label} charges")
    action = _roll(table, attack)
    if not (action.done and action.roll):
        return False
    if attack.charging:
        table.place(actor, table.world.place_of(attack.target))
    victim = (attack.target, *attack.bystanders)[action.struck]
    armour = pools.armour(table.world, victim)
    strayed = bool(attack.bystanders) and not action.roll.successes
    throws = [dice.shown_against(attack.pool, action.roll, armour, strayed or action.taken > 0)]
    if strayed:
        table.hint("grid:stray", "A shot with no 5 or 6 hits anyone in the target's group.")
        sides = len(attack.bystanders) + 1
        basis = f"no 5 or 6, so one of {sides} is hit"
        throws.append(Throw("Stray", basis, (action.struck + 1,), victim.label, sides=sides))
    damage = dice.score(action.roll.faces, armour)
    damage = hits.land(table, actor, victim, arm, damage, throws, astray=action.struck > 0)
    if not arm.style.ranged:
        _follow_up(table, actor, damage, felled=not table.now(victim).up)
    return action.damage > 0


def _follow_up(table: Table, actor: Person, damage: int, felled: bool = False) -> None:
    """What a melee attack's abilities add once it has landed."""
    world = table.world
    if not world.fighting(actor):
        return
    if pools.has(actor, a.LEECH):
        wounds.restore(table, actor, damage // 3, a.LEECH.name)
    near = groups.enemies_in(world, actor, world.place_of(actor))
    if felled and near and pools.has(actor, a.CLEAVE):
        hits.strike_again(table, actor, min(near, key=lambda enemy: enemy.health), a.CLEAVE)


def sweeps(turn: Turn) -> Iterator[Move]:
    """One melee attack on every enemy in the group."""
    if len(turn.near) > 1:
        arm = pools.arsenal(turn.actor.sheet).melee
        yield _area_move(turn, a.SWEEP, "Sweep every enemy here", arm, SAFE, turn.near)


def blasts(turn: Turn) -> Iterator[Move]:
    """One magic attack on everyone in another group."""
    world, arm = turn.world, pools.arsenal(turn.actor.sheet).spell
    for place, people in groups.groups(world).items():
        foes = groups.enemies_in(world, turn.actor, place)
        if arm and foes and place != turn.place and len(people) > 1:
            label = f"Blast {foes[0].short}'s group"
            yield _area_move(turn, a.BLAST, label, arm, turn.casting, people)


def _area_move(
    turn: Turn,
    ability: a.Ability,
    label: str,
    arm: Weapon,
    exposure: Exposure,
    victims: Sequence[Person],
) -> Move:
    world = turn.world
    foes = [victim for victim in victims if any(victim is enemy for enemy in turn.enemies)]
    softest = min(foes, key=lambda foe: pools.armour(world, foe))
    pool = pools.attack_pool(world, turn.actor, arm, softest, (ability.name, SPREAD_THIN))
    worth = -tactics.risk(exposure)
    for victim in victims:
        forecast = forecasts.attack(exposure, pool, pools.armour(world, victim), 0)
        worth += tactics.hit_worth(forecast, victim) * (1 if victim in foes else -1.5)
    armour = pools.armour(world, softest)
    forecast = forecasts.attack(exposure, pool, armour, 0)
    friendly = ", friends too" if len(foes) < len(victims) else ""
    option = Option(
        f"{ability.name.lower()}/{softest.id}",
        label,
        forecast.odds(f"{pool.basis}, armour {armour}", "to hit"),
        anyway=risks(exposure),
        note=f"about {forecast.damage:.0f} damage each{friendly}",
        under=ABILITY_MENU,
        tactic=Tactic(Deed.ATTACK, softest.id, worth),
    )
    attack = _Attack(turn.actor, arm, pool, exposure, softest)
    return Move(option, partial(_area_attack, attack, victims), worth)


def _area_attack(attack: _Attack, victims: Sequence[Person], table: Table) -> bool:
    actor, action = attack.actor, _roll(table, attack)
    if not (action.done and action.roll):
        return False
    armour = pools.armour(table.world, attack.target)
    throw = dice.shown_against(attack.pool, action.roll, armour, action.taken > 0)
    verdict = f"Scored against the armour of all {len(victims)}"
    table.record(Rolled((throw,), verdict, bool(action.damage) == table.world.fighter(actor).ours))
    total = 0
    for victim in victims:
        if table.world.fighting(victim) and table.world.fighting(actor):
            damage = dice.score(action.roll.faces, pools.armour(table.world, victim))
            total += hits.land(table, actor, table.now(victim), attack.arm, damage)
    if attack.arm.style is not Style.MAGIC:
        _follow_up(table, actor, total)
    return action.damage > 0
