"""One attack on every foe in reach, for which the higher difficulties are set."""

from collections.abc import Iterator
from functools import partial

from engine.base.vocabulary import Style
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Stake, StakeKind, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.people import Person
from engine.state.world import World
from engine.systems.v6 import nerve
from engine.systems.v6.attacks import attack_roll, land, near
from engine.systems.v6.dice import DIFFICULTIES, damage
from engine.systems.v6.traits import protection, styles, weapon_damage
from engine.systems.v6.trials import Task


def sweep(world: World, actor: Person) -> Iterator[Move]:
    """Taking on two to four near foes at once, if the dice alone could do it."""
    foes = [foe for foe in world.enemies(actor) if near(world, actor, foe)]
    if not 1 < len(foes) < len(DIFFICULTIES):
        return
    tasks = {
        s: Task(*attack_roll(world, actor, s, False, len(foes) + 1)) for s in styles(actor.sheet)
    }
    style = max(tasks, key=lambda s: tasks[s].odds().chance * weapon_damage(actor, s))
    task = tasks[style]
    odds = task.odds("to hit all")
    if odds.chance:
        shares = (_damage(actor, style, foe, 1) / nerve.endurance(world, foe) for foe in foes)
        promise = float(odds.chance) * sum(min(1, share) for share in shares)
        option = Option(
            "sweep",
            "Take on both at once" if len(foes) == 2 else f"Take on all {len(foes)} at once",
            odds,
            win=(Stake(f"{weapon_damage(actor, style)} damage each", StakeKind.HEALTH, 1),),
            note=f"{DIFFICULTIES[task.need - 1]}, needs {task.need}; no dodging",
            tactic=Tactic(Deed.ATTACK, foes[0].id, promise),
        )
        yield Move(option, partial(_lay_about, task, actor, style, foes), -1)


def _damage(actor: Person, style: Style, foe: Person, left: int) -> int:
    return damage(weapon_damage(actor, style), left, protection(foe.sheet))


def _lay_about(task: Task, actor: Person, style: Style, foes: list[Person], table: Table) -> bool:
    outcome, spare = task.roll(table, actor)
    if not outcome.success:
        narrate(table, "{a.try} to be everywhere at once, and {a.-trouble} nobody.", actor)
        return False
    for foe in foes:
        dealt = _damage(actor, style, foe, 1 + spare)
        table.rule(f"{foe.label} is hit for {dealt}")
        land(table, actor, foe, style, dealt)
    return outcome.rolled_well
