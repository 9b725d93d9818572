"""The action abilities that help a friend or hinder an enemy, as moves."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.base.records import record
from engine.dice.rolls import Rolled
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter
from engine.state.fight import Intent, Plan
from engine.state.fight_events import IntentShown
from engine.state.people import Person
from engine.systems.grid import abilities as a
from engine.systems.grid import dice, forecasts, groups, hits, pools, tactics, wounds
from engine.systems.grid import traits as t
from engine.systems.grid.attacks import Turn, risks
from engine.systems.grid.dice import SAFE, Exposure, Pool
from engine.systems.grid.slow import ABILITY_MENU

MEND_PER_RANK = 3
GETTING_UP = Intent(Plan.WAIT, "getting up")
_SUFFERED = Counter("suffered")

Effect = Callable[[Table], None]


@record
class _Trick:
    """An ability that is rolled against a save, and marks whoever fails it."""

    ability: a.Ability
    skill: str
    save: str
    mark: Counter
    label: str
    event: str
    effect: str
    story: str


# fmt: off
_TRICKS = {trick.ability: trick for trick in (
    _Trick(a.THROW, t.GRAPPLING, "Body", pools.THROWN, "Throw {}", "to throw", "loses a turn",
           "{a.hook} a leg and {a.-put} {t} on the ground."),
    _Trick(a.TAUNT, t.TACTICS, "Passive", pools.GOADED, "Taunt {}", "to goad", "has -1 armour",
           "{a.find} just the wrong thing to say, and {t.s} guard drops."),
    _Trick(a.DREAD, t.MAGIC, "Soul", pools.SHAKEN, "Cast Dread on {}", "to shake",
           "attacks at -3 dice", "{a.show} {t} something that is not there, and it is enough."),
)}
# fmt: on


def tricks(ability: a.Ability, turn: Turn) -> Iterator[Move]:
    """Throwing, taunting or frightening each enemy whom it could still work on."""
    world, actor, trick = turn.world, turn.actor, _TRICKS[ability]
    skill, spell = actor.sheet.find(t.COMBAT, trick.skill), ability is a.DREAD
    arm = pools.arsenal(actor.sheet).spell if spell else skill and pools.weapon(actor.sheet, skill)
    if not arm:
        return
    pool = pools.pool(world, actor, *arm.terms, stunt=True)
    exposure = turn.casting if spell else SAFE
    for target in turn.near if ability is a.THROW else turn.enemies:
        immune = target.profile.kind.fearless and ability is not a.THROW
        if not (immune or world.fighter(target).mark(_SUFFERED.of(ability.name))):
            yield _trick_on(turn, trick, target, exposure, pool)


def _trick_on(turn: Turn, trick: _Trick, target: Person, exposure: Exposure, pool: Pool) -> Move:
    world, actor, ability = turn.world, turn.actor, trick.ability
    save = pools.pool(world, target, *pools.save_terms(target, trick.save))

    def attempt(table: Table) -> bool:
        table.take_stunt(actor)
        action = dice.opposed(table, exposure, pool, (save,), False)
        hits.weather(table, actor, pool, action)
        if action.roll and not action.interrupted:
            throws = (dice.shown(pool, action.roll), dice.shown(save, action.against[0]))
            verdict = f"{ability.name}: {target.label} {trick.effect if action.done else 'resists'}"
            table.record(Rolled(throws, verdict, action.done == table.world.fighter(actor).ours))
        if action.done:
            narrate(table, trick.story, actor, target)
            table.mark(target, trick.mark)
            if trick.mark == pools.THROWN and target.id not in table.world.party:
                table.record(IntentShown(target.id, GETTING_UP))
            table.mark(target, _SUFFERED.of(ability.name))
        return action.done

    forecast = forecasts.opposed(exposure, pool, (save,), False)
    option = Option(
        f"{ability.name.lower()}/{target.id}",
        trick.label.format(target.short),
        forecast.odds(f"{pool.basis}, against {save.basis}", trick.event),
        anyway=risks(exposure),
        note=trick.effect,
        under=(*ABILITY_MENU, f"{ability.name}…"),
        brief=target.label,
    )
    # The longer the target will last, the more a lasting handicap is worth.
    gain = 2 * tactics.menace(world, target) if ability is a.THROW else target.health / 2
    worth = float(forecast.chance) * gain - tactics.risk(exposure)
    return Move(option, attempt, worth)


def _within_reach(turn: Turn) -> list[Person]:
    return [turn.actor, *groups.friends_in(turn.world, turn.actor, turn.place)]


def wards(turn: Turn) -> Iterator[Move]:
    """Raising the armour of anyone in the group who has no ward yet."""
    world = turn.world
    for friend in _within_reach(turn):
        armour = pools.armour(world, friend)
        if armour < t.BEST_ARMOUR and not world.fighter(friend).mark(pools.WARDED):
            raised = min(armour + 2, t.BEST_ARMOUR)
            worth = min(sum(enemy.health for enemy in turn.enemies) / 5, 7) * (raised - armour) / 2
            effect = partial(_ward, friend)
            yield _spell(turn, a.WARD, friend, f"armour {armour} to {raised}", effect, worth)


def _ward(friend: Person, table: Table) -> None:
    table.mark(friend, pools.WARDED)
    table.rule(f"{a.WARD.name}: {friend.label} has armour {pools.armour(table.world, friend)}")


def mends(turn: Turn) -> Iterator[Move]:
    """Healing someone in the group, once a fight."""
    actor = turn.actor
    for friend in _within_reach(turn) if hits.ready(turn.world, actor, a.MEND) else ():
        if gain := min(MEND_PER_RANK * t.magic(actor.sheet), friend.max_health - friend.health):
            effect = partial(_heal, actor, a.MEND, friend, gain)
            yield _spell(turn, a.MEND, friend, f"+{gain} hp", effect, _healing_worth(friend, gain))


def second_winds(turn: Turn) -> Iterator[Move]:
    """Getting one's own breath back, once a fight."""
    actor = turn.actor
    gain = min(t.save(actor.sheet, "Body"), actor.max_health - actor.health)
    if gain and hits.ready(turn.world, actor, a.SECOND_WIND):
        note = f"+{gain} hp, once a fight"
        yield Move(
            Option("second-wind", "Second wind", note=note, under=ABILITY_MENU),
            partial(_heal, actor, a.SECOND_WIND, actor, gain),
            _healing_worth(actor, gain),
        )


def _healing_worth(patient: Person, gain: int) -> float:
    return gain * (1 if patient.health < patient.max_health / 2 else 0.3)


def _heal(healer: Person, ability: a.Ability, patient: Person, gain: int, table: Table) -> None:
    hits.use_up(table, healer, ability)
    wounds.restore(table, patient, gain, ability.name)


def _spell(
    turn: Turn, ability: a.Ability, friend: Person, note: str, effect: Effect, worth: float
) -> Move:
    """A spell with no roll, which only free attacks can stop."""
    caster, exposure, magic = turn.actor, turn.casting, t.magic(turn.actor.sheet)

    def cast(table: Table) -> bool:
        narrate(table, f"{{a.begin}} to cast {ability.name}.", caster)
        action = dice.unrolled(table, exposure, magic)
        hits.suffer(table, caster, action)
        if action.done:
            effect(table)
        elif table.now(caster).up:
            table.rule(f"The spell fails: {action.taken} damage is more than Magic {magic}")
        return action.done

    forecast = forecasts.unrolled(exposure, magic)
    basis = f"fails on more damage than Magic {magic}"
    option = Option(
        f"{ability.name.lower()}/{friend.id}",
        f"{ability.name} {friend.short}",
        forecast.odds(basis, "to cast") if exposure.swings else None,
        anyway=risks(exposure),
        note=note,
        under=(*ABILITY_MENU, f"{ability.name}…"),
        brief=friend.label,
    )
    return Move(option, cast, float(forecast.chance) * worth - tactics.risk(exposure))
