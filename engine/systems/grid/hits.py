"""An attack's dice landing on someone, and the reactions that it sets off."""

from collections.abc import Sequence

from engine.dice.rolls import Rolled, Throw
from engine.play.prompts import Option, Prompt, PromptKind, Stake, StakeKind
from engine.play.table import Table, roller
from engine.prose.blows import Blow, narrate, tell_blow
from engine.state.counters import Counter
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import abilities as a
from engine.systems.grid import dice, groups, pools, wounds
from engine.systems.grid.dice import SAFE, Action, Pool
from engine.systems.grid.pools import Weapon

WORTH_HALVING = 4
"""The least damage that a parry or a dive answers."""
GRAZE = 2
_USED = Counter("used")


def ready(world: World, person: Person, ability: a.Ability) -> bool:
    """Whether someone has an ability that works once a fight, and has yet to use it."""
    return pools.has(person, ability) and not world.fighter(person).mark(_USED.of(ability.name))


def use_up(table: Table, person: Person, ability: a.Ability) -> None:
    """Spend an ability for the rest of the fight."""
    table.mark(person, _USED.of(ability.name))


def suffer(table: Table, person: Person, action: Action) -> None:
    """Apply the free attacks that an action drew."""
    if not action.taken:
        return
    table.hint(
        "grid:free",
        "Shooting, casting or leaving gives enemies beside you a free attack. "
        "More damage than your 5s and 6s spoils the action.",
    )
    if action.taken >= table.now(person).health:
        narrate(table, "{a.be} cut down in the attempt.", person)
    wounds.wound(table, person, action.taken)


def weather(table: Table, actor: Person, pool: Pool, action: Action) -> None:
    """Suffer the free attacks on a rolled action, and show its roll if they have spoilt it."""
    suffer(table, actor, action)
    if action.roll and action.interrupted:
        verdict = f"Interrupted by {action.taken} damage"
        ours = table.world.fighter(actor).ours
        table.record(Rolled((dice.shown(pool, action.roll),), verdict, not ours))


def land(
    table: Table,
    attacker: Person,
    victim: Person,
    arm: Weapon,
    damage: int,
    throws: Sequence[Throw] = (),
    reactions: bool = True,
    astray: bool = False,
) -> int:
    """Show an attack and let it take effect, and say what damage was done in the end."""
    world = table.world
    dodge, least = _dodge(arm), _after_dodging(world, victim, arm, damage)
    can_dodge = reactions and least < damage
    can_be_saved = reactions and damage >= victim.health and _has_saviour(world, victim, least)
    verdict = f"{damage} damage: {wounds.left(victim, damage)}" if damage else "No damage"
    if can_dodge or can_be_saved:
        verdict = f"{damage} damage to {victim.short}"
    if throws:
        table.record(Rolled(tuple(throws), verdict, bool(damage) != world.fighter(victim).ours))
    else:
        table.rule(verdict if damage else f"No damage to {victim.short}")
    dodged = can_dodge and _halves(table, victim, dodge, damage)
    if dodged:
        damage = least
        table.rule(f"{dodge.name}: halved to {damage} damage")
    if can_be_saved and damage >= victim.health:
        victim, damage = _saved(table, victim, damage)
    if can_dodge or can_be_saved:
        table.rule(wounds.left(victim, damage))
    if astray:
        result = "finds {t} instead" if damage else "just misses {t}"
        narrate(table, f"{{a.s}} shot goes astray, and {result}.", attacker, victim)
    else:
        tell_blow(table, attacker, victim, arm.style, _blow(victim, damage))
    wounds.wound(table, victim, damage)
    if dodged and dodge is a.PARRY and pools.has(victim, a.RIPOSTE):
        strike_again(table, victim, attacker, a.RIPOSTE)
    return damage


def fells(world: World, victim: Person, arm: Weapon, damage: int) -> bool:
    """Whether an attack's damage puts someone down in spite of every reaction."""
    if damage < victim.health:
        return False
    least = _after_dodging(world, victim, arm, damage)
    return least >= victim.health and not _has_saviour(world, victim, least)


def _dodge(arm: Weapon) -> a.Ability:
    return a.DIVE if arm.style.ranged else a.PARRY


def _after_dodging(world: World, victim: Person, arm: Weapon, damage: int) -> int:
    """What is left of some damage if its victim parries or dives whenever they can."""
    can_dodge = damage >= WORTH_HALVING and ready(world, victim, _dodge(arm))
    return damage - damage // 2 if can_dodge else damage


def _blow(victim: Person, damage: int) -> Blow:
    if damage >= victim.health:
        return Blow.FELL
    return Blow.HIT if damage > GRAZE else Blow.GRAZE if damage else Blow.MISS


def _reacts(table: Table, person: Person, ability: a.Ability, label: str, gain: Stake) -> bool:
    """Whether someone spends a reaction now, which is the default."""
    options = (
        Option("react", label, anyway=(gain,), note="once a fight"),
        Option("wait", f"Save {ability.name} for later"),
    )
    prompt = Prompt(PromptKind.ROLL, f"{person.label} can react", options, "react")
    if table.decide(roller(table.world, person), "react", lambda: prompt) != "react":
        return False
    use_up(table, person, ability)
    return True


def _halves(table: Table, victim: Person, dodge: a.Ability, damage: int) -> bool:
    gain = Stake(f"{damage // 2} less damage", StakeKind.HEALTH, 1)
    return _reacts(table, victim, dodge, dodge.name, gain)


def _bodyguard(world: World, victim: Person, damage: int) -> Person | None:
    beside = groups.friends_in(world, victim, world.place_of(victim))
    return next((p for p in beside if ready(world, p, a.BODYGUARD) and p.health > damage), None)


def _has_saviour(world: World, victim: Person, damage: int) -> bool:
    return ready(world, victim, a.LAST_STAND) or bool(_bodyguard(world, victim, damage))


def _saved(table: Table, victim: Person, damage: int) -> tuple[Person, int]:
    """Who takes a felling attack once the reactions are done, and how much of it."""
    guard = _bodyguard(table.world, victim, damage)
    gain = Stake(f"{victim.short} stays up", StakeKind.HEALTH, 1)
    if guard and _reacts(table, guard, a.BODYGUARD, f"Take the {damage} damage instead", gain):
        table.rule(f"{a.BODYGUARD.name}: {guard.label} steps in the way")
        return guard, damage
    if ready(table.world, victim, a.LAST_STAND):
        use_up(table, victim, a.LAST_STAND)
        table.rule(f"{a.LAST_STAND.name}: {victim.label} will not go down")
        return victim, victim.health - 1
    return victim, damage


def strike_again(table: Table, striker: Person, victim: Person, ability: a.Ability) -> None:
    """Make the extra melee attack of a reaction, which no other reaction answers."""
    world = table.world
    if not (world.fighting(striker) and world.fighting(victim)):
        return
    striker, victim = table.now(striker), table.now(victim)
    arm, armour = pools.arsenal(striker.sheet).melee, pools.armour(world, victim)
    pool = pools.attack_pool(world, striker, arm, victim, action=False)
    table.rule(f"{ability.name}: {striker.label} strikes at once")
    action = dice.attack(table, SAFE, pool, armour, 0)
    assert action.roll is not None
    throw = dice.shown_against(pool, action.roll, armour)
    land(table, striker, victim, arm, action.damage, (throw,), reactions=False)
