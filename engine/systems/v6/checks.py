"""Everything between fights: checks, wounds, first aid, and the flow of Fortune."""

from collections.abc import Sequence
from functools import partial

from engine.base.vocabulary import SOCIAL, Approach, Harm, Healing, Kind
from engine.dice.odds import Odds
from engine.play.moves import Move
from engine.play.prompts import Option, Stake, StakeKind
from engine.play.table import Table
from engine.prose.blows import tell_death
from engine.state.counters import Counter
from engine.state.people import Person, State
from engine.state.world import World
from engine.systems.seam.checks import POISON, Check, Checks, Outcome
from engine.systems.v6 import fortune, wounds
from engine.systems.v6.pools import (
    ANSWERS,
    BEAST_HANDLING,
    FIRST_AID,
    FITS,
    TIERS,
    best_of,
    counted_steps,
    fit_for,
    graded,
)
from engine.systems.v6.traits import edges
from engine.systems.v6.trials import Contest, Task

HARM = {Harm.MINOR: wounds.WOUND, Harm.SERIOUS: 2 * wounds.WOUND}
REST = 6
AID = 2
"""The Health that each success of first aid restores."""
NOTABLE = 6
"""The attribute plus skill from which someone is notably good."""

_AWARDED = Counter("awarded")


def trial(world: World, actor: Person, check: Check) -> Task | Contest:
    """The roll that a check calls for."""
    steps = counted_steps(check.steps - actor.count(POISON))
    fit, rival = fit_for(check.what, check.using), check.against
    if rival is None:
        need, help = TIERS[check.tier]
        return Task(*graded(fit.pool(world, actor), need, help + steps))
    rival = world.people.get(rival.id, rival)
    if rival.profile.kind is Kind.BEAST and check.what in SOCIAL:
        fit = BEAST_HANDLING
    return Contest(
        fit.pool(world, actor, max(steps, 0)),
        ANSWERS[check.what].pool(world, rival, max(-steps, 0)),
        rival,
        fortune.villain_spares(world, rival),
    )


class V6Checks(Checks):
    """Checks, injuries and Fortune's awards."""

    def odds(self, world: World, actor: Person, check: Check) -> Odds:
        return fortune.flagged(trial(world, actor, check).odds(), actor)

    def attempt(self, table: Table, actor: Person, check: Check) -> Outcome:
        if actor.count(POISON):
            table.rule("In play: -1 poison")
        return trial(table.world, actor, check).play(table, actor)

    def skilled(self, person: Person, approach: Approach) -> bool:
        best = best_of(FITS[approach], person.sheet)
        return best.attribute + best.skill >= NOTABLE

    def harm(self, table: Table, person: Person, harm: Harm) -> None:
        damage = wounds.lessen(table, person, HARM[harm])
        state = wounds.injure(table, person, damage)
        fate = "" if state is State.UP else f" and is {state}"
        table.rule(f"{person.label} takes {damage} damage{fate} {wounds.health_of(table, person)}")
        if state is State.DEAD:
            tell_death(table, person)

    def poison(self, table: Table, person: Person) -> None:
        table.set_counter(person, POISON, 1)
        table.rule(f"{person.label} is poisoned: checks are a step harder")

    def heal(self, table: Table, person: Person, healing: Healing) -> None:
        wounds.mend(table, person, person.max_health if healing is Healing.FULL else REST)
        if table.now(person).count(POISON):
            table.set_counter(person, POISON, 0)
            table.rule(f"{person.label} is rid of the poison")

    def wake(self, table: Table, person: Person) -> None:
        table.set_health(person, max(1, person.max_health // 4))
        table.rule(f"{person.label} comes round {wounds.health_of(table, person)}")

    def scene_moves(self, world: World, trade: bool) -> Sequence[Move]:
        return [
            _first_aid(world, patient)
            for patient in world.able
            if patient.count(wounds.UNTENDED) > wounds.WOUND
        ]

    def flair(self, world: World, strength: int) -> Stake | None:
        scene = world.scene
        favoured = scene.visit % 2 or not scene.visit
        if not favoured or scene.count(_AWARDED) or fortune.affords(world.lead, fortune.MOST):
            return None
        return Stake("+1 Fortune", StakeKind.LUCK, 1)

    def reward_flair(self, table: Table, strength: int) -> None:
        hero = table.world.lead
        held = hero.count(fortune.FORTUNE) + 1
        table.mark_scene(_AWARDED)
        table.set_counter(hero, fortune.FORTUNE, held)
        table.rule(f"+1 Fortune for flair (now {held})")
        table.hint(
            "flair",
            "Flair earns Fortune once in every other scene, and you can spend it on the very "
            f"next roll. You can hold {fortune.MOST}.",
        )

    def tweak_price(self, world: World) -> Stake | None:
        return fortune.price(fortune.TWEAK) if fortune.affords(world.lead, fortune.TWEAK) else None

    def pay_for_tweak(self, table: Table) -> None:
        fortune.spend(table, table.world.lead, fortune.TWEAK, "tweaks the plot")


def _first_aid(world: World, patient: Person) -> Move:
    """One try at someone's fresh wounds, by whoever is best at it."""
    tasks = [
        (Task(*graded(FIRST_AID.pool(world, p), 1, edges(p.sheet) - p.count(POISON))), p)
        for p in world.able
    ]
    task, healer = max(tasks, key=lambda pair: pair[0].odds().chance)
    option = Option(
        f"aid:{patient.id}",
        "Patch yourself up" if patient.id == world.lead.id else f"Patch up {patient.short}",
        task.odds(),
        win=(Stake(f"{AID} Health a success", StakeKind.HEALTH, 1),),
        note="one try for these wounds",
        under=("Give first aid…",),
    )
    return Move(option, partial(_give_aid, task, healer, patient))


def _give_aid(task: Task, healer: Person, patient: Person, table: Table) -> bool:
    outcome, spare = task.roll(table, healer)
    if outcome.success:
        wounds.mend(table, patient, min(AID * (1 + spare), patient.count(wounds.UNTENDED)))
    table.set_counter(patient, wounds.UNTENDED, 0)
    return outcome.rolled_well
