"""Turns something to attempt into a check: who can try it, and what shifts their odds."""

from collections.abc import Collection, Iterator

from attrs import evolve

from engine.adventure import Attempt
from engine.gm.facts import credit, holds
from engine.gm.script import Script
from engine.odds import Odds
from engine.people import Person, State
from engine.systems.seam.checks import Check, Edge, Shift
from engine.systems.seam.sheets import EDGE
from engine.table import Table
from engine.text import capital, listed
from engine.vocabulary import SOCIAL, Approach, Attitude, Hazard, Tier
from engine.world import World

MOMENTUM = Edge("momentum", brief=True)

_FEELINGS = {
    Attitude.HOSTILE: "hostility",
    Attitude.WARY: "wariness",
    Attitude.WARM: "warmth",
    Attitude.LOYAL: "loyalty",
}
RANKS_A_STEP = 2
"""An unopposed check is a step harder for each so many adventures behind the heroes."""


def scripted_check(script: Script, world: World, attempt: Attempt) -> Check:
    """The check that a line of the adventure calls for."""
    assert attempt.what is not None
    shifts = [
        Shift(credit(script, world, fact) or "what went before", steps)
        for facts, steps in ((attempt.helped, 1), (attempt.hindered, -1))
        for fact in facts
        if holds(script, world, fact)
    ]
    against = script.person(world, attempt.against) if attempt.against else None
    counted = {*attempt.helped, *attempt.hindered}
    return check_for(world, attempt.what, attempt.tier, against, shifts, counted)


def check_for(
    world: World,
    what: Approach | Hazard,
    tier: Tier,
    against: Person | None = None,
    shifts: list[Shift] | None = None,
    counted: set[str] | None = None,
) -> Check:
    """A check with the shifts that hold for anyone: gear not yet `counted`, attitude and want."""
    shifts = shifts or []
    for thing in world.things.values():
        if thing.helps is what and thing.id not in (counted or ()):
            shifts.append(Shift(thing.name, gear=True))
    if against and (against.lost or against.state is State.UNMET):
        against = None
    if against:
        shifts.extend(_leverage(against, what))
    # An opponent's sheet has been stiffened already, and what is hard stiffens a rank later.
    rank = world.premise.rank - (tier.rung >= Tier.HARD.rung)
    if not against and (stiffer := rank // RANKS_A_STEP) > 0:
        shifts.append(Shift("a veteran's road", -stiffer))
    return Check(what, tier, against, tuple(shifts))


def _leverage(person: Person, what: Approach | Hazard) -> Iterator[Shift]:
    steps = person.attitude.rung - Attitude.NEUTRAL.rung
    if steps and what in SOCIAL and what is not Approach.MENACE:
        yield Shift(f"{person.short}'s {_FEELINGS[person.attitude]}", steps)
    if what is person.lever:
        yield Shift(f"what {person.short} wants")


def personal(check: Check, actor: Person) -> Check:
    """The check with someone's own edges added."""
    edges = [Shift(t.name) for t in actor.sheet.of(EDGE) if t.detail in ("", check.what)]
    return evolve(check, shifts=(*check.shifts, *edges)) if edges else check


def contenders(
    script: Script, world: World, check: Check, concerned: Collection[str] = ()
) -> list[tuple[Person, Check, Odds]]:
    """Who can roll, best first: any hero whose turn it may be, and a companion who is better.

    Nobody rolls against themself, or for a choice whose prose is `concerned` with them.
    """
    checks = script.system.checks
    barred = (*concerned, check.against.id if check.against else "")
    volunteers = [p for p in checks.volunteers(world) if p.id not in barred] or [world.lead]
    tries = []
    for person in volunteers:
        own = personal(check, person)
        tries.append((person, own, checks.odds(world, person, own)))
    heroic = max((odds.chance for person, _, odds in tries if person.hero), default=-1)
    tries.sort(key=lambda entry: (-entry[2].chance, not entry[0].hero))
    worthwhile = (t for t in tries[1:] if t[2].chance and (t[0].hero or t[2].chance > heroic))
    return [tries[0], *worthwhile]


def shifts_note(check: Check) -> str:
    """What helps and hinders a check, for the menu."""
    sides = (
        (word, [shift.name for shift in check.shifts if shift.steps * sign > 0])
        for word, sign in (("helped", 1), ("hindered", -1))
    )
    return "; ".join(f"{word} by {listed(names)}" for word, names in sides if names)


def roll(script: Script, table: Table, actor: Person, check: Check) -> bool:
    """Roll a check, naming what shifted it and rewarding a success with some to spare."""
    checks = script.system.checks
    if check.shifts:
        table.rule(capital(shifts_note(check)))
    outcome = checks.attempt(table, actor, check)
    if outcome.success and outcome.spare and not actor.sheet.find(EDGE, MOMENTUM.name):
        checks.grant_edge(table, table.now(actor), MOMENTUM)
    return outcome.success
