"""The start of a fight: the opening groups, then initiative."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.base.text import listed
from engine.base.vocabulary import Crowd, Opening
from engine.dice.rolls import Rolled, Throw
from engine.play.prompts import Option, Prompt, PromptKind
from engine.play.table import Table, roller
from engine.state.fight import MELEE
from engine.state.fight_events import OrderSet
from engine.state.people import Person
from engine.state.world import World
from engine.systems.grid import dice, pools
from engine.systems.grid import traits as t
from engine.systems.grid.abilities import QUICK
from engine.systems.grid.groups import CRAMPED_GROUPS

Groups = list[list[Person]]


class Plan(NamedTuple):
    """A way to line up."""

    key: str
    label: str
    groups: Groups
    under: tuple[str, ...] = ()


_BY_HAND = Option("by-hand", "Place each fighter yourself")


def form_groups(table: Table) -> None:
    """Place the fighters, asking the player if the opening leaves them a choice."""
    world = table.world
    field, everyone = world.battle.field, world.both_sides
    table.hint("grid:groups", "Fighters stand in groups. Strike within yours; shoot into others.")
    if field.crowd is not Crowd.NONE:
        table.hint(
            "grid:extras",
            "A crowd fights in the melee, which its enemies must cross. "
            "It breaks if a round ends with none of its side's fighters there.",
        )
    if field.opening is Opening.SHORT:
        for person in everyone:
            table.place(person, 1 if field.crowd is Crowd.NONE else MELEE)
        return
    plans: dict[frozenset[frozenset[str]], Plan] = {}
    for plan in _plans(world):
        groups = [group for group in plan.groups if group]
        if not field.cramped or len(groups) <= CRAMPED_GROUPS:
            shape = frozenset(frozenset(person.id for person in group) for group in groups)
            plans.setdefault(shape, plan._replace(groups=groups))
    for number, group in enumerate(_choose(table, list(plans.values())), 1):
        for person in group:
            table.place(person, number)


def _choose(table: Table, plans: Sequence[Plan]) -> Groups:
    options = [Option(it.key, it.label, note=_in_words(it.groups), under=it.under) for it in plans]
    world = table.world
    ambush = world.battle.field.opening is Opening.AMBUSH
    if ambush and len(world.both_sides) > 2:
        options.append(_BY_HAND)
    key = _ask(table, "How do you line up?", options)
    if key == _BY_HAND.key:
        return _by_hand(table)
    return next(plan.groups for plan in plans if plan.key == key)


def _ask(table: Table, question: str, options: Sequence[Option]) -> str:
    if len(options) == 1:
        return options[0].key
    return table.choose(Prompt(PromptKind.ROLL, question, tuple(options), options[0].key))


def _by_hand(table: Table) -> Groups:
    """Ambushers put each fighter, of either side, with others or alone."""
    world = table.world
    groups: Groups = []
    for person in (*world.side(False), *world.side(True)):
        joining = {f"{person.id}/{group[0].id}": group for group in groups}
        options = [
            Option(key, f"With {group[0].short}", note=listed([p.label for p in group]))
            for key, group in joining.items()
        ]
        if not world.battle.field.cramped or len(groups) < CRAMPED_GROUPS:
            options.append(Option(f"{person.id}/new", "In a new group"))
        key = _ask(table, f"Where does {person.short} start?", options)
        if key in joining:
            joining[key].append(person)
        else:
            groups.append([person])
    return groups


def _in_words(groups: Groups) -> str:
    """Who stands with whom: "Ann alone; Bo with Rat 1 and Rat 2"."""
    return "; ".join(
        f"{first.label} with {listed([p.label for p in rest])}" if rest else f"{first.label} alone"
        for first, *rest in groups
    )


def _by_reach(side: Sequence[Person]) -> Groups:
    """Those who fight hand to hand, and those who shoot."""
    return [[p for p in side if not pools.shoots(p)], [p for p in side if pools.shoots(p)]]


def _plans(world: World) -> Iterator[Plan]:
    """The ways to start, best first."""
    ours, theirs, field = world.side(True), world.side(False), world.battle.field
    (front, back), (their_front, their_back) = _by_reach(ours), _by_reach(theirs)
    if field.opening is Opening.AMBUSHED:
        yield Plan("ambushed", "", [ours + their_front, their_back])
    elif field.opening is Opening.AMBUSH:
        if front:
            label = "Fighters in close, shooters apart" if back else "Start in among them"
            yield Plan("close", label, [back, front + theirs])
        yield Plan("afar", "Open from a distance", [ours, theirs])
        yield Plan("among", "Everyone in among them", [ours + theirs])
        for foe in theirs if len(theirs) > 1 else ():
            rest = [other for other in theirs if other is not foe]
            groups = [back if front else [], [*(front or back), foe], rest]
            yield Plan(f"isolate/{foe.id}", f"Cut off {foe.short}", groups, ("Cut one off…",))
    else:
        foes = [theirs] if field.cramped else [their_front, their_back]
        if front and back:
            yield Plan("ranks", "Fighters and shooters apart", [back, front, *foes])
        yield Plan("together", "All in one group", [ours, *foes])
        yield Plan("spread", "Everyone on their own", [*([person] for person in ours), *foes])
        for person in ours:
            rest = [other for other in ours if other is not person]
            label, groups = f"{person.label} stands apart", [[person], rest, *foes]
            yield Plan(f"apart/{person.id}", label, groups, ("One stands apart…",))


def roll_initiative(table: Table) -> None:
    """Settle the order for the whole fight. Ambushers all go before their victims."""
    world = table.world
    first = {Opening.AMBUSH: True, Opening.AMBUSHED: False}.get(world.battle.field.opening)
    everyone = world.both_sides
    throws, standing = [], {}
    for person in everyone:
        reflex = t.save(person.sheet, "Reflex")
        pool = pools.pool(
            world, person, *pools.save_terms(person, "Reflex"), pools.bonus(person, QUICK, 3)
        )
        roll = dice.roll_pool(table, pool, "for initiative")
        throws.append(dice.shown(pool, roll))
        stats = (t.stat(person.sheet, name) for name in t.ROWS["Reflex"])
        standing[person.id] = (world.fighter(person).ours is first, roll.successes, reflex, *stats)
    table.record(Rolled(tuple(throws)))
    order = _ranked(table, everyone, standing)
    lead_in = "Initiative" if first is None else "Ambushers first"
    table.rule(f"{lead_in}: {listed([person.label for person in order])}")
    table.record(OrderSet(tuple(person.id for person in order)))


def _ranked(
    table: Table, people: Sequence[Person], standing: dict[str, tuple[int, ...]]
) -> list[Person]:
    """The highest standing first, with a roll-off among any who are level."""
    order = []
    ranked = sorted(people, key=lambda person: standing[person.id], reverse=True)
    for _, equals in groupby(ranked, key=lambda person: standing[person.id]):
        level = list(equals)
        if len(level) > 1:
            faces = {
                p.id: table.roll(roller(table.world, p), 1, why="to break a tie") for p in level
            }
            table.record(Rolled(tuple(Throw(p.label, "roll-off", faces[p.id]) for p in level)))
            level = _ranked(table, level, faces)
        order += level
    return order
