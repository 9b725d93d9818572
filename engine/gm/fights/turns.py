"""Runs a fight under any rule system: sets it up, passes the turn, and sees when it is over."""

from collections import Counter
from collections.abc import Sequence

from engine.base.text import capital, listed, plural
from engine.base.vocabulary import Attitude, Opening, Standing, Threat
from engine.gm.fights.muster import muster
from engine.gm.rulings import cast, effects
from engine.gm.rulings.attempts import UNUSED_EDGE
from engine.gm.rulings.flair import flair_moves
from engine.gm.script import Script
from engine.play.moves import Move, kept, offer
from engine.play.prompts import Option, PromptKind, Stake
from engine.play.table import Table
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.fight import Field, Fight, Fighter, Upshot
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.setting import Role
from engine.systems.seam.combat import WAYS_OUT

MOST_FOES = 6
LONGEST_FIGHT = 25
"""After this many rounds both sides give it up, so that no fight can go on for ever."""
DISTANCES = {
    Opening.LONG: 30,
    Opening.MEDIUM: 10,
    Opening.SHORT: 2,
    Opening.AMBUSH: 6,
    Opening.AMBUSHED: 6,
}

_VERDICTS = {
    Upshot.WON: "The fight is won",
    Upshot.TALKED: "The fight is talked down",
    Upshot.FLED: "You get away",
    Upshot.LOST: "The fight is lost",
}


def settle(table: Table, upshot: Upshot) -> None:
    """Have the fight end in this way, whoever is still standing."""
    table.record(f.FightSettled(upshot))


def begin(
    script: Script,
    table: Table,
    field: Field,
    named: Sequence[Person],
    kinds: Sequence[Role],
    id: str = "",
    then: str = "",
) -> Upshot | None:
    """Start a fight against people and nameless foes, and say how it ended if it already has."""
    combat = script.system.combat
    table.mark_scene(UNUSED_EDGE, 0)
    foes = []
    for person in named:
        if not person.lost:
            effects.part(table, person)
            foes.append(cast.arrive(script, table, table.now(person)))
    extra = _reinforcements(script, table.world, kinds, len(foes) + len(kinds))
    if extra and id:
        table.tell(f"The noise brings {'one more' if len(extra) == 1 else 'more of them'}.")
    numbers = Counter(kind.name.removeprefix("the ") for kind in (*kinds, *extra))
    roll_call = [foe.short for foe in foes]
    roll_call += (
        f"{count} {plural(noun)}" if count > 1 else f"the {noun}" for noun, count in numbers.items()
    )
    foes += muster(script, table, [*kinds, *extra])
    fighters = {person.id: Fighter(ours=True) for person in table.world.able}
    fighters |= {foe.id: Fighter(ours=False) for foe in foes}
    conditions = ", ".join((_OPENINGS[field.opening], *field.conditions))
    text = f"A fight with {listed(roll_call) or 'nobody'} ({conditions})"
    table.record(f.FightBegan(text, Fight(id, combat.layout, field, fighters, then)))
    if foes:
        combat.begin(table)
    return _play_on(script, table)


def _reinforcements(script: Script, world: World, kinds: Sequence[Role], foes: int) -> list[Role]:
    """More of the rank and file, for a large party. The story's one great beast stays one."""
    weakest = min(kinds, key=lambda kind: kind.threat.rung, default=None)
    if weakest is None or weakest.threat.rung > Threat.ORDINARY.rung:
        return []
    return [weakest] * min(script.system.combat.reinforcements(world, foes), MOST_FOES - foes)


_OPENINGS = {
    Opening.LONG: "at long range",
    Opening.MEDIUM: "at medium range",
    Opening.SHORT: "at close quarters",
    Opening.AMBUSH: "you spring the ambush",
    Opening.AMBUSHED: "you are ambushed",
}


def turn(
    script: Script, table: Table, extras: Sequence[Move] = (), beaten: tuple[Stake, ...] = ()
) -> Upshot | None:
    """Play the current turn, and say how the fight ended if it has.

    `extras` are more moves for the party, and `beaten` is what yielding would cost.
    """
    combat, world = script.system.combat, table.world
    actor = acting(world)
    if actor.id in world.party:
        give_up = Option("yield", "Yield", anyway=beaten, note="ends the fight", under=WAYS_OUT)
        moves = [
            *_own_moves(script, world),
            *extras,
            Move(give_up, lambda table, _: settle(table, Upshot.LOST), worth=-1000),
        ]
        move = offer(table, PromptKind.TURN, f"{capital(actor.short)}'s turn", moves)
        if _still_acting(script, table, actor, move):
            return None
    else:
        while _still_acting(script, table, actor, combat.foe_turn(table, table.now(actor))):
            pass
    combat.end_turn(table)
    return _play_on(script, table)


@kept
def _own_moves(script: Script, world: World) -> list[Move]:
    return [*script.system.combat.moves(world, acting(world)), *flair_moves(script, world)]


def acting(world: World) -> Person:
    """Whoever's turn it is."""
    return world.people[world.battle.acting or ""]


def _still_acting(script: Script, table: Table, actor: Person, move: Move) -> bool:
    if _upshot(table.world) or not table.world.fighting(actor):
        return False
    return move.free or script.system.combat.goes_again(table, table.now(actor))


def _play_on(script: Script, table: Table) -> Upshot | None:
    """Pass the turn to the next fighter who can act, unless the fight is over first."""
    combat = script.system.combat
    while not (upshot := _upshot(table.world)):
        fight = table.world.battle
        waiting = range(fight.turn + 1, len(fight.order)) if fight.round else ()
        people = table.world.people
        turn = next((t for t in waiting if table.world.fighting(people[fight.order[t]])), None)
        if turn is not None:
            table.record(f.TurnPassed(turn))
            actor = acting(table.world)
            ready = combat.begin_turn(table, actor)
            if ready and table.world.fighting(actor) and not _upshot(table.world):
                return None
        elif fight.round == LONGEST_FIGHT:
            table.tell("Neither side has the breath for more, and you back away from each other.")
            settle(table, Upshot.FLED)
        else:
            if fight.round:
                combat.end_round(table)
            if not _upshot(table.world):
                table.record(f.RoundBegan(fight.round + 1))
    _finish(script, table, upshot)
    return upshot


def _upshot(world: World) -> Upshot | None:
    if world.battle.upshot:
        return world.battle.upshot
    if world.heroes_dead:
        return Upshot.LOST
    if not world.side(ours=True):
        return Upshot.FLED if world.able else Upshot.LOST
    return None if world.side(ours=False) else Upshot.WON


def _finish(script: Script, table: Table, upshot: Upshot) -> None:
    script.system.combat.finish(table, upshot)
    world = table.world
    foes = [world.people[id] for id, fighter in world.battle.fighters.items() if not fighter.ours]
    table.record(f.FightEnded(_VERDICTS[upshot], upshot))
    for foe in foes:
        if foe.nameless or foe.lost:
            continue
        if foe.state is State.DOWN:
            table.set_health(foe, max(foe.health, 1))
        deed = {Upshot.TALKED: "Talked down", Upshot.WON: "Routed"}.get(upshot, "Fought")
        table.record(e.Remembered(foe.id, f"{deed} at: {world.scene.title}."))
        # It goes without saying that the villain is an enemy.
        if upshot is not Upshot.TALKED and not foe.profile.villain:
            effects.regard(table, foe, Attitude.HOSTILE, Standing.ENEMY)
    effects.wake_party(script, table)
