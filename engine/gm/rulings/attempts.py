"""Turns something to attempt into a check: who can try it, and what shifts their odds."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction

from attrs import evolve

from engine.base.text import capital, listed
from engine.base.vocabulary import SOCIAL, Approach, Attitude, Hazard, ThingKind, Tier
from engine.dice.odds import Odds
from engine.gm.rulings.conditions import credit, friend_in, holds, is_here
from engine.gm.script import Script
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person, State
from engine.state.world import RANKS_A_STEP, World
from engine.story.facts import AtLeast, Circumstance, Fact, Measure, OfPerson, Relation, Word
from engine.story.outcomes import Attempt
from engine.systems.seam.checks import Check, Edge, Outcome, Shift
from engine.systems.seam.sheets import EDGE

BRIBE = 2
MOMENTUM = Edge("momentum", brief=True)
UNUSED_EDGE = Counter("unused edge")
"""Marks a scene in which a brief edge has been won, and no check rolled since."""

INSIGHT = Counter("insight")
"""Of an approach, marks a scene in which a question or a look has helped with it."""
PREPARED, PREPARED_SHIFT = Counter("prepared"), Shift("what you set up")
"""Marks a scene in which a plan has been called on, which helps whoever rolls."""
SWAYED = tuple(approach for approach in SOCIAL if approach is not Approach.MENACE)
"""The approaches that go better with someone who is well disposed."""
_FEELINGS = {
    Attitude.HOSTILE: "hostility",
    Attitude.WARY: "wariness",
    Attitude.WARM: "warmth",
    Attitude.LOYAL: "loyalty",
}
HOPELESS, POOR = Fraction(1, 10), Fraction(1, 4)
"""Below the first, a roll is not offered beside others. Below the second, it is not suggested."""
LONG_SHOT = Fraction(1, 6)
"""Nobody else is offered at odds this poor, if they are also far worse than the best."""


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
        if holds(script, world, fact) and not _from_afar(script, world, fact)
    ]
    against = script.person(world, attempt.against) if attempt.against else None
    counted = {fact.name for fact in (*helped, *attempt.hindered) if isinstance(fact, Word)}
    check = check_for(world, attempt.what, attempt.tier, against, [*shifts, *more], counted)
    return evolve(check, using=attempt.using) if attempt.using else check


def _from_afar(script: Script, world: World, fact: Fact) -> bool:
    """Whether a fact is about a friend who is not here to help."""
    person = friend_in(script, world, fact)
    return person is not None and not is_here(world, person)


def _earned(world: World, fact: Fact) -> bool:
    """Whether a fact that opens a choice is to the heroes' credit, and so helps with it too."""
    match fact:
        case Word(id) if id in world.things:
            return world.things[id].kind is not ThingKind.TROUBLE
        case Word(Circumstance.ALLY) | OfPerson(Relation.ALLY) | AtLeast(Measure.SAVED):
            return True
    return False


def check_for(
    world: World,
    what: Approach | Hazard,
    tier: Tier,
    against: Person | None = None,
    more: Iterable[Shift] = (),
    counted: Collection[str] = (),
) -> Check:
    """A check with the shifts that hold for anyone: gear not yet `counted`, attitude and want."""
    shifts = list(more)
    for thing in world.things.values():
        if thing.helps is what and thing.id not in counted:
            shifts.append(Shift(thing.name))
        elif thing.hinders is what:
            shifts.append(Shift(thing.name, -1))
    if world.scene.count(INSIGHT.of(what)):
        shifts.append(Shift("what you found out"))
    if world.scene.count(PREPARED):
        shifts.append(PREPARED_SHIFT)
    if against and (against.lost or against.state is State.UNMET):
        against = None
    if against:
        shifts.extend(leverage(against, what))
    # An opponent's sheet has been stiffened already, and what is hard stiffens a level later.
    rank = world.premise.rank - (1 if tier.rung >= Tier.HARD.rung else 0)
    if not against and (stiffer := rank // RANKS_A_STEP) > 0:
        shifts.append(Shift("the danger", -stiffer))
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
    script: Script, world: World, check: Check, concerned: Collection[str] = (), by: str = ""
) -> list[tuple[Person, Check, Odds]]:
    """Who can roll: the best of the heroes whose turn it may be, then anyone worth sending.

    Nobody rolls against themself, or for a choice whose prose is `concerned` with them. A choice
    that is made `by` someone in the party is theirs alone.
    """
    checks = script.system.checks
    barred = (*concerned, check.against.id if check.against else "")
    volunteers = [person for person in world.able if person.id == by]
    volunteers = volunteers or [p for p in checks.volunteers(world) if p.id not in barred]
    helper, tries = _helper(script, world, check, barred), []
    for person in volunteers or [world.lead]:
        own = personal(check, person)
        if person.hero and helper:
            own = evolve(own, shifts=(*own.shifts, Shift(helper.short)))
        tries.append((person, own, checks.odds(world, person, own)))
    if len(tries) == 1:
        return tries
    tries.sort(key=lambda entry: (entry[0].hero, entry[2].chance), reverse=True)
    best = tries[0][2].chance
    least = min(best / 2, LONG_SHOT)
    return [tries[0], *(t for t in tries[1:] if t[2].chance > (least if t[0].hero else best))]


def _helper(script: Script, world: World, check: Check, barred: Collection[str]) -> Person | None:
    """A companion who is good enough at this to lend a hand."""
    if isinstance(what := check.what, Hazard):
        return None
    free = (person for person in world.able if not person.hero and person.id not in barred)
    return next((person for person in free if script.system.checks.skilled(person, what)), None)


def shifts_note(check: Check) -> str:
    """What helps and hinders a check, for the menu."""
    if not check.shifts:
        return ""
    sides = (
        (word, [shift.name for shift in check.shifts if shift.steps * sign > 0])
        for word, sign in (("helped", 1), ("hindered", -1))
    )
    return "; ".join(
        f"{word} by {listed([*dict.fromkeys(names)])}" for word, names in sides if names
    )


def roll(script: Script, table: Table, actor: Person, check: Check) -> Outcome:
    """Roll a check, naming what shifted it."""
    table.mark_scene(UNUSED_EDGE, 0)
    if check.shifts:
        table.rule(capital(shifts_note(check)))
    return script.system.checks.attempt(table, actor, check)
