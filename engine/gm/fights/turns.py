"""Runs a fight under any rule system: sets it up, passes the turn, and sees when it is over."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from engine.base.text import capital, listed, plural
from engine.base.vocabulary import Attitude, Kind, Opening, Standing, Threat
from engine.gm.fights import aims, intents, scenery, tricks, turning
from engine.gm.fights.feats import Opportunity, move_for
from engine.gm.fights.muster import MOST_FOES, muster
from engine.gm.rulings import cast, effects
from engine.gm.rulings.attempts import UNUSED_EDGE
from engine.gm.rulings.flair import flair_moves
from engine.gm.script import Script
from engine.play.moves import Move, kept, offer
from engine.play.prompts import Deed, Option, PromptKind, Stake, Tactic
from engine.play.table import Table
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.fight import Aim, AimKind, Field, Fight, Fighter, Plan, Scenery, Upshot
from engine.state.people import Person, State
from engine.state.world import World
from engine.story.setting import Role
from engine.systems.seam.combat import WAYS_OUT
from engine.systems.seam.tactics import EXPOSED

LONGEST_FIGHT = 25
"""After this many rounds both sides give it up, so that no fight can go on for ever."""
DISTANCES = {
    Opening.LONG: 30,
    Opening.MEDIUM: 12,
    Opening.SHORT: 2,
    Opening.AMBUSH: 6,
    Opening.AMBUSHED: 6,
}
OPENINGS = {
    Opening.LONG: "at long range",
    Opening.MEDIUM: "at medium range",
    Opening.SHORT: "at close quarters",
    Opening.AMBUSH: "you spring the ambush",
    Opening.AMBUSHED: "you are ambushed",
}

_VERDICTS = {
    Upshot.WON: "The fight is won",
    Upshot.ACHIEVED: "The aim is achieved",
    Upshot.MISSED: "The aim is missed",
    Upshot.TALKED: "The fight is talked down",
    Upshot.TRUCE: "The fight is over",
    Upshot.FLED: "You get away",
    Upshot.LOST: "The fight is lost",
}


def begin(
    script: Script,
    table: Table,
    field: Field,
    named: Sequence[Person],
    kinds: Sequence[Role],
    id: str = "",
    then: str = "",
    aim: Aim | None = None,
    pieces: tuple[Scenery, ...] = (),
) -> Upshot | None:
    """Start a fight against people and nameless foes, and say how it ended if it already has.

    The runner whom an aim is to stop is the first nameless foe, unless it names someone.
    """
    combat = script.system.combat
    table.mark_scene(UNUSED_EDGE, 0)
    foes = []
    for person in named:
        if not person.lost:
            effects.part(table, person)
            foes.append(cast.arrive(script, table, table.now(person)))
    # A fight that is not a written one has just the foes that the player called for.
    extra = _reinforcements(script, table.world, kinds, len(foes) + len(kinds)) if id else []
    if extra:
        table.tell("There are more of them than you had thought.")
    numbers = Counter(kind.name.removeprefix("the ") for kind in (*kinds, *extra))
    roll_call = [foe.short for foe in foes]
    roll_call += (
        f"{count} {plural(noun)}" if count > 1 else f"the {noun}" for noun, count in numbers.items()
    )
    mustered = muster(script, table, [*kinds, *extra])
    fighters = {person.id: Fighter(ours=True) for person in table.world.able}
    theirs = {foe.id: Fighter(ours=False) for foe in foes} | mustered
    conditions = ", ".join((OPENINGS[field.opening], *field.conditions))
    text = f"A fight with {listed(roll_call) or 'nobody'} ({conditions})"
    fight = Fight(id, combat.layout, field, fighters | theirs, then, scenery=pieces)
    table.record(f.FightBegan(text, fight))
    if theirs:
        combat.begin(table)
        if aim and aim.kind is AimKind.STOP and not aim.who:
            aim = evolve(aim, who=next(iter(mustered)))
        if aim:
            aims.set_out(combat, table, aim)
    return _play_on(script, table)


def _reinforcements(script: Script, world: World, kinds: Sequence[Role], foes: int) -> list[Role]:
    """More of the rank and file, for a large party. The story's one great beast stays one."""
    weakest = min(kinds, key=lambda kind: kind.threat.rung, default=None)
    if weakest is None or weakest.threat.rung > Threat.ORDINARY.rung:
        return []
    if weakest.kind is not Kind.HUMAN and kinds.count(weakest) == 1:
        return []
    return [weakest] * min(script.system.combat.reinforcements(world, foes), MOST_FOES - foes)


def turn(
    script: Script, table: Table, extras: Sequence[Move] = (), beaten: tuple[Stake, ...] = ()
) -> Upshot | None:
    """Play the current turn, and say how the fight ended if it has.

    `extras` are more moves for the party, and `beaten` is what yielding would cost.
    """
    actor = acting(table.world)
    if actor.id not in table.world.party:
        _foe_turn(script, table, actor)
    elif _still_acting(script, table, actor, _own_move(script, table, actor, extras, beaten)):
        intents.declare(script.system.combat, table)
        return None
    script.system.combat.end_turn(table)
    return _play_on(script, table)


def _own_move(
    script: Script, table: Table, actor: Person, extras: Sequence[Move], beaten: tuple[Stake, ...]
) -> Move:
    world = table.world
    give_up = Option(
        "yield",
        "Yield",
        anyway=beaten,
        note="ends the fight",
        under=WAYS_OUT,
        tactic=Tactic(Deed.FLEE),
    )
    lost = f.FightSettled(Upshot.LOST)
    ends = [*extras, Move(give_up, lambda table: table.record(lost), worth=-1000)]
    moves = [*_own_moves(script, world), *ends]
    move = offer(table, PromptKind.TURN, f"{capital(actor.short)}'s turn", moves)
    if move is tricks.IDEA:
        others = _opportunities(script, world)
        move = tricks.follow_idea(script.system, table, actor, others, ends)
    _aftermath(table, world, actor, move)
    return move


@kept
def _own_moves(script: Script, world: World) -> list[Move]:
    system, actor = script.system, acting(world)
    chances = (*_opportunities(script, world), *tricks.last_resort(world, actor))
    shared = filter(None, (move_for(system, world, actor, chance) for chance in chances))
    ideas = [tricks.IDEA] if tricks.has_ideas(world, actor) else []
    own = system.combat.moves(world, actor)
    # What is special to this fight comes straight after the attacks, where it will be seen.
    split = next((i for i, move in enumerate(own) if not _victim(move)), len(own))
    return [*own[:split], *shared, *own[split:], *ideas, *flair_moves(script, world)]


def _opportunities(script: Script, world: World) -> list[Opportunity]:
    actor = acting(world)
    return [*aims.opportunities(world, actor), *scenery.opportunities(script.system, world, actor)]


def _foe_turn(script: Script, table: Table, foe: Person) -> None:
    aim, intent = table.world.battle.aim, table.world.fighter(foe).intent
    plan = intent.plan if intent else Plan.ATTACK
    if aim and aim.who == foe.id:
        aims.run_on(table, foe, held_up=plan is Plan.WAIT)
    elif plan is Plan.PRESS:
        aims.press(table, foe)
    elif plan not in (Plan.BLOCK, Plan.WAIT):
        while True:
            before = table.world
            move = script.system.combat.foe_turn(table, table.now(foe))
            _aftermath(table, before, foe, move)
            if not _still_acting(script, table, foe, move):
                break
    intents.show(table, foe, None)


def _victim(move: Move) -> str:
    return move.option.target if move.option.does(Deed.ATTACK) else ""


def _aftermath(table: Table, before: World, actor: Person, move: Move) -> None:
    if victim := _victim(move):
        table.mark(table.world.people[victim], EXPOSED, 0)
    intents.react(table, before, actor)
    aims.react(table, before)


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
        turning.turn_if_due(script, table)
        fight = table.world.battle
        waiting = range(fight.turn + 1, len(fight.order)) if fight.round else ()
        people = table.world.people
        turn = next((t for t in waiting if table.world.fighting(people[fight.order[t]])), None)
        if turn is not None:
            table.record(f.TurnPassed(turn))
            actor = acting(table.world)
            ready = combat.begin_turn(table, actor)
            if actor.id in table.world.party:
                table.mark(actor, EXPOSED, 0)
            if ready and table.world.fighting(actor) and not _upshot(table.world):
                if actor.id in table.world.party:
                    intents.declare(combat, table)
                return None
            intents.show(table, actor, None)
        elif ending := aims.out_of_time(table.world):
            table.record(f.FightSettled(ending))
        elif fight.round == LONGEST_FIGHT:
            table.tell("Neither side has the breath for more, and you back away from each other.")
            table.record(f.FightSettled(Upshot.FLED))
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
    return aims.upshot(world) if world.side(ours=False) else Upshot.WON


def _finish(script: Script, table: Table, upshot: Upshot) -> None:
    script.system.combat.finish(table, upshot)
    world = table.world
    table.record(f.FightEnded(_VERDICTS[upshot], upshot))
    for foe in world.all_foes:
        if foe.nameless or foe.lost:
            continue
        if foe.state is State.DOWN:
            table.set_health(foe, max(foe.health, 1))
        deed = {Upshot.TALKED: "Talked down", Upshot.WON: "Routed"}.get(upshot, "Fought")
        table.record(e.Remembered(foe.id, f"{deed} at: {world.scene.title}."))
        # It goes without saying that the villain is an enemy.
        if upshot not in (Upshot.TALKED, Upshot.TRUCE) and not foe.profile.villain:
            effects.regard(table, foe, Attitude.HOSTILE, Standing.ENEMY)
    effects.wake_party(script, table)
