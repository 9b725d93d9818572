"""The change that comes over a fight part-way: what its author wrote, or a villain's fury."""

from attrs import evolve

from engine.gm.fights.muster import MOST_FOES, muster
from engine.gm.rulings.narration import tell
from engine.gm.script import Script
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state import fight_events as f
from engine.state.world import World
from engine.story.encounter import Turn
from engine.story.setting import Role
from engine.systems.seam.tactics import FURIOUS

LATEST_ROUND = 3


def kind_of(script: Script, id: str) -> Role:
    """A kind of nameless foe, from the adventure or else its setting."""
    role = script.adventure.foes.get(id) or script.adventure.lore.foes[id]
    return evolve(role, name=role.name or id)


def turn_if_due(script: Script, table: Table) -> None:
    """Change the fight once its leader is half beaten, or it has gone on for a while."""
    world = table.world
    if world.battle.turned or not world.battle.round:
        return
    written = _written(script, world)
    foes = world.all_foes
    leader = next((foe for foe in foes if foe.profile.villain), foes[0] if written else None)
    if leader is None or not world.fighting(leader):
        return
    aim = world.battle.aim
    latest = min(LATEST_ROUND, max(2, aim.rounds - 1)) if aim else LATEST_ROUND
    if world.battle.round < latest and 2 * leader.health > leader.max_health:
        return
    table.record(f.FightTurned())
    if written:
        tell(script, table, written.text)
    else:
        narrate(table, "{a.have} had enough of being careful.", leader)
    if not (written and _change(script, table, written)):
        table.mark(leader, FURIOUS)
        table.rule(f"{leader.label} is furious: attacks 2 steps better, and is 1 easier to hit")


def _written(script: Script, world: World) -> Turn | None:
    """A fight in free play has no id, and nothing written for it."""
    id = world.battle.id
    return script.scene(world).fights[id].turn if id else None


def _change(script: Script, table: Table, turn: Turn) -> bool:
    """Make a written turn's changes, and say whether there were any."""
    old = table.world.battle.field
    new = evolve(
        old,
        light=turn.light or old.light,
        ground=turn.ground or old.ground,
        cover=turn.cover or old.cover,
    )
    if new != old:
        table.record(f.FieldChanged(new))
        table.rule(f"Now: {', '.join(new.conditions) or 'a clear field'}")
    room = MOST_FOES - len(table.world.side(ours=False))
    newcomers = muster(script, table, [kind_of(script, id) for id in turn.foes[:room]])
    for id, fighter in newcomers.items():
        table.record(f.FighterChanged(id, fighter))
        script.system.combat.join(table, table.world.people[id])
        table.rule(f"{table.world.people[id].label} joins the fight")
    return new != old or bool(newcomers)
