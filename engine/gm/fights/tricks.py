"""The player's own ideas in a fight, and the last resort of someone about to fall."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from engine.base.vocabulary import Approach, Kind, Threat
from engine.gm.fights import intents
from engine.gm.fights.feats import Opportunity, called, gain, move_for, risk
from engine.play.moves import Move, offer
from engine.play.prompts import BACK, Option, PromptKind
from engine.play.table import Table
from engine.prose.blows import narrate, tell_flight
from engine.state.counters import Counter
from engine.state.fight import Plan
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.feats import Feat, Trick
from engine.systems.seam.system import System
from engine.systems.seam.tactics import EXPOSED

IDEA = Move(
    Option("idea", "Try an idea of your own…", asks="What do you do?"), lambda table, typed: None
)

_WAYS = {
    Approach.FORCE: "By main force",
    Approach.AGILITY: "By speed",
    Approach.NOTICE: "By picking the moment",
    Approach.CRAFT: "With what is to hand",
    Approach.DECEIT: "By a trick",
    Approach.MENACE: "By a threat",
}
_HOPELESS = 0.1
_NEED_A_MIND = (Approach.DECEIT, Approach.MENACE)
_TRIED = Counter("tried")
"""Of an approach, the mark on someone who has had an idea of that sort in this fight."""
_RESORTED = Counter("last resort")


def has_ideas(world: World, actor: Person) -> bool:
    """Whether someone has a way left that the foes have not seen."""
    return any(not world.fighter(actor).mark(_TRIED.of(way)) for way in _WAYS)


def follow_idea(system: System, table: Table, actor: Person, others: Sequence[Opportunity]) -> Move:
    """Ask what an idea is after and how it goes about it, and make that move."""
    world = table.world
    goals = [*(other for other in others if other.goal), *_on_foes(world, actor)]
    tries = (way for goal in goals for way in _ways(world, actor, goal))
    offered = (move for way in tries if (move := move_for(system, world, actor, way)))
    rated = (evolve(m, worth=float(m.option.odds.chance) if m.option.odds else 1) for m in offered)
    moves = [move for move in rated if move.worth >= _HOPELESS]
    back = Move(Option(BACK, "Think again"), lambda table, typed: None, worth=-1, free=True)
    return offer(table, PromptKind.TURN, "What are you after, and how?", [*moves, back])


def _ways(world: World, actor: Person, chance: Opportunity) -> Iterator[Opportunity]:
    check, foes = chance.feat.check, chance.feat.foes
    assert check is not None
    mindless = any(foe.profile.kind.fearless for foe in foes)
    for way, words in _WAYS.items():
        unfit = way in _NEED_A_MIND and (mindless or not check.against)
        if not unfit and not world.fighter(actor).mark(_TRIED.of(way)):
            option = evolve(
                chance.option,
                key=f"{chance.option.key}:{way}",
                label=f"{chance.goal}, {words.lower()}",
                under=(f"{chance.goal}…",),
                brief=words,
            )

            def spent(table: Table, won: bool, way: Approach = way) -> None:
                table.mark(actor, _TRIED.of(way))
                (chance.win if won else chance.fail)(table)

            feat = evolve(chance.feat, check=evolve(check, what=way))
            yield Opportunity(feat, option, partial(spent, won=True), partial(spent, won=False))


def _on_foes(world: World, actor: Person) -> Iterator[Opportunity]:
    waiting, runner = intents.intending(world, Plan.WAIT), world.battle.aim and world.battle.aim.who
    for foe in world.side(ours=False):
        name, check = called(world, [foe]), Check(Approach.FORCE, against=foe)
        if foe not in waiting:
            option = Option(f"throw:{foe.id}", "", win=gain("loses a turn, and is easier to hit"))
            win = partial(intents.throw_off, foes=[foe])
            yield Opportunity(
                Feat(Trick.IDEA, check, (foe,)), option, win, goal=f"Throw {name} off"
            )
        if foe.id != runner and _would_run(world, foe):
            check = evolve(check, shifts=(Shift("asking a lot", -2),))
            option = Option(f"rout:{foe.id}", "", win=gain("one foe fewer"), fail=risk("exposed"))
            yield Opportunity(
                Feat(Trick.IDEA, check, (foe,)),
                option,
                partial(_drive_off, foe),
                partial(_expose, actor),
                f"Drive {name} away",
            )


def _would_run(world: World, foe: Person) -> bool:
    """Whether a foe has had a fright: a wound, or the loss of a friend if they are not tough."""
    profile = foe.profile
    mustered = sum(not fighter.ours for fighter in world.battle.fighters.values())
    deserted = len(world.side(ours=False)) < mustered and profile.threat.rung < Threat.TOUGH.rung
    shaky = foe.health < foe.max_health or deserted
    return shaky and profile.kind in (Kind.HUMAN, Kind.BEAST) and not profile.villain


def _drive_off(foe: Person, table: Table) -> None:
    tell_flight(table, foe)
    table.withdraw(foe)


def _expose(actor: Person, table: Table) -> None:
    table.mark(actor, EXPOSED)


def last_resort(system: System, world: World, actor: Person) -> Iterator[Move]:
    """Once a fight, someone about to fall can make those who are coming for them overreach."""
    failing = 3 * actor.health <= actor.max_health or actor.health == 1 < actor.max_health
    foes = intents.intending(world, Plan.ATTACK, actor) if failing else []
    if not foes or world.fighter(actor).mark(_RESORTED):
        return

    def end(table: Table, won: bool) -> None:
        table.mark(actor, _RESORTED)
        if won:
            narrate(table, "{a.sag}, and at the last moment {a.-be} somewhere else.", actor)
            intents.throw_off(table, foes)

    option = Option(
        "last-resort",
        "Sway, and let them overreach",
        win=gain(f"throws off {called(world, foes)}"),
        note="once a fight",
    )
    feat = Feat(Trick.LAST_RESORT, Check(Approach.AGILITY), tuple(foes))
    chance = Opportunity(feat, option, partial(end, won=True), partial(end, won=False))
    if move := move_for(system, world, actor, chance):
        yield move
