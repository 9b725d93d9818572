"""What a fight is for: the heroes' tries at it, the foes' against it, and the passing rounds."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from engine.base.text import capital, counted
from engine.base.vocabulary import Approach, Light, Tier
from engine.gm.fights import intents
from engine.gm.fights.feats import EXPOSURE, Opportunity, against_all, called, gain
from engine.play.prompts import Deed, Option, Stake, StakeKind, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate
from engine.state.counters import status
from engine.state.fight import Aim, AimKind, Plan, Upshot
from engine.state.fight_events import AimChanged
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import Check, Shift
from engine.systems.seam.combat import Combat
from engine.systems.seam.feats import Feat
from engine.systems.seam.tactics import EXPOSED, IN_COVER

ROUNDS = dict.fromkeys(AimKind, 3) | {AimKind.REACH: 4, AimKind.GRAB: 4}
APPROACHES = dict.fromkeys(AimKind, Approach.AGILITY) | {AimKind.HOLD: Approach.FORCE}
CARRYING = status("Has it")

_BLOCKED = -3
"""The steps that each foe who bars the way is worth."""
_WINS = (Stake("the fight is won", StakeKind.FIGHT, 1),)
_option = partial(Option, "go-for-aim", tactic=Tactic(Deed.AIM))


def set_out(combat: Combat, table: Table, aim: Aim) -> None:
    """Suit an aim to the numbers on each side, and say what it takes."""
    world = table.world
    if aim.kind.defensive:
        presses = (len(intents.due(world)) * aim.rounds + 1) // 2
        aim = evolve(aim, needed=presses // 2 + 1)
    elif aim.kind is not AimKind.GRAB:
        aim = evolve(aim, needed=1 + sum(id in world.party for id in world.battle.order))
    aim = combat.terms(world, aim)
    table.record(AimChanged(aim))
    table.rule(f"Aim: {aim.label}. {_terms(world, aim)}")
    table.hint(
        "aims",
        "An aim wins the fight with foes still standing. Wound a foe who is working against it, "
        "and they turn on you instead.",
    )


def _terms(world: World, aim: Aim) -> str:
    rounds, successes = counted(aim.rounds, "round"), counted(aim.needed, "success", "successes")
    times = {1: "once", 2: "twice"}.get(aim.needed, f"{aim.needed} times")
    match aim.kind:
        case AimKind.HOLD:
            return f"Last {rounds}; it fails if they force a way past {times}"
        case AimKind.PROTECT:
            return f"Last {rounds}; it fails if they get at {aim.ward} {times}"
        case AimKind.STOP:
            return f"Beat {world.people[aim.who].short}, or catch up with {successes}, in {rounds}"
        case AimKind.GRAB:
            return f"Get it and get clear within {rounds}; a wound knocks it loose"
    return f"It takes {successes} within {rounds}"


def upshot(world: World) -> Upshot | None:
    """How the aim has settled the fight before its time, if it has."""
    aim = world.battle.aim
    if aim is None:
        return None
    if aim.count >= aim.needed:
        return Upshot.MISSED if aim.kind.defensive else Upshot.ACHIEVED
    stopped = aim.kind is AimKind.STOP and not world.fighting(world.people[aim.who])
    return Upshot.ACHIEVED if stopped else None


def out_of_time(world: World) -> Upshot | None:
    """How the end of this round settles the fight, if it is the aim's last."""
    aim = world.battle.aim
    if aim is None or world.battle.round < aim.rounds:
        return None
    return Upshot.ACHIEVED if aim.kind.defensive else Upshot.MISSED


def press(table: Table, foe: Person) -> None:
    """Have a foe score against a defensive aim."""
    aim = _score(table)
    deed = "gains ground" if aim.kind is AimKind.HOLD else f"gets at {aim.ward}"
    table.rule(f"{capital(foe.short)} {deed} ({aim.count} of {aim.needed})")


def run_on(table: Table, runner: Person, held_up: bool) -> None:
    """Play the runner's turn. Losing one costs them a round."""
    aim = table.world.battle.aim
    if aim and held_up:
        table.record(AimChanged(evolve(aim, rounds=aim.rounds + 1)))
        table.rule(f"{runner.label} loses ground: there is one more round")
    else:
        narrate(table, "{a.run} on.", runner)


def react(table: Table, before: World) -> None:
    """Whoever has grabbed the thing drops it when wounded."""
    aim = table.world.battle.aim
    if aim and aim.kind is AimKind.GRAB and aim.who and aim.count < aim.needed:
        carrier = table.world.people[aim.who]
        had = before.fighter(carrier).mark(CARRYING)
        hurt = had and carrier.health < before.people[aim.who].health
        if hurt or not table.world.fighting(carrier):
            table.mark(carrier, CARRYING, 0)
            table.record(AimChanged(evolve(aim, count=0, who="")))
            narrate(table, "It is knocked out of {a.s} hands.", carrier)


def opportunities(world: World, actor: Person) -> Iterator[Opportunity]:
    """What someone can do towards the aim now."""
    aim = world.battle.aim
    if aim is None:
        return
    pressing = intents.intending(world, Plan.PRESS)
    if aim.kind is AimKind.HOLD and pressing:
        yield _brace(world, actor, aim, pressing)
    elif aim.kind is AimKind.PROTECT and pressing:
        yield _shield(world, actor, aim, pressing)
    elif not aim.kind.defensive and (aim.kind is not AimKind.GRAB or _can_grab(world, actor, aim)):
        yield _dash(world, actor, aim)


def _can_grab(world: World, actor: Person, aim: Aim) -> bool:
    """Whether someone has the thing, or could snatch it and still have a round to get clear."""
    if aim.who:
        return aim.who == actor.id
    return world.battle.round + aim.needed - 1 <= aim.rounds


def _brace(world: World, actor: Person, aim: Aim, foes: list[Person]) -> Opportunity:
    def win(table: Table) -> None:
        narrate(table, "{a.do} not give an inch.", actor)
        intents.throw_off(table, foes)

    feat = Feat(aim.kind, evolve(against_all(foes), what=aim.approach), tuple(foes))
    option = _option(aim.label, win=gain(f"throws off {called(world, foes)}"), fail=EXPOSURE)
    return Opportunity(feat, option, win, partial(_caught, actor, []))


def _shield(world: World, actor: Person, aim: Aim, foes: list[Person]) -> Opportunity:
    def win(table: Table) -> None:
        narrate(table, "{a.step} into the way.", actor)
        _caught(actor, foes, table)

    option = _option(aim.label, win=gain(f"draws {called(world, foes)}"), anyway=EXPOSURE)
    return Opportunity(Feat(aim.kind, None, tuple(foes)), option, win)


def _dash(world: World, actor: Person, aim: Aim) -> Opportunity:
    blockers = intents.intending(world, Plan.BLOCK)
    shifts = [Shift(f"{called(world, blockers)} in the way", _BLOCKED * len(blockers))]
    runner = world.people[aim.who] if aim.kind is AimKind.STOP else None
    if runner:
        slowed = runner.health < runner.max_health or world.fighter(runner).mark(EXPOSED)
        shifts.append(Shift("a flagging runner", 2 if slowed else 0))
    else:
        alert = len(world.side(ours=False)) - len(intents.intending(world, Plan.WAIT))
        shifts.append(Shift("their numbers", min(0, 1 - alert)))
        shifts.append(Shift("the dark", int(world.battle.field.light.rung >= Light.DARK.rung)))
    check = Check(aim.approach, Tier.FAIR, runner, tuple(s for s in shifts if s.steps))
    last = aim.count + 1 >= aim.needed
    step = "you have it" if aim.kind is AimKind.GRAB and not aim.who else ""
    win = _WINS if last else gain(step or f"{aim.count + 1} of {aim.needed}")
    label = "Get clear with it" if aim.kind is AimKind.GRAB and aim.who else aim.label
    feat = Feat(aim.kind, check, (runner,) if runner else ())
    option = _option(label, win=win, fail=EXPOSURE)
    return Opportunity(feat, option, partial(_advance, actor), partial(_caught, actor, blockers))


def break_cover(table: Table, actor: Person) -> None:
    """Take someone out of any scenery that they were using."""
    for mark in (IN_COVER, intents.IN_THE_NARROWS):
        table.mark(actor, mark, 0)


def _advance(actor: Person, table: Table) -> None:
    break_cover(table, actor)
    aim = _score(table)
    if aim.count >= aim.needed:
        return
    if aim.kind is AimKind.GRAB and not aim.who:
        table.record(AimChanged(evolve(aim, who=actor.id)))
        table.mark(actor, CARRYING)
        narrate(table, "{a.have} it. Now to get it out of here.", actor)
    else:
        table.rule(f"{aim.label}: {aim.count} of {aim.needed}")


def _caught(actor: Person, foes: list[Person], table: Table) -> None:
    if table.world.fighting(actor):
        break_cover(table, actor)
        table.mark(actor, EXPOSED)
        table.rule(f"{actor.label} is exposed: the next attack is 2 steps easier")
        for foe in foes:
            intents.turn_on(table, foe, actor)


def _score(table: Table) -> Aim:
    aim = table.world.battle.aim
    assert aim is not None
    aim = evolve(aim, count=aim.count + 1)
    table.record(AimChanged(aim))
    return aim
