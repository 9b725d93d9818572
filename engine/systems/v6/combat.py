"""The frame of a fight: who stands where, who goes first, and what a round resets."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.vocabulary import Opening, Style, Threat
from engine.play.moves import Move
from engine.play.table import Table
from engine.state.fight import AimKind, Intent, Layout, Plan
from engine.state.fight_events import OrderSet
from engine.state.people import Person, Profile
from engine.state.world import World
from engine.systems.seam.checks import Checks
from engine.systems.seam.combat import Combat
from engine.systems.seam.feats import Feat, Venture
from engine.systems.v6 import nerve, tactics, villains
from engine.systems.v6.attacks import DODGED, FAR, NEAR, ON_GUARD, SURPRISED, near
from engine.systems.v6.sweeps import sweep
from engine.systems.v6.traits import attribute, styles
from engine.systems.v6.ventures import for_the_aim
from engine.systems.v6.ways_out import ways_out

REACH = 6
"""A fight that opens within this many metres starts near."""


class V6Combat(Combat):
    """Fights between two facing ranks."""

    layout = Layout.RANKS
    breaking = staticmethod(nerve.loses_heart)

    def begin(self, table: Table) -> None:
        world, field = table.world, table.world.battle.field
        apart = field.distance > REACH and not field.cramped
        for foe in world.side(ours=False):
            sniping = field.opening is Opening.AMBUSHED and Style.LONGARM in styles(foe.sheet)
            table.place(foe, FAR if apart or (sniping and not field.cramped) else NEAR)
            if 2 * foe.health < foe.max_health:
                table.set_health(foe, foe.max_health // 2)
        # The sort is stable, so the heroes' side wins ties.
        fighters = sorted(world.both_sides, key=_nimbleness, reverse=True)
        table.record(OrderSet(tuple(person.id for person in fighters)))
        table.rule(f"By Nimbleness: {', '.join(f'{p.label} {_nimbleness(p)}' for p in fighters)}")
        if field.opening in (Opening.AMBUSH, Opening.AMBUSHED):
            caught = field.opening is Opening.AMBUSHED
            table.rule(f"Surprised: {'you' if caught else 'they'} cannot dodge this round")
            for person in world.side(ours=caught):
                table.mark(person, SURPRISED)
        if apart:
            table.hint(
                "range",
                "These foes are far off. Spend an action to reach them, or shoot from here at "
                "a higher difficulty.",
            )

    def begin_turn(self, table: Table, actor: Person) -> bool:
        table.mark(actor, ON_GUARD, 0)
        villains.rally(table)
        if (aim := table.world.battle.aim) and aim.kind is not AimKind.PROTECT:
            table.hint(
                "unhurt", "Each foe who is neither hurt nor off balance makes the aim harder."
            )
        return True

    def moves(self, world: World, actor: Person) -> Sequence[Move]:
        ours = world.fighter(actor).ours
        return [
            *tactics.attacks(world, actor),
            *((*sweep(world, actor), tactics.guard(actor)) if ours else ()),
            *tactics.footwork(world, actor),
            *tactics.second_action(world, actor),
            *(ways_out if ours else tactics.foes_resorts)(world, actor),
        ]

    def intent(self, world: World, foe: Person, proposed: Intent) -> Intent:
        if proposed.plan is not Plan.ATTACK:
            return proposed
        if tactics.gives_ground(world, foe):
            return Intent(Plan.OTHER, "falling back")
        if styles(foe.sheet)[0].ranged or near(world, foe, world.people[proposed.target]):
            return proposed
        return evolve(proposed, words="closing on")

    def venture(self, checks: Checks, world: World, actor: Person, feat: Feat) -> Venture | None:
        if feat.check and isinstance(feat.kind, AimKind):
            return for_the_aim(world, actor, feat, feat.check)
        return super().venture(checks, world, actor, feat)

    def even(self, foes: Sequence[Profile], aim: AimKind | None) -> Sequence[Profile]:
        ladder = list(Threat)
        stiffer = [
            evolve(p, threat=ladder[min(p.threat.rung + 1, Threat.DEADLY.rung)]) for p in foes
        ]
        if all(foe.threat is Threat.WEAK for foe in foes):
            return [*stiffer, foes[-1]]
        return [foes[0], *stiffer[1:]] if aim in (AimKind.STOP, AimKind.REACH) else stiffer

    def goes_again(self, table: Table, actor: Person) -> bool:
        again = bool(table.world.fighter(actor).mark(tactics.AGAIN))
        table.mark(actor, tactics.AGAIN, 0)
        return again

    def end_round(self, table: Table) -> None:
        for id in table.world.battle.fighters:
            for mark in (DODGED, SURPRISED, tactics.HURRIED):
                table.mark(table.world.people[id], mark, 0)


def _nimbleness(person: Person) -> int:
    return attribute(person.sheet, "Nimbleness")
