"""Turns the game's checks into difficulties and hands, and keeps track of whose go it is."""

from engine.base.vocabulary import SOCIAL, Tier
from engine.play.table import Table
from engine.state.counters import Counter
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage.dice import Hand
from engine.systems.advantage.difficulty import DIFFICULTIES, Task
from engine.systems.advantage.difficulty import check as roll_check
from engine.systems.advantage.traits import felt, hand_of
from engine.systems.seam.checks import Check, Outcome, Shift

TIERS = {Tier.EASY: 10, Tier.FAIR: 12, Tier.HARD: 14, Tier.DESPERATE: 17}
OPPOSED = 8
"""The difficulty of getting the better of someone, before their opposing roll."""

_LADDER = tuple(DIFFICULTIES)
_GO = Counter("go")
"""Of someone's id, marks that they have had their go in this scene."""


def shifted(difficulty: int, steps: int) -> int:
    """A difficulty made so many rungs easier, as far as the ladder goes."""
    return _LADDER[min(max(0, _LADDER.index(difficulty) - steps), len(_LADDER) - 1)]


def translate(world: World, actor: Person, check: Check) -> tuple[Hand, Task]:
    """The hand that someone brings to a check, and what they roll against."""
    shifts = check.shifts
    if check.what in SOCIAL and _unbloodied(world):
        shifts += (Shift("nobody has run yet", -1),)
    lent, troubles, rungs = felt(shifts)
    hand = hand_of(world, actor, check.what, lent, troubles)
    if check.against is None:
        return hand, Task(shifted(TIERS[check.tier], rungs))
    # The low rungs hardly matter beside an opposing hand, so leverage also works on that.
    leverage = ["your leverage"] if rungs > 0 else []
    opposition = hand_of(world, check.against, check.what, troubles=leverage)
    return hand, Task(shifted(OPPOSED, rungs), opposition)


def _unbloodied(world: World) -> bool:
    """Whether the band is in a fight from which no foe has yet run."""
    if world.fight is None:
        return False
    return not any(fighter.away and not fighter.ours for fighter in world.fight.fighters.values())


def make_attempt(table: Table, actor: Person, check: Check) -> Outcome:
    """Roll a check, which uses up the actor's go."""
    hand, task = translate(table.world, table.now(actor), check)
    table.hint(
        "check",
        "Roll 5d6 and drop the two highest. Each letter beside a name is an advantage that betters "
        "this, and a knack is a reroll on one approach. Reach the difficulty, and the opposition "
        "can still outroll you.",
    )
    if "E" in hand.letters:
        table.hint("reroll", "Each E is one reroll, made for you unless it is a close call.")
    result = roll_check(table, hand, task)
    _use_go(table, actor)
    return Outcome(result.success, spare=result.great, near=result.near)


def waiting(world: World) -> list[Person]:
    """Those who have not had a go in this scene since all the heroes last did."""
    fresh = [person for person in world.able if not world.scene.count(_GO.of(person.id))]
    return fresh if any(person.hero for person in fresh) else world.able


def _use_go(table: Table, actor: Person) -> None:
    heroes = [person for person in table.world.able if person.hero]
    if all(table.world.scene.count(_GO.of(hero.id)) for hero in heroes):
        for person in table.world.members:
            table.mark_scene(_GO.of(person.id), 0)
    table.mark_scene(_GO.of(actor.id))
    if len(heroes) > 1:
        table.hint("band", "In each scene, nobody rolls twice until every hero has had a go.")
