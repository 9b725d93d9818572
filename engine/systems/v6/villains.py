"""A villain's rally: the Fortune that they earn as their fight turns, and what they buy."""

from attrs import evolve

from engine.base.vocabulary import Light
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import Counter
from engine.state.fight_events import FieldChanged
from engine.state.people import Person
from engine.systems.seam.tactics import EXPOSED
from engine.systems.v6 import fortune
from engine.systems.v6.tactics import hurry
from engine.systems.v6.traits import styles

AWARD = 2
_RALLIED = Counter("rallied")


def rally(table: Table) -> None:
    """Once the fight has turned, a hurt villain tweaks the plot, and any other acts twice."""
    world = table.world
    for foe in world.side(ours=False) if world.battle.turned else ():
        if foe.profile.villain and not world.fighter(foe).mark(_RALLIED):
            table.mark(foe, _RALLIED)
            table.set_counter(foe, fortune.FORTUNE, foe.count(fortune.FORTUNE) + AWARD)
            table.rule(f"{foe.label} rallies, and earns {AWARD} Fortune")
            if 2 * foe.health <= foe.max_health:
                _tweak(table, foe)
            else:
                hurry(foe, table)


def _tweak(table: Table, villain: Person) -> None:
    field, enemies = table.world.battle.field, table.world.enemies(villain)
    fortune.spend(table, villain, fortune.TWEAK, "tweaks the plot")
    shot_at = any(style.ranged for enemy in enemies for style in styles(enemy.sheet))
    if shot_at and field.light.rung < Light.DARK.rung and not styles(villain.sheet)[0].ranged:
        table.record(FieldChanged(evolve(field, light=Light.DARK)))
        narrate(table, "The light fails just when {a} most {a.-need} it to.", villain)
        table.rule("It is dark: shots are harder")
    else:
        victim = max(enemies, key=lambda enemy: enemy.hero)
        table.mark(victim, EXPOSED)
        narrate(table, "Something turns under {a.s} foot at the very worst moment.", victim)
        table.rule(f"{victim.label} is exposed")
