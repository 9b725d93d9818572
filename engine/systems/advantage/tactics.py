"""A fighter's moves, each with how good it looks.

An attack is worth its chance of winning less its chance of losing, so from -1 to 1. Every other
move is worth the attack that it is better than.
"""

from collections.abc import Iterator
from functools import partial
from math import exp

from attrs import evolve

from engine.base.vocabulary import Approach, Ground
from engine.play.moves import Move
from engine.play.prompts import Deed, Option, Tactic
from engine.play.table import Table
from engine.prose.blows import narrate, tell_flight
from engine.state.fight import Plan
from engine.state.fight_events import IntentShown
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import attacks
from engine.systems.advantage.attacks import BACKED, FAR, FRONT, in_front
from engine.systems.advantage.dice import Hand, might
from engine.systems.advantage.difficulty import Task, check, check_odds
from engine.systems.advantage.exchange import attack_odds
from engine.systems.advantage.tasks import shifted
from engine.systems.advantage.traits import hand_of, style_of
from engine.systems.seam.combat import fleeing

ESCAPE = 12
"""The difficulty of getting away from the front rank."""

_NEVER = -2.0
_MIGHT_PER_FOLD = 2.8
"""The lead in average total that makes winning an attack about e times as likely as losing it."""
_LOSSES_PER_HEALTH = 0.75
"""About how many lost attacks a hero lasts, for each point of health."""
_HOPELESS = 2.5


def moves(world: World, actor: Person) -> list[Move]:
    """Everything that a fighter can do."""
    way_out = _escape if world.fighter(actor).ours else _lose_nerve
    return [
        *_attacks(world, actor),
        *(_shielding if world.fighter(actor).ours else _backing)(world, actor),
        *_footwork(world, actor),
        *way_out(world, actor),
    ]


def strength(world: World, person: Person) -> float:
    """A fighter's average total as things stand."""
    return might(attacks.defence(world, person))


def easiest(world: World, person: Person) -> Person | None:
    """The weakest enemy in someone's reach, judged without working out any odds."""
    return min(attacks.targets(world, person), key=partial(strength, world), default=None)


def prospects(world: World, person: Person) -> str:
    """The chance of someone's attack on the weakest foe, in words."""
    if (foe := easiest(world, person)) is None:
        return "nobody in reach"
    win, _ = attack_odds(attacks.offence(world, person, foe), attacks.defence(world, foe))
    return f"{win.percent} to rout {foe.short}"


def threat(world: World) -> tuple[Person, Person] | None:
    """The foe who is about to attack, and whom."""
    for id in world.battle.order:
        foe, intent = world.people[id], world.battle.fighters[id].intent
        if intent and intent.plan is Plan.ATTACK and world.fighting(foe):
            victim = world.people[intent.target]
            return (foe, victim) if victim in attacks.targets(world, foe) else None
    return None


def _attacks(world: World, actor: Person) -> Iterator[Move]:
    targets, ranged = attacks.targets(world, actor), style_of(actor).ranged
    for target in targets:
        close = attacks.toe_to_toe(world, actor, target)
        verb = "Shoot at" if ranged else "Attack" if close else "Charge"
        hands = attacks.offence(world, actor, target), attacks.defence(world, target)
        win, lose = attack_odds(*hands, "to win" if target.hero else "to rout")
        worth = float(win.chance) - float(lose.chance)
        option = Option(
            f"attack:{target.id}",
            f"{verb} {target.short}",
            win,
            note=f"{lose.percent} to lose; {win.basis}",
            under=("Shoot…" if ranged else "Attack…",) if len(targets) > 1 else (),
            brief=target.label,
            tactic=Tactic(Deed.ATTACK, target.id, worth),
        )
        yield Move(option, partial(attacks.attack, actor, target), worth)


def _shielding(world: World, actor: Person) -> Iterator[Move]:
    """Meeting the coming attack with an E, whoever it was meant for."""
    if coming := threat(world):
        foe, victim = coming
        blow, own = attacks.offence(world, foe, actor), attacks.defence(world, actor)
        braced = own if world.fighter(actor).mark(BACKED) else own.plus("E")
        lose, win = attack_odds(blow, braced)
        option = Option(
            "meet",
            f"Brace for {foe.short}" if victim.id == actor.id else f"Step in for {victim.short}",
            note=f"meet the attack with an E: {win.percent} to rout, {lose.percent} to lose",
            tactic=Tactic(Deed.HOLD),
        )
        if victim.id == actor.id or in_front(world, actor) or not in_front(world, victim):
            yield Move(option, partial(_meet, actor, foe), -0.6)


def _meet(actor: Person, foe: Person, table: Table) -> None:
    intent = table.world.fighter(foe).intent
    assert intent is not None
    table.mark(actor, BACKED)
    table.record(IntentShown(foe.id, evolve(intent, target=actor.id)))
    narrate(table, "{a.plant} both feet, square in the way of {t}.", actor, foe)


def _backing(world: World, actor: Person) -> Iterator[Move]:
    own = strength(world, actor)
    for friend in world.friends(actor):
        if not world.fighter(friend).mark(BACKED):
            lead = strength(world, friend) - own
            tactic = Tactic(Deed.HOLD, friend.id)
            option = Option(f"back:{friend.id}", f"Back up {friend.short}", tactic=tactic)
            worth = (-0.3 if lead > 1 else -0.5) + lead / 100 if lead > -1 else _NEVER
            yield Move(option, partial(_back_up, actor, friend), worth)


def _back_up(actor: Person, friend: Person, table: Table) -> None:
    table.mark(friend, BACKED)
    lines = (
        "{a.edge} round to make an opening for {t}.",
        "{a.shout} and {a.-wave} to draw eyes off {t}.",
        "{a.fall} in at {t.s} shoulder.",
    )
    narrate(table, table.flavour().pick(lines), actor, friend)
    table.rule(f"{friend.label} has an extra E for one roll")


def _footwork(world: World, actor: Person) -> Iterator[Move]:
    ranged = style_of(actor).ranged
    if not in_front(world, actor):
        option = Option(
            "advance", "Close in", note="shields friends who are far off", tactic=Tactic(Deed.CLOSE)
        )
        stranded = not attacks.targets(world, actor)
        yield Move(option, partial(_step, actor, FRONT), 0 if stranded else _NEVER)
    elif not world.battle.field.cramped and any(in_front(world, p) for p in world.friends(actor)):
        option = Option(
            "retire",
            "Drop back",
            note="only shots reach you behind a friend",
            tactic=Tactic(Deed.FALL_BACK),
        )
        worth = -0.1 if ranged else -0.4 if actor.health == 1 else _NEVER
        yield Move(option, partial(_step, actor, FAR), worth)


def _step(actor: Person, place: int, table: Table) -> None:
    table.place(actor, place)
    narrate(table, "{a.close} in." if place == FRONT else "{a.drop} back out of reach.", actor)


def _escape(world: World, actor: Person) -> Iterator[Move]:
    field = world.battle.field
    engaged = all(any(in_front(world, p) for p in world.side(ours)) for ours in (True, False))
    bad_going = field.cramped or field.ground.rung >= Ground.ROUGH.rung
    task = Task(shifted(ESCAPE, (0 if engaged else 2) - bad_going))
    hand = hand_of(world, actor, Approach.AGILITY)
    label = "Lead everyone away" if world.friends(actor) else "Run for it"
    option = fleeing(label, check_odds(hand, task, "to get away"), "failing costs the turn")
    yield Move(option, partial(_run, hand, task), 1 if _hopeless(world) else _NEVER + 1)


def _hopeless(world: World) -> bool:
    """Whether routing every foe would cost the band far more lost attacks than it can bear."""
    band = world.side(ours=True)
    ours = sum(strength(world, person) for person in band) / len(band)
    losses = sum(exp((strength(world, foe) - ours) / _MIGHT_PER_FOLD) for foe in world.side(False))
    return losses > _HOPELESS * _LOSSES_PER_HEALTH * sum(person.health for person in band)


def _run(hand: Hand, task: Task, table: Table) -> bool:
    away = check(table, hand, task).success
    if away:
        table.withdraw(*table.world.side(ours=True))
    else:
        table.tell("The way out is cut off.")
    return away


def deserted(world: World, foe: Person) -> bool:
    """Whether a foe with a nerve to lose has seen all the others run."""
    if foe.profile.kind.fearless or foe.profile.villain or world.friends(foe):
        return False
    return any(fighter.away and not fighter.ours for fighter in world.battle.fighters.values())


def _lose_nerve(world: World, actor: Person) -> Iterator[Move]:
    """A deserted foe runs sooner than attack at long odds."""
    if deserted(world, actor):
        yield Move(
            Option("flee", "Run", tactic=Tactic(Deed.FLEE)), partial(_bolt, actor), worth=-0.5
        )


def _bolt(actor: Person, table: Table) -> None:
    tell_flight(table, actor)
    table.withdraw(actor)
