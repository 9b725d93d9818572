"""A fighter's moves, each weighed so that the best of them is good play."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Light, Style
from engine.play.moves import Move
from engine.play.prompts import Option
from engine.play.table import Table
from engine.prose.blows import narrate, tell_flight
from engine.state.counters import Counter, status
from engine.state.fight_events import FieldChanged
from engine.state.people import Person
from engine.state.world import World
from engine.systems.v6 import fortune, nerve
from engine.systems.v6.attacks import FAR, NEAR, aim, near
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
            option = Option(
                f"{style}:{target.id}",
                f"{verb} {target.short}",
                attack.odds(),
                note=f"far; {note}" if far else note,
                under=(f"{verb}…",),
                brief=target.label,
            )
            yield Move(option, attack.make, attack.progress(world) * _menace(target))


def _menace(target: Person) -> float:
    """How much it matters to be rid of someone."""
    return 1 + target.profile.threat.rung / 4


def footwork(world: World, actor: Person) -> Iterator[Move]:
    """Closing in, or falling back. A front rank screens whoever is behind it."""
    enemies, fighter = world.enemies(actor), world.fighter(actor)
    front = [enemy for enemy in enemies if world.fighter(enemy).place == NEAR]
    shoots = any(style.ranged for style in styles(actor.sheet))
    screened = any(world.fighter(friend).place == NEAR for friend in world.friends(actor))
    if front and fighter.place == NEAR:
        if not world.battle.field.cramped:
            hurt = actor.health < actor.max_health
            wise = shoots and screened and hurt and not (fighter.ours or fighter.mark(_GAVE_GROUND))
            race = None if screened else getaway(world, actor)
            odds = race.odds("to break away") if race else None
            option = Option("fall-back", "Fall back", odds, note="they must close again to strike")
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
        )
        yield Move(option, partial(_close, actor, target), eagerness * gain * _menace(target))


def _close(actor: Person, target: Person, table: Table, typed: str) -> None:
    for person in (actor, target):
        if table.world.fighter(person).place != NEAR:
            table.place(person, NEAR)
    narrate(table, table.flavour().pick(_CLOSINGS), actor, target)


def _fall_back(actor: Person, race: Task | Contest | None, table: Table, typed: str) -> bool | None:
    outcome = race.play(table, actor) if race else None
    if outcome and not outcome.success:
        narrate(table, "{a.give} ground, and {a.-be} followed step for step.", actor)
        return False
    table.place(actor, FAR)
    table.mark(actor, _GAVE_GROUND)
    narrate(table, table.flavour().pick(_RETREATS), actor)
    return outcome.rolled_well if outcome else None


def second_action(world: World, actor: Person) -> Iterator[Move]:
    """Buying a second action, which a villain does to close and strike in one turn."""
    cost = fortune.SECOND_ACTION
    if fortune.affords(actor, cost) and not world.fighter(actor).mark(HURRIED):
        stranded = not styles(actor.sheet)[0].ranged and not any(
            near(world, actor, enemy) for enemy in world.enemies(actor)
        )
        wise = stranded and fortune.villain_spares(world, actor, cost)
        option = Option("again", "Take a second action", anyway=(fortune.price(cost),))
        yield Move(option, partial(_hurry, actor), _PRESSING if wise else -2, free=True)


def _hurry(actor: Person, table: Table, typed: str) -> None:
    fortune.spend(table, actor, fortune.SECOND_ACTION, "buys a second action")
    table.mark(actor, HURRIED)
    table.mark(actor, AGAIN)


def foes_resorts(world: World, foe: Person) -> Iterator[Move]:
    """What a losing foe does: run, or if a villain under fire, tweak the plot to spoil the aim."""
    if nerve.loses_heart(world, foe):
        yield Move(Option("run", "Run"), partial(_run, foe), _URGENT)
    if (
        fortune.affords(foe, fortune.TWEAK)
        and 2 * foe.health <= foe.max_health
        and world.battle.field.light.rung < Light.DARK.rung
        and not styles(foe.sheet)[0].ranged
        and any(style.ranged for enemy in world.enemies(foe) for style in styles(enemy.sheet))
    ):
        yield Move(Option("murk", "Tweak the plot"), partial(_murk, foe), _URGENT, free=True)


def _run(foe: Person, table: Table, typed: str) -> None:
    table.withdraw(foe)
    tell_flight(table, foe)


def _murk(villain: Person, table: Table, typed: str) -> None:
    fortune.spend(table, villain, fortune.TWEAK, "tweaks the plot")
    table.record(FieldChanged(evolve(table.world.battle.field, light=Light.DARK)))
    narrate(table, "The light fails just when {a} most {a.-need} it to.", villain)
    table.rule("It is dark: shots are harder")
