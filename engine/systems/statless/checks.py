"""Checks, contests and injuries outside a fight."""

from collections.abc import Sequence
from functools import partial

from engine.base.vocabulary import Approach, Harm, Healing, Tier
from engine.dice.dice import NOBODY
from engine.dice.odds import Odds
from engine.dice.rolls import Rolled, Throw
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind, money_stake
from engine.play.table import Table, roller
from engine.prose.blows import tell_death
from engine.state.people import Person
from engine.state.world import World
from engine.systems.seam.checks import POISON, Check, Checks, Outcome
from engine.systems.statless import dice, wounds
from engine.systems.statless.dice import DIFFICULTIES, MODERATE, PER_STEP, CheckNumber, Term
from engine.systems.statless.forecasts import check_odds, contest_odds
from engine.systems.statless.traits import (
    HEALTH,
    OPPOSED_BY,
    POISONED,
    SKILL,
    SKILL_FOR,
    check_number,
)

GREAT = 60
"""The least margin, or lead in a contest, of a great success."""
NARROW = 10
"""A failure by less than this is a near miss."""
SKILLED = 11
HARM_DICE = {Harm.MINOR: 3, Harm.SERIOUS: 6}
HEALING = {Healing.MINOR: 35, Healing.FULL: HEALTH}
WAKING_HEALTH = 40
DRESSINGS = 2
"""Their price."""


def difficulty(tier: Tier, steps: int) -> tuple[Term, Term]:
    """The rung of the ladder that a tier is shifted to, and the steps that are left over.

    A rung takes three steps, except that one is enough to make a Simple task Routine.
    """
    rung, last, way = tier.rung + 1, len(DIFFICULTIES) - 1, 1 if steps > 0 else -1
    while 0 < rung < last and abs(steps) >= (cost := 1 if rung - way == 0 else 3):
        rung -= way
        steps -= way * cost
    return DIFFICULTIES[rung], Term("help" if steps > 0 else "hindrance", steps * PER_STEP)


def _number(actor: Person, check: Check, *more: Term) -> CheckNumber:
    tier = Tier.FAIR if check.against else check.tier
    skill = SKILL_FOR[check.using or check.what]
    return check_number(
        actor, skill, (check.what, check.using), *difficulty(tier, check.steps), *more
    )


def _resistance(rival: Person, check: Check) -> CheckNumber:
    return check_number(rival, OPPOSED_BY[check.what], (), MODERATE)


def _judged(margin: int, plain: str) -> tuple[Outcome, str]:
    """What a margin, or a lead in a contest, comes to, and the verdict on it."""
    if margin >= GREAT:
        return Outcome(True, spare=True), f"Great success, by {margin}"
    if -NARROW < margin <= 0:
        return Outcome(False, near=True), f"Near miss, {f'by {-margin}' if margin else 'level'}"
    return Outcome(margin > 0), plain


def roll_contest(
    table: Table, actor: Person, ours: CheckNumber, rival: Person, theirs: CheckNumber
) -> Outcome:
    """Roll and show a hero's contest."""
    world = table.world
    table.hint("contest", "Against a person you both roll, and you need the higher margin.")
    rolled = dice.contest(
        table, roller(world, actor), ours.value, roller(world, rival), theirs.value
    )
    throws = (rolled.first.throw(actor.label, ours), rolled.second.throw(rival.label, theirs))
    plain = f"{'Won' if rolled.winner == 1 else 'Lost'} by {rolled.lead}"
    outcome, verdict = _judged(rolled.first.margin - rolled.second.margin, plain)
    table.record(Rolled(throws, verdict, outcome.success))
    return outcome


def chance(actor: Person, check: Check, *more: Term) -> Odds:
    """The odds of a check, with any more modifiers."""
    number = _number(actor, check, *more)
    if check.against:
        return contest_odds(number, _resistance(check.against, check))
    return check_odds(number)


def roll(table: Table, actor: Person, check: Check, *more: Term) -> Outcome:
    """Roll and show a check, with any more modifiers."""
    number = _number(actor, check, *more)
    table.hint(
        "check",
        "Roll d100 (00 to 99) under your Check Number: skill plus difficulty. "
        "How far under is your margin.",
    )
    if rival := check.against:
        return roll_contest(table, actor, number, rival, _resistance(rival, check))
    reading = dice.check(table, roller(table.world, actor), number.value)
    outcome, verdict = _judged(reading.margin, "Success" if reading.success else "Failure")
    table.record(Rolled((reading.throw(actor.label, number),), verdict, reading.success))
    return outcome


class StatlessChecks(Checks):
    """Roll under skill plus difficulty."""

    attempt = staticmethod(roll)

    def odds(self, world: World, actor: Person, check: Check) -> Odds:
        return chance(actor, check)

    def skilled(self, person: Person, approach: Approach) -> bool:
        return person.sheet.level(SKILL, SKILL_FOR[approach]) >= SKILLED

    def harm(self, table: Table, person: Person, harm: Harm) -> None:
        count = HARM_DICE[harm]
        faces = table.roll(NOBODY, count)
        throw = Throw("", f"{harm.title()} wound, {count}d6", faces, str(sum(faces)))
        table.record(Rolled((throw,), wounds.hurt(table, person, sum(faces)), good=False))
        table.set_counter(person, wounds.TENDED, 0)
        if table.now(person).lost:
            tell_death(table, person)
        else:
            table.hint("first aid", "After each injury or fight you get one try at first aid.")

    def poison(self, table: Table, person: Person) -> None:
        table.set_counter(person, POISON, 1)
        table.set_counter(person, wounds.TENDED, 0)
        table.rule(f"{person.label} is poisoned: {POISONED} to every check until treated")

    def heal(self, table: Table, person: Person, healing: Healing) -> None:
        if change := wounds.restore(table, person, HEALING[healing]):
            table.rule(change)

    def wake(self, table: Table, person: Person) -> None:
        table.set_health(person, WAKING_HEALTH)
        table.rule(f"{person.label} comes round with {WAKING_HEALTH} Health")

    def scene_moves(self, world: World, trade: bool) -> Sequence[Move]:
        moves = []
        for patient in filter(wounds.treatable, world.able):
            medic = max(world.able, key=lambda p: wounds.first_aid_number(world, p).value)
            moves.append(wounds.first_aid(world, medic, patient))
        if trade and world.money >= DRESSINGS and any(map(wounds.ailing, world.able)):
            patient = min(filter(wounds.ailing, world.able), key=lambda person: person.health)
            stakes = Stake("healing", StakeKind.HEALTH, 1), money_stake(world.premise, -DRESSINGS)
            note = f"up to {HEALING[Healing.MINOR]} Health for {patient.label}"
            option = Option("dressings", "Buy dressings", anyway=stakes, note=note)
            moves.append(Move(option, partial(self._dress, patient)))
        return moves

    def _dress(self, patient: Person, table: Table) -> None:
        table.pay(DRESSINGS)
        self.heal(table, patient, Healing.MINOR)
