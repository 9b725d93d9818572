"""Makes an outcome's effects into facts."""

from attrs import evolve

from engine.base.text import capital
from engine.base.vocabulary import Attitude, Standing, ThingKind
from engine.gm.rulings import cast
from engine.gm.rulings.attempts import UNUSED_EDGE
from engine.gm.rulings.conditions import has
from engine.gm.rulings.narration import phrase, prose, tell
from engine.gm.script import Script
from engine.play.table import Table
from engine.state import events as e
from engine.state.people import Person, State
from engine.state.world import Holding
from engine.story.outcomes import Effects, Words
from engine.story.region import TALE
from engine.systems.seam.sheets import MOST_IN_PARTY

_LOSSES = {
    ThingKind.TROUBLE: "Rid of",
    ThingKind.THREAD: "Settled",
    ThingKind.VOW: "Given up",
    ThingKind.PLAN: "Called on",
}
HEAD_START = Holding("a head start", "a head start", ThingKind.DEED)


def apply(script: Script, table: Table, effects: Effects, actor: Person, about: str = "") -> None:
    """Tell an outcome and make its changes, short of fighting or moving on.

    `about` is the role that was rolled against, who remembers it too.
    """
    checks = script.system.checks
    tell(script, table, effects.text)
    for id in effects.gain:
        _gain(script, table, id)
    for id in effects.lose:
        _lose(table, id)
    table.pay(-effects.money)
    for role in dict.fromkeys(filter(None, (*effects.people, about))):
        _affect(script, table, effects, role, actor)
    dismiss(script, table, effects.part)
    if effects.edge:
        name = phrase(script, table.world, effects.edge.name)
        checks.grant_edge(table, table.now(actor), evolve(effects.edge, name=name))
        if effects.edge.brief:
            table.mark_scene(UNUSED_EDGE)
    if effects.heal:
        for person in table.world.able:
            checks.heal(table, person, effects.heal)
    if effects.poison:
        checks.poison(table, table.now(actor))
    if effects.harm and table.now(actor).up:
        checks.harm(table, table.now(actor), effects.harm)
    delay = wake_party(script, table) and bool(table.world.premise.clock_size)
    if delay:
        table.rule("Coming round takes time")
    move_clock(script, table, effects.clock + (1 if delay else 0))
    if effects.head_start:
        table.record(e.Gained(HEAD_START))


def dismiss(script: Script, table: Table, roles: Words) -> None:
    """See off whoever plays each of some roles."""
    for role in roles:
        see_off(table, script.person(table.world, role))


def see_off(table: Table, person: Person) -> None:
    """Take someone out of the scene, and out of the party, though not out of the story."""
    part(table, person)
    if person.id in table.world.scene.present:
        table.record(e.Withdrew(person.id))


def wake_party(script: Script, table: Table) -> bool:
    """Bring round whoever is down, unless a fight is on. Says whether anyone was."""
    if table.world.fight or table.world.heroes_dead:
        return False
    fallen = [person for person in table.world.members if person.state is State.DOWN]
    for person in fallen:
        script.system.checks.wake(table, person)
    return bool(fallen)


def move_clock(script: Script, table: Table, by: int) -> None:
    """Move the clock, and tell the gravest warning that it newly reaches.

    A saga's clock stops half way until its last tale is over, so that the reckoning always comes.
    """
    if by > 0 and HEAD_START.id in table.world.things:
        table.record(
            e.Lost(f"Your head start spares you {table.world.premise.clock} +1", HEAD_START.id)
        )
        by -= 1
    before, warned, premise = table.world.clock, table.world.highest_clock, table.world.premise
    waiting = script.adventure.region and TALE in script.adventure.route[table.world.stop :]
    after = min(max(before + by, 0), premise.clock_size // 2 if waiting else premise.clock_size)
    if after == before:
        return
    table.record(e.ClockMoved(premise.clock, after - before, after, premise.clock_size))
    table.hint("clock", f"{premise.clock} is the threat's clock. If it fills, you have lost.")
    # It is too late for a warning of less, once the clock is full.
    levels = range(after, max(warned, after - 1) if after == premise.clock_size else warned, -1)
    warnings = (script.adventure.clock.warnings.get(str(level)) for level in levels)
    tell(script, table, next(filter(None, warnings), ""))


def regard(
    table: Table, person: Person, attitude: Attitude, standing: Standing | None, memory: str = ""
) -> None:
    """Change what someone thinks of the heroes, and why."""
    person = table.now(person)
    if standing is not person.standing:
        text = f"{capital(person.short)} is now {f'an {standing}' if standing else attitude}"
    else:
        cooler = Attitude.NEUTRAL.rung <= attitude.rung < person.attitude.rung
        cools = "cools, and " if cooler else ""
        text = f"{capital(person.short)} {cools}is now {attitude}"
    if (attitude, standing) != (person.attitude, person.standing):
        table.record(e.RegardChanged(text, person.id, attitude, standing))
    if standing is not Standing.ALLY:
        part(table, person)
    if memory:
        table.record(e.Remembered(person.id, memory))


def recruit(table: Table, person: Person) -> None:
    """Take someone into the party, if there is room."""
    world = table.world
    if person.id not in world.party and sum(not p.lost for p in world.members) < MOST_IN_PARTY:
        table.record(e.Joined(f"{capital(person.short)} comes with you", person.id))


def part(table: Table, person: Person) -> None:
    """Take a companion out of the party."""
    if person.id in table.world.party and not person.hero:
        table.record(e.Parted(f"{capital(person.short)} is no longer with you", person.id))


def _gain(script: Script, table: Table, id: str) -> None:
    thing = script.adventure.things[id]
    if has(table.world, id):
        if thing.kind is ThingKind.CLUE and thing.text:
            table.rule(f"It bears out what you know: {table.world.things[id].name}")
        elif thing.kind is ThingKind.ITEM:
            table.rule(f"You have {table.world.things[id].name} already")
        return
    if id not in table.world.ever_had:
        tell(script, table, thing.text)
    if thing.kind is ThingKind.FLAG:
        table.record(e.FlagSet(id))
        return
    name = phrase(script, table.world, thing.name)
    who = script.person_id(table.world, thing.who)
    table.record(e.Gained(Holding(id, name, thing.kind, thing.helps, who, table.world.scene.visit)))
    table.hint("things", "What you learn and carry opens choices later, or shifts their odds.")


def _lose(table: Table, id: str) -> None:
    if held := table.world.things.get(id):
        table.record(e.Lost(f"{_LOSSES.get(held.kind, 'Lost')}: {held.name}", id))
    elif has(table.world, id):
        table.record(e.FlagSet(id, on=False))


def _affect(script: Script, table: Table, effects: Effects, role: str, actor: Person) -> None:
    person = script.person(table.world, role)
    if person.lost:
        return
    if person.state is State.UNMET and role not in effects.leave:
        person = cast.arrive(script, table, person)
    rung = person.attitude.rung + effects.warm.count(role) - effects.sour.count(role)
    standing, deed = person.standing, ""
    if role in effects.ally + effects.recruit:
        rung, standing, deed = max(rung, Attitude.WARM.rung), Standing.ALLY, "Won over"
    elif role in effects.enemy:
        rung, standing, deed = Attitude.HOSTILE.rung, Standing.ENEMY, "Made an enemy"
    if role in effects.steal:
        script.system.checks.steal(table, table.now(actor), person)
        deed = deed or "Robbed"
    memory = prose(script, table.world, effects.memory)
    memory = memory or (deed and f"{deed} at: {table.world.scene.title}.")
    regard(table, person, list(Attitude)[min(max(rung, 0), len(Attitude) - 1)], standing, memory)
    if role in effects.recruit:
        recruit(table, person)
    if role in effects.leave:
        part(table, person)
        table.set_health(person, table.now(person).health, State.GONE)
