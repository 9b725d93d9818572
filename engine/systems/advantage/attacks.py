"""Who can attack whom and with what hand, and what an attack does to its loser."""

from engine.base.text import capital
from engine.base.vocabulary import Cover, Ground, Kind, Light, Opening, Style
from engine.dice.rolls import Rolled, Throw
from engine.play.table import Table, roller
from engine.prose.blows import Blow, tell_blow, tell_death
from engine.state.counters import Counter, status
from engine.state.people import Person
from engine.state.world import World
from engine.systems.advantage import wounds
from engine.systems.advantage.dice import Hand
from engine.systems.advantage.exchange import TIED, WON, exchange
from engine.systems.advantage.traits import felt, hand_of, style_of
from engine.systems.advantage.wounds import Fate
from engine.systems.seam.tactics import attack_shifts

FRONT, FAR = 0, 1
BACKED = status("Backed")
ROUTED_BY = Counter("routed by")
"""Of a fighter's id, the mark on someone whom they have put to flight."""


def in_front(world: World, person: Person) -> bool:
    """Whether someone stands in the front rank."""
    return world.place_of(person) == FRONT


def toe_to_toe(world: World, one: Person, other: Person) -> bool:
    """Whether two enemies are within reach of each other."""
    return in_front(world, one) and in_front(world, other)


def targets(world: World, actor: Person) -> list[Person]:
    """Whom someone can attack. A shot reaches anyone, but a charge stops at the front rank."""
    enemies, fight = world.enemies(actor), world.battle
    if style_of(actor).ranged:
        return enemies
    front = [enemy for enemy in enemies if in_front(world, enemy)]
    if fight.field.opening is Opening.LONG and fight.round == 1 and not in_front(world, actor):
        return []
    return front or enemies


def defence(world: World, person: Person) -> Hand:
    """Someone's hand when they are attacked."""
    return _hand(world, person, [], [])


def offence(world: World, actor: Person, target: Person) -> Hand:
    """Someone's hand when they attack."""
    field, style, close = world.battle.field, style_of(actor), toe_to_toe(world, actor, target)
    armed = style is not Style.UNARMED and style.ranged != close
    lent, troubles, _ = felt(attack_shifts(world, actor, target, style.ranged))
    if style.ranged and not close and field.cover is not Cover.NONE:
        troubles += ["cover"] * (2 if field.cover is Cover.FULL else 1)
    if not style.ranged and field.ground.rung >= Ground.ROUGH.rung - (not close):
        troubles.append("footing")
    if armed:
        lent.append(world.weapon(actor, style))
    return _hand(world, actor, lent, troubles)


def _hand(world: World, person: Person, lent: list[str], troubles: list[str]) -> Hand:
    fighter, field = world.fighter(person), world.battle.field
    if fighter.mark(BACKED):
        lent.append("backed up")
    if field.has_crowd(fighter.ours):
        lent.append("the crowd")
    if field.light.rung >= Light.DARK.rung and person.profile.kind is Kind.HUMAN:
        troubles.append("the dark")
    surprise = Opening.AMBUSHED if fighter.ours else Opening.AMBUSH
    if field.opening is surprise and world.battle.round == 1:
        troubles.append("ambushed")
    return hand_of(world, person, "", lent, troubles)


def attack(actor: Person, target: Person, table: Table) -> bool:
    """Roll an attack, and say whether the attacker won it."""
    world = table.world
    result = exchange(table, offence(world, actor, target), defence(world, target))
    winner, loser = (actor, target) if result >= TIED else (target, actor)
    shown = table.gather()
    for person in (actor, target):
        table.mark(person, BACKED, 0)
        if not (style_of(actor).ranged and style_of(winner).ranged) and not in_front(world, person):
            table.place(person, FRONT)
    if result == TIED:
        table.record(Rolled(shown, "A tie: nothing comes of it"))
        tell_blow(table, actor, target, style_of(actor), Blow.MISS)
    elif loser.hero:
        _roll_fate(table, winner, loser, shown)
    else:
        _rout(table, winner, loser, shown)
    return result == WON


def _rout(table: Table, winner: Person, loser: Person, shown: tuple[Throw, ...]) -> None:
    ours = table.world.fighter(winner).ours
    table.record(Rolled(shown, f"{loser.label} loses, and runs", ours))
    tell_blow(table, winner, loser, style_of(winner), Blow.ROUT)
    table.mark(loser, ROUTED_BY.of(winner.id))
    table.withdraw(loser)


def _roll_fate(table: Table, winner: Person, loser: Person, shown: tuple[Throw, ...]) -> None:
    faces = table.roll(roller(table.world, loser), 1, why="on the loser's table")
    fate = Fate(faces[0])
    if fate.damage:
        verdict = wounds.loss(loser, fate.damage)
    else:
        verdict = "loses, but is unhurt" if fate is Fate.NO_EFFECT else f"is {fate.words}"
    row = Throw(loser.label, "loser's table", faces, fate.words)
    table.record(Rolled((*shown, row), f"{capital(loser.short)} {verdict}", False))
    wounds.suffer(table, loser, fate)
    blow = {Fate.NO_EFFECT: Blow.MISS, Fate.LOSE_1: Blow.GRAZE}.get(fate, Blow.HIT)
    tell_blow(table, winner, loser, style_of(winner), blow if table.now(loser).up else Blow.FELL)
    if fate is Fate.KILLED:
        tell_death(table, loser)
    elif fate.damage:
        wounds.explain_disadvantages(table)
