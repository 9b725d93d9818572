"""The start of a fight: the opening groups, then initiative."""

from collections.abc import Iterator, Sequence
from itertools import groupby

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
Plan = tuple[str, str, Groups]
"""A key, a label, and everyone's opening groups."""
_SUBMENUS = {"isolate": ("Cut one of them off…",), "apart": ("One stands apart…",)}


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
    for key, label, groups in _plans(world):
        groups = [group for group in groups if group]
        if not field.cramped or len(groups) <= CRAMPED_GROUPS:
            shape = frozenset(frozenset(person.id for person in group) for group in groups)
            plans.setdefault(shape, (key, label, groups))
    for number, group in enumerate(_choose(table, list(plans.values())), 1):
        for person in group:
            table.place(person, number)


def _choose(table: Table, plans: Sequence[Plan]) -> Groups:
    if len(plans) == 1:
        return plans[0][2]
    options = tuple(
        Option(
            key,
            label,
            note=_in_words(groups),
            under=_SUBMENUS.get(key.partition("/")[0], ()),
        )
        for key, label, groups in plans
    )
    answer = table.choose(Prompt(PromptKind.ROLL, "How do you line up?", options, options[0].key))
    return next(groups for key, _, groups in plans if key == answer.key)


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
        yield "ambushed", "", [ours + their_front, their_back]
    elif field.opening is Opening.AMBUSH:
        if front:
            label = "Fighters in close, shooters apart" if back else "Start in among them"
            yield "close", label, [back, front + theirs]
        yield "afar", "Open from a distance", [ours, theirs]
        yield "among", "Everyone in among them", [ours + theirs]
        for foe in theirs if len(theirs) > 1 else ():
            rest = [other for other in theirs if other is not foe]
            groups = [back if front else [], [*(front or back), foe], rest]
            yield f"isolate/{foe.id}", f"Cut off {foe.short}", groups
    else:
        foes = [theirs] if field.cramped else [their_front, their_back]
        if front and back:
            yield "ranks", "Fighters and shooters apart", [back, front, *foes]
        yield "together", "All in one group", [ours, *foes]
        yield "spread", "Everyone on their own", [*([person] for person in ours), *foes]
        for person in ours:
            rest = [other for other in ours if other is not person]
            yield f"apart/{person.id}", f"{person.label} stands apart", [[person], rest, *foes]


def roll_initiative(table: Table) -> None:
    """Settle the order for the whole fight. Ambushers all go before their victims."""
    world = table.world
    first = {Opening.AMBUSH: True, Opening.AMBUSHED: False}.get(world.battle.field.opening)
    everyone = world.both_sides
    throws, standing = [], {}
    for person in everyone:
        reflex = t.save(person.sheet, "Reflex")
        pool = pools.pool(world, person, ("Reflex", reflex), pools.bonus(person, QUICK, 3))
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
