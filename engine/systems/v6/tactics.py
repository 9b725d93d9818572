"""A fighter's moves, each weighed so that the best of them is good play."""

from collections.abc import Iterator
from functools import partial

from engine.base.vocabulary import Style
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate, tell_flight
from engine.state.counters import Counter, status
from engine.state.people import Person
from engine.state.world import World
from engine.systems.v6 import fortune, nerve
from engine.systems.v6.attacks import FAR, GUARD, NEAR, ON_GUARD, aim, near
from engine.systems.v6.traits import ARMS, styles, weapon_damage
from engine.systems.v6.trials import Contest, Task
from engine.systems.v6.ways_out import getaway

AGAIN = status("Acts twice")
HURRIED = Counter("hurried")
"""Marks whoever has bought their second action this round."""

_GAVE_GROUND = Counter("gave ground")
# An attack is worth the share of a target that it removes, so these outrank any attack.
_URGENT, _PRESSING = 20.0, 10.0
_CLOSINGS = (
    "{a.close} on {t}.",
    "{a.cover} the ground to {t} at a run.",
    "{a.make} straight for {t}.",
    "{a.rush} in, and {t.have} no more room.",
)
_RETREATS = ("{a.give} ground.", "{a.back} out of reach.", "{a.break} away to a safer distance.")


def attacks(world: World, actor: Person) -> Iterator[Move]:
    """An attack with each weapon on each enemy that it can reach."""
    for style in styles(actor.sheet):
        verb = ARMS[style].verb
        weapon = "" if style is Style.UNARMED else f"{world.weapon(actor, style)}, "
        note = f"{weapon}{weapon_damage(actor, style)} damage a success"
        for target in world.enemies(actor):
            far = not near(world, actor, target)
            if far and not style.ranged:
                continue
            attack = aim(world, actor, target, style, far)
            progress = attack.progress(world)
            option = Option(
                f"{style}:{target.id}",
                f"{verb} {target.short}",
                attack.odds(),
                note=f"far; {note}" if far else note,
                under=(f"{verb}…",),
                brief=target.label,
                tactic=Tactic(Deed.ATTACK, target.id, progress),
            )
            yield Move(option, attack.make, progress * _menace(target))


def _menace(target: Person) -> float:
    """How much it matters to be rid of someone."""
    return 1 + target.profile.threat.rung / 4


def footwork(world: World, actor: Person) -> Iterator[Move]:
    """Closing in, or falling back. A front rank screens whoever is behind it."""
    enemies, fighter = world.enemies(actor), world.fighter(actor)
    front = [enemy for enemy in enemies if world.place_of(enemy) == NEAR]
    shoots = any(style.ranged for style in styles(actor.sheet))
    screened = _screened(world, actor)
    if front and fighter.place == NEAR:
        if not world.battle.field.cramped:
            wise = gives_ground(world, actor)
            race = None if screened else getaway(world, actor)
            odds = race.odds("to break away") if race else None
            option = Option(
                "fall-back",
                "Fall back",
                odds,
                note="they must close again to strike",
                tactic=Tactic(Deed.FALL_BACK),
            )
            yield Move(option, partial(_fall_back, actor, race), _PRESSING if wise else -1)
        return
    # Closing costs this turn's attack, and a shooter gains little by it if the enemy is coming.
    coming = any(not styles(enemy.sheet)[0].ranged for enemy in enemies)
    eagerness = 0.15 if shoots and (coming or screened) else 0.55
    for target in front[:1] or enemies:
        gain = max(aim(world, actor, target, s, False).progress(world) for s in styles(actor.sheet))
        option = Option(
            f"close:{target.id}",
            "Close in" if front else f"Close on {target.short}",
            note="takes this action",
            under=("Close in…",),
            brief=target.label,
            tactic=Tactic(Deed.CLOSE, target.id),
        )
        yield Move(option, partial(_close, actor, target), eagerness * gain * _menace(target))


def _screened(world: World, actor: Person) -> bool:
    return any(world.place_of(friend) == NEAR for friend in world.friends(actor))


def gives_ground(world: World, actor: Person) -> bool:
    """Whether a foe who shoots is hurt and in reach, and has a friend to fall back behind."""
    fighter = world.fighter(actor)
    if fighter.ours or fighter.mark(_GAVE_GROUND) or world.battle.field.cramped:
        return False
    pressed = actor.health < actor.max_health and _engaged(world, actor)
    return pressed and styles(actor.sheet)[0].ranged and _screened(world, actor)


def _engaged(world: World, actor: Person) -> bool:
    return any(near(world, actor, enemy) for enemy in world.enemies(actor))


def _close(actor: Person, target: Person, table: Table) -> None:
    for person in (actor, target):
        if table.world.place_of(person) != NEAR:
            table.place(person, NEAR)
    narrate(table, table.flavour().pick(_CLOSINGS), actor, target)


def _fall_back(actor: Person, race: Task | Contest | None, table: Table) -> bool | None:
    outcome = race.play(table, actor) if race else None
    if outcome and not outcome.success:
        narrate(table, "{a.give} ground, and {a.-be} followed step for step.", actor)
        return False
    table.place(actor, FAR)
    table.mark(actor, _GAVE_GROUND)
    narrate(table, table.flavour().pick(_RETREATS), actor)
    return outcome.rolled_well if outcome else None


def guard(actor: Person) -> Move:
    """Giving up an attack to dodge the better."""
    note = f"dodge every attack with {GUARD} help; whoever misses is exposed"
    option = Option("guard", "Stand on guard", note=note, tactic=Tactic(Deed.HOLD))
    return Move(option, partial(_stand, actor), -1)


def _stand(actor: Person, table: Table) -> None:
    table.mark(actor, ON_GUARD)
    narrate(table, "{a.settle} back on one heel, and {a.-let} them come.", actor)


def second_action(world: World, actor: Person) -> Iterator[Move]:
    """Buying a second action, which a villain does to close and strike in one turn."""
    cost, fighter = fortune.SECOND_ACTION, world.fighter(actor)
    if fortune.affords(actor, cost) and not (fighter.mark(HURRIED) or fighter.mark(AGAIN)):
        stranded = not (styles(actor.sheet)[0].ranged or _engaged(world, actor))
        wise = stranded and fortune.villain_spares(world, actor, cost)
        option = Option("again", "Take a second action", anyway=(fortune.price(cost),))
        yield Move(option, partial(hurry, actor), _PRESSING if wise else -2, free=True)


def hurry(actor: Person, table: Table) -> None:
    """Pay for a second action in someone's turn."""
    fortune.spend(table, actor, fortune.SECOND_ACTION, "buys a second action")
    table.mark(actor, HURRIED)
    table.mark(actor, AGAIN)


def foes_resorts(world: World, foe: Person) -> Iterator[Move]:
    """What a losing foe does, which is to run."""
    if nerve.loses_heart(world, foe):
        yield Move(Option("run", "Run", tactic=Tactic(Deed.FLEE)), partial(_run, foe), _URGENT)


def _run(foe: Person, table: Table) -> None:
    table.withdraw(foe)
    tell_flight(table, foe)
