"""Turns something to attempt into a check: who can try it, and what shifts their odds."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, Attitude, Hazard, ThingKind, Tier
from engine.dice.odds import Odds
from engine.gm.rulings.conditions import credit, holds
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.facts import Circumstance, Fact, OfPerson, Relation, Word
from engine.story.outcomes import Attempt
from engine.systems.seam.checks import Check, Edge, Outcome, Shift
from engine.systems.seam.sheets import EDGE

MOMENTUM = Edge("momentum", brief=True)
UNUSED_EDGE = Counter("unused edge")
"""Marks a scene in which a brief edge has been won, and no check rolled since."""

SWAYED = tuple(approach for approach in SOCIAL if approach is not Approach.MENACE)
"""The approaches that go better with someone who is well disposed."""
_FEELINGS = {
    Attitude.HOSTILE: "hostility",
    Attitude.WARY: "wariness",
    Attitude.WARM: "warmth",
    Attitude.LOYAL: "loyalty",
}
LONG_SHOT = Fraction(1, 6)
"""Nobody else is offered at odds this poor, if they are also far worse than the best."""
RANKS_A_STEP = 2
"""An unopposed check is a step harder for each so many adventures behind the heroes."""


def scripted_check(
    script: Script, world: World, attempt: Attempt, more: Iterable[Shift] = ()
) -> Check:
    """The check that a line of the adventure calls for, with any `more` shifts."""
    assert attempt.what is not None
    earned = [fact for fact in attempt.when if _earned(world, fact)]
    helped = dict.fromkeys((*earned[:1], *attempt.helped))
    shifts = [
        Shift(credit(script, world, fact) or "what went before", steps)
        for facts, steps in ((helped, 1), (attempt.hindered, -1))
        for fact in facts
        if holds(script, world, fact)
    ]
    against = script.person(world, attempt.against) if attempt.against else None
    counted = {fact.name for fact in (*helped, *attempt.hindered) if isinstance(fact, Word)}
    check = check_for(world, attempt.what, attempt.tier, against, [*shifts, *more], counted)
    return evolve(check, using=attempt.using)


def _earned(world: World, fact: Fact) -> bool:
    """Whether a fact that opens a choice is to the heroes' credit, and so helps with it too."""
    match fact:
        case Word(id) if id in world.things:
            return world.things[id].kind is not ThingKind.TROUBLE
        case Word(Circumstance.ALLY) | OfPerson(Relation.ALLY):
            return True
    return False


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
        shifts.extend(leverage(against, what))
    # An opponent's sheet has been stiffened already, and what is hard stiffens a rank later.
    rank = world.premise.rank - (tier.rung >= Tier.HARD.rung)
    if not against and (stiffer := rank // RANKS_A_STEP) > 0:
        shifts.append(Shift("a veteran's road", -stiffer))
    return Check(what, tier, against, tuple(shifts))


def leverage(person: Person, what: Approach | Hazard) -> Iterator[Shift]:
    """What someone's attitude and want do to a roll against them."""
    steps = person.attitude.rung - Attitude.NEUTRAL.rung
    if steps and what in SWAYED:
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
    least = min(tries[0][2].chance / 2, LONG_SHOT)
    worthwhile = (t for t in tries[1:] if t[2].chance > (least if t[0].hero else max(heroic, 0)))
    return [tries[0], *worthwhile]


def shifts_note(check: Check) -> str:
    """What helps and hinders a check, for the menu."""
    sides = (
        (word, [shift.name for shift in check.shifts if shift.steps * sign > 0])
        for word, sign in (("helped", 1), ("hindered", -1))
    )
    return "; ".join(f"{word} by {listed(names)}" for word, names in sides if names)


def roll(script: Script, table: Table, actor: Person, check: Check) -> Outcome:
    """Roll a check, naming what shifted it and rewarding a success with some to spare."""
    checks = script.system.checks
    table.mark_scene(UNUSED_EDGE, 0)
    if check.shifts:
        table.rule(capital(shifts_note(check)))
    outcome = checks.attempt(table, actor, check)
    if outcome.success and outcome.spare and not actor.sheet.find(EDGE, MOMENTUM.name):
        checks.grant_edge(table, table.now(actor), MOMENTUM)
    return outcome
